// A stimulus must work whatever the power-up state and whatever an x turns out to be. The solver is asked for one
// that works in a few scenarios at once, each a copy of the logic that they affect. When a candidate fails in some other
// scenario, that one is added. Any set of scenarios asks less than the whole problem, so a cycle that it rules out
// stays ruled out.
import { X } from '../../cells/logic';
import { FALSE, type Literal } from '../../circuit/aig';
import { Solver } from '../encode/solver';
import type { Session } from '../session';
import { findDependencies } from '../system/dependencies';
import { Monitor } from '../system/monitor';
import { substitute, type System, valueIn, type Witness } from '../system/system';
import { survivesUnknowns, unrollChoices } from './witness-run';
import type { Problem } from './problem';

/** All adversaries at one value, or as a failed run had them. */
export type Scenario = 0 | 1 | Witness;

export const FIRST_SCENARIOS: readonly Scenario[] = [0, 1];

function noiseIn(scenario: Scenario, input: Literal, monitor: Monitor, { graph }: System): Literal {
  if (typeof scenario === 'number') return scenario;
  const values = scenario.values.get(input) ?? new Uint8Array();
  return values.reduce((any, bit, frame) => (bit ? graph.or(any, monitor.isWithin(frame, frame)) : any), FALSE);
}

export function withScenarios({ system, adversaries }: Problem, scenarios: readonly Scenario[]): System {
  if (adversaries.size === 0) return system;
  const { graph } = system;
  const { masks } = findDependencies(
    system,
    [...adversaries].map((variable) => [variable, 1]),
  );
  const affected = system.registers.filter(({ current }) => masks[current >> 1]);
  const noise = system.inputs.filter((input) => adversaries.has(input));
  const monitor = new Monitor(
    graph,
    Math.max(...scenarios.map((one) => (typeof one === 'number' ? 0 : one.frameCount))),
  );

  const copies = scenarios.map((scenario, index) => {
    // The first copy keeps the variables, and with them the names that reasons are given in.
    const own = affected.map(({ current }) => (index === 0 ? current : graph.addVariable()));
    const replacements = new Map(
      affected.map(({ current, initial }, place) => {
        // A first value that the solver chooses is chosen once, for all copies.
        const isChosen = initial === X && !adversaries.has(current);
        return [current, isChosen ? graph.mux(monitor.isAtLeast(1), own[place], current) : own[place]];
      }),
    );
    for (const input of noise) replacements.set(input, noiseIn(scenario, input, monitor, system));
    const copy = substitute(
      { ...system, registers: [], observed: [...affected.map(({ next }) => next), ...system.observed] },
      replacements,
    );
    const registers = affected.map(({ current, initial }, place) => {
      const first = typeof scenario === 'number' ? scenario : valueIn(scenario, current, 0);
      return { current: own[place], next: copy.observed[place], initial: adversaries.has(current) ? first : initial };
    });
    return { ...copy, registers, observed: copy.observed.slice(affected.length) };
  });
  return {
    ...copies[0],
    registers: [
      ...system.registers.filter(({ current }) => !masks[current >> 1]),
      ...copies.flatMap(({ registers }) => registers),
      ...monitor.registers,
    ],
    constraint: copies.map(({ constraint }) => constraint).reduce((all, one) => graph.and(all, one)),
    target: copies.map(({ target }) => target).reduce((all, one) => graph.and(all, one)),
  };
}

/** A scenario in which the witness's stimulus fails, if there is one. */
export function findBreakingScenario(problem: Problem, witness: Witness, session: Session): Scenario | undefined {
  const { system, adversaries } = problem;
  if (adversaries.size === 0 || survivesUnknowns(system, adversaries, witness)) return undefined;
  return session.scoped((inner) => {
    const unrolling = unrollChoices(system, (variable, frame, own) =>
      adversaries.has(variable) ? own : valueIn(witness, variable, frame),
    );
    const solver = new Solver(unrolling.formula, inner, 'long');
    if (solver.solve([unrolling.hit(witness.cycle) ^ 1]) === 'unsat') return undefined;
    return unrolling.witness(witness.cycle, (term) => solver.value(term));
  });
}
