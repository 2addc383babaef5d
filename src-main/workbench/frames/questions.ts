// Formulas and explanations are built frame by frame, in slices that let other calls have their turn. The latest of
// each is kept, as a view asks about one thing many times over while it scrolls and unfolds.
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { buildCircuit } from '../../circuit/build';
import { parseAssumption } from '../../expression/parse';
import { scopeOf } from '../../expression/scope';
import { type NetId, typeOf } from '../../netlist/netlist';
import type { Design } from '../../solve/query';
import type { Call } from '../api/method';
import { netNamer, wiringOf } from '../schematic/context';
import { shortTypeName } from '../schematic/shape';
import { FormulaFrames } from './formulas';
import { frameRows } from './rows';
import { Explanation, type Fact } from './why';

const SLICE_MS = 15;

/** Why has this net its value in this cycle of this trace? */
export interface Question {
  trace: number;
  net: NetId;
  cycle: number;
}

export interface Reason extends Fact {
  name: string;
  source: 'input' | 'state' | 'logic' | 'none';
  /** The type of the cell that drives it. */
  typeName?: string;
}

async function extend(frames: FormulaFrames | Explanation, count: number, { signal }: Call): Promise<void> {
  while (frames.frameCount < count) {
    const until = performance.now() + SLICE_MS;
    while (frames.frameCount < count && performance.now() < until) frames.addFrame();
    await setImmediate(undefined, { signal });
  }
}

function latest<Value>(): (key: unknown[], make: () => Value) => Value {
  let kept: { key: string; value: Value } | undefined;
  return (parts, make) => {
    const key = JSON.stringify(parts);
    if (kept?.key !== key) kept = { key, value: make() };
    return kept.value;
  };
}

const latestFormulas = latest<FormulaFrames>();
const latestExplanation = latest<Explanation>();

const coneNets = (design: Design, targets: NetId[]): NetId[] => frameRows(design, targets).map(({ net }) => net);

export function startFormulas(design: Design, targets: NetId[], assumptions: string[]): FormulaFrames {
  const { netlist, clocking, userSignals } = design;
  const scope = scopeOf(netlist, userSignals);
  const nameOf = netNamer(design);
  return new FormulaFrames(
    buildCircuit(netlist, clocking, coneNets(design, targets)),
    assumptions.map((text) => parseAssumption(text, scope)),
    { net: nameOf, state: (cell) => nameOf(wiringOf(netlist, false).netsOf(cell, 'fanout')[0]) },
  );
}

export async function formulasUpTo(
  count: number,
  targets: NetId[],
  assumptions: string[],
  call: Call,
): Promise<FormulaFrames> {
  checkLimit('bound', count);
  const { document, design } = call;
  const frames = latestFormulas([design.revision, targets, assumptions, document.work.names], () =>
    startFormulas(document.plainDesign, targets, assumptions),
  );
  await extend(frames, count, call);
  return frames;
}

export async function explain({ trace, net, cycle }: Question, call: Call): Promise<Explanation> {
  const { design, stimulus } = call.document.traces.get(trace);
  const { netlist, clocking, revision } = design;
  if (cycle >= stimulus.cycleCount) throw new InputError(`The trace ends before cycle ${cycle}.`);
  if (stimulus.forces?.length)
    throw new InputError(
      'This trace forces a net, so its values do not follow from the inputs. Release the net first.',
    );
  const explanation = latestExplanation([revision, trace, net, cycle], () => {
    const circuit = buildCircuit(netlist, clocking, coneNets(design, [net]));
    return new Explanation(wiringOf(netlist, true), clocking, circuit, stimulus);
  });
  await extend(explanation, cycle + 1, call);
  explanation.markReasons(net);
  return explanation;
}

export function describeFacts(design: Design, facts: Fact[]): Reason[] {
  const { netlist, clocking } = design;
  const [wiring, nameOf] = [wiringOf(netlist, true), netNamer(design)];
  return facts.map((fact) => {
    const name = nameOf(fact.net);
    const [driver] = wiring.drivers(fact.net);
    if (driver === undefined)
      return { ...fact, name, source: clocking.freeInputs.includes(wiring.sources[fact.net]) ? 'input' : 'none' };
    const type = typeOf(netlist, driver);
    return { ...fact, name, source: type.storage ? 'state' : 'logic', typeName: shortTypeName(type) };
  });
}
