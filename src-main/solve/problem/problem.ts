// A query on a design, turned into a system together with what each of its variables stands for.
import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { X } from '../../cells/logic';
import { type Literal, TRUE } from '../../circuit/aig';
import { buildCircuit } from '../../circuit/build';
import type { Circuit } from '../../circuit/circuit';
import type { FinderMaker } from '../../circuit/prover';
import type { NetExpression } from '../../expression/condition';
import { parseExpression } from '../../expression/parse';
import { scopeOf } from '../../expression/scope';
import type { NetId } from '../../netlist/netlist';
import { withRunFinders } from '../encode/run-finder';
import type { Design, PowerUp, Query } from '../query';
import { oneCycle, type Span } from '../search/prepare';
import type { Session } from '../session';
import { Monitor } from '../system/monitor';
import { type System, withoutUnused } from '../system/system';
import { flagRequirements } from './flags';
import { assumptionRequirement, type Requirement } from './requirement';

interface Statement {
  design: Design;
  goal: NetExpression;
  requirements: Requirement[];
  /** Read in each frame, as the system's observed signals. */
  watched?: NetExpression;
  circuit: Circuit;
  powerUp: PowerUp;
}

export interface Problem extends Statement {
  /** Here the solver chooses every variable, those in `adversaries` too. */
  system: System;
  /** The registers and noise inputs that an answer must withstand, whatever their values. */
  adversaries: Set<Literal>;
}

export function spanOf({ bound, at }: Query): Span {
  if (bound !== undefined && at !== undefined) throw new InputError('Give a bound or a cycle for the goal, not both.');
  checkLimit('bound', bound ?? at ?? 0);
  if (at !== undefined) return oneCycle(at);
  return { first: 0, last: (bound ?? Infinity) - 1, wantsEarliest: true };
}

function goalText({ netlist }: Design, query: Query): string {
  if (query.goal !== undefined) return query.goal;
  const properties = netlist.conventions.goals ?? [];
  if (properties.length > 0) return properties.join(' || ');
  throw new InputError('Name a goal, such as an output that should go high.');
}

/** With a session, storage that feeds back through its clocks takes far fewer gates. */
export function poseProblem(design: Design, query: Query, session?: Session, watchedText?: string): Problem {
  const { netlist, clocking } = design;
  const scope = scopeOf(netlist, design.userSignals);
  const goal = parseExpression(goalText(design, query), scope);
  const watched = watchedText === undefined ? undefined : parseExpression(watchedText, scope);
  const assumptions = [...(netlist.conventions.assumptions ?? []), ...(query.assumptions ?? [])];
  const requirements = [
    ...assumptions.map((text) => assumptionRequirement(text, scope)),
    ...(query.flags ?? []).flatMap((flag) => flagRequirements(flag, scope)),
  ];
  const nets = [goal, ...requirements, ...(watched ? [watched] : [])].flatMap((reader) => reader.nets);
  const build = (finderFor?: FinderMaker): Circuit => buildCircuit(netlist, clocking, new Set(nets), finderFor);
  const circuit = session ? withRunFinders(session, build) : build();
  const powerUp = query.powerUp ?? netlist.conventions.powerUp ?? 'every';
  return completed({ design, goal, requirements, watched, circuit, powerUp });
}

/** The same problem with more to satisfy. A witness of one can be run on the other. */
export const withRequirements = (problem: Problem, more: Requirement[]): Problem =>
  completed({ ...problem, requirements: [...problem.requirements, ...more] });

function completed(statement: Statement): Problem {
  const { circuit, powerUp } = statement;
  const system = withoutUnused(systemOf(statement));
  const unknowns = circuit.registers.filter(
    ({ initial, cell }) => initial === X && (powerUp === 'every' || cell === undefined),
  );
  const inUse = new Set([...system.inputs, ...system.registers.map(({ current }) => current)]);
  const adversaries = [...circuit.noise, ...unknowns.map(({ current }) => current)].filter((variable) =>
    inUse.has(variable),
  );
  return { ...statement, system, adversaries: new Set(adversaries) };
}

function systemOf({ circuit, goal, requirements, powerUp, watched }: Statement): System {
  const { graph } = circuit;
  const literalOf = (net: NetId): Literal => circuit.roots.get(net) as Literal;
  const horizon = requirements.reduce((latest, { to }) => (to === Infinity ? latest : Math.max(latest, to)), -1);
  const monitor = new Monitor(graph, horizon);
  const constraint = requirements.reduce((all, requirement) => {
    const { from, to } = requirement;
    const holds = requirement.holds(graph, (net, cycle = to) =>
      cycle === to ? literalOf(net) : monitor.valueAt(literalOf(net), cycle),
    );
    return graph.and(all, to === Infinity ? holds : graph.or(monitor.isWithin(from, to) ^ 1, holds));
  }, TRUE);
  const startsAtZero = powerUp === 'zero';
  return {
    graph,
    inputs: [...circuit.inputs.map(({ literal }) => literal), ...circuit.noise],
    registers: [
      ...circuit.registers.map((register) =>
        startsAtZero && register.initial === X && register.cell !== undefined
          ? { ...register, initial: 0 as const }
          : register,
      ),
      ...circuit.undriven.map(({ literal }) => ({ current: literal, next: literal, initial: X }) as const),
      ...monitor.registers,
    ],
    constraint,
    target: goal.holds(graph, literalOf),
    horizon,
    isPastHorizon: monitor.isAtLeast(horizon),
    observed: watched?.bits(graph, literalOf) ?? [],
  };
}
