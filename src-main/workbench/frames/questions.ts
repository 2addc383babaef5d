// Formulas and explanations are built frame by frame, in slices that let other calls have their turn. The latest of
// each is kept, as a view asks about one thing many times over while it scrolls and unfolds.
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { Aig } from '../../circuit/aig';
import type { Circuit } from '../../circuit/circuit';
import { type NetId, typeOf } from '../../netlist/netlist';
import type { Design } from '../../solve/query';
import type { Call } from '../api/method';
import { latest } from '../latest';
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

const latestFormulas = latest<FormulaFrames>();
const latestExplanation = latest<Explanation>();

/** With every net of the targets' cone as a root. */
async function circuitOf(targets: NetId[], { design, workbench }: Call, signal: AbortSignal): Promise<Circuit> {
  const { netlist, clocking } = design;
  const nets = frameRows(design, targets).map(({ net }) => net);
  const circuit = await workbench.jobs.run('circuit', { netlist, clocking, nets }, { signal });
  return { ...circuit, graph: Object.assign(new Aig(), circuit.graph) };
}

export async function formulasUpTo(
  count: number,
  targets: NetId[],
  assumptions: string[],
  call: Call,
): Promise<FormulaFrames> {
  checkLimit('bound', count);
  const { design, plainDesign } = call.document;
  const frames = await latestFormulas(
    [design.revision, targets, assumptions, plainDesign.userSignals],
    async (signal) => new FormulaFrames(plainDesign, await circuitOf(targets, call, signal), assumptions),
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
  const explanation = await latestExplanation([revision, trace, net, cycle], async (signal) => {
    const circuit = await circuitOf([net], call, signal);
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
