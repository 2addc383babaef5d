import type { Problem } from '../problem/problem';
import { findBreakingScenario, FIRST_SCENARIOS, type Scenario, withScenarios } from '../problem/scenarios';
import { earliestReasons, reductionReasons } from '../reasons';
import type { Run } from '../run';
import type { Session } from '../session';
import { decide, type DecideOptions, type Decision } from './decide';
import type { Span } from './prepare';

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
  const options: DecideOptions = {
    engine: run.engine,
    threadScript: run.threadScript,
    reduces: run.reduces,
    onCovered: (cycles) => listener.onCovered?.(cycles),
    onPrepared: (prepared) =>
      listener.onReasons?.([...earliestReasons(problem, prepared), ...reductionReasons(problem, prepared.reduced)]),
  };
  for (let span = fullSpan; ;) {
    const decision = decide(withScenarios(problem, scenarios), span, session, options);
    if (decision.kind !== 'hit') return decision;
    const breaking = findBreakingScenario(problem, decision.witness, session);
    if (breaking === undefined) return decision;
    scenarios.push(breaking);
    span = { ...span, first: decision.witness.cycle };
  }
}
