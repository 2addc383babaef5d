import type { Problem } from '../problem/problem';
import { findBreakingScenario, FIRST_SCENARIOS, type Scenario, withScenarios } from '../problem/scenarios';
import { earliestReasons, reductionReasons } from '../reasons';
import type { Run } from '../run';
import type { Session } from '../session';
import { decide, type Decision } from './decide';
import { prepare, type Span } from './prepare';

export interface Listener {
  onCovered?(cycles: number): void;
  onReasons?(reasons: string[]): void;
}

/** Decides a problem for every scenario, adding to `scenarios` those that turn out to matter. */
export function decideProblem(
  problem: Problem,
  fullSpan: Span,
  run: Run,
  session: Session,
  listener: Listener = {},
  scenarios: Scenario[] = [...FIRST_SCENARIOS],
): Decision {
  for (let span = fullSpan; ;) {
    const decision = session.scoped((inner) => {
      const prepared = prepare(withScenarios(problem, scenarios), span, inner, run.reduces);
      const bounds = listener.onReasons ? earliestReasons(problem, prepared) : [];
      const onReduced = (reduced = prepared.reduced): void =>
        listener.onReasons?.([...bounds, ...reductionReasons(problem, reduced)]);
      onReduced();
      const { engine, threadScript } = run;
      return decide(prepared, span, inner, {
        engine,
        threadScript,
        onReduced,
        onCovered: (cycles) => listener.onCovered?.(cycles),
      });
    });
    if (decision.kind !== 'hit') return decision;
    const breaking = findBreakingScenario(problem, decision.witness, session);
    if (breaking === undefined) return decision;
    scenarios.push(breaking);
    span = { ...span, first: decision.witness.cycle };
  }
}
