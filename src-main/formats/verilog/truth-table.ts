// User-defined primitives. The table is tried on every setting of its inputs, and its logic is built from the answers.
import type { GateGraph, Wire } from '../../expression/gate-graph';
import { NET_ONE, NET_UNKNOWN, NET_ZERO, type NetId } from '../../netlist/netlist';
import type { TruthTable } from './design';
import type { Frame } from './frame';
import { addStorage, type StoredBit } from './storage';

const MOST_INPUTS = 12;
const LEVELS: Record<string, string | undefined> = { '0': '0', '1': '1', x: '', '?': '01', b: '01' };
const EDGES: Record<string, string | undefined> = { r: '(01)', p: '(01)', f: '(10)', n: '(10)', '*': '(??)' };

/** Undefined where the table gives x, or where the answer does not matter. Bit i of an index is input i. */
type Answers = (0 | 1 | undefined)[];

interface Behaviour {
  /** The input and the level after the edge, for a flop. */
  edge?: { pin: number; level: number };
  /** Over the inputs and, as the highest bit, the state. */
  data: Answers;
  gate?: Answers;
  clear?: Answers;
  preset?: Answers;
}

const behaviours = new WeakMap<TruthTable, Behaviour | undefined>();

const allows = (symbol: string, bit: number): boolean => LEVELS[symbol]?.includes(String(bit)) ?? false;

/** The next output for a setting, from a level row, or else from a row for the pin that has just changed. */
function lookUp({ rows, inputCount }: TruthTable, setting: number, changedPin = -1): 0 | 1 | undefined {
  const matches = (row: string[], edgePin: number): boolean =>
    row.every((symbol, pin) => {
      const bit = (setting >> pin) & 1;
      if (pin !== edgePin) return pin > inputCount || allows(symbol, bit);
      const [, before, after] = EDGES[symbol] ?? symbol;
      return allows(before, 1 - bit) && allows(after, bit);
    });
  const output = (rows.find((row) => matches(row, -1)) ?? rows.find((row) => matches(row, changedPin)))?.at(-1);
  if (output === '-') return setting >> inputCount ? 1 : 0;
  return output === '1' ? 1 : output === '0' ? 0 : undefined;
}

function findBehaviour(table: TruthTable): Behaviour | undefined {
  const stateBit = 1 << table.inputCount;
  const settings = Array.from({ length: 2 * stateBit }, (_, setting) => setting);
  const levels = settings.map((setting) => lookUp(table, setting));
  if (!table.isSequential) return { data: levels };

  const stateOf = (setting: number): number => setting >> table.inputCount;
  // A level acts if it moves the state from the other value.
  const forces = (value: number, setting: number): boolean =>
    levels[value ? setting & ~stateBit : setting | stateBit] === value;
  if (settings.some((setting) => forces(0, setting) && forces(1, setting))) return undefined;
  const edges = Array.from({ length: 2 * table.inputCount }, (_, index) => ({ pin: index >> 1, level: index & 1 }))
    .map((edge) => ({
      edge,
      data: settings.map((setting) => {
        const after = (setting & ~(1 << edge.pin)) | (edge.level << edge.pin);
        return forces(0, after) || forces(1, after) ? undefined : lookUp(table, after, edge.pin);
      }),
    }))
    .filter(({ data }) => data.some((next, setting) => next === 1 - stateOf(setting)));
  if (edges.length > 1) return undefined;

  const isSilent = (setting: number): boolean =>
    Array.from({ length: table.inputCount }).every((_, pin) =>
      [setting, setting ^ stateBit].every((each) => lookUp(table, each, pin) === undefined),
    );
  const where = (holds: (setting: number) => boolean): Answers =>
    settings.map((setting) => (holds(setting) ? 1 : isSilent(setting) ? undefined : 0));
  if (edges.length === 1) {
    return {
      ...edges[0],
      clear: where((setting) => forces(0, setting)),
      preset: where((setting) => forces(1, setting)),
    };
  }
  return {
    gate: where((setting) => forces(0, setting) || forces(1, setting)),
    data: settings.map((setting) => (forces(1, setting) ? 1 : forces(0, setting) ? 0 : undefined)),
  };
}

/** A tree of multiplexers that skips each input on which the answers do not depend. */
function build(graph: GateGraph, answers: Answers, inputs: Wire[], gapsAreFree: boolean): Wire {
  if (answers.length === 1)
    return answers[0] === 1 ? NET_ONE : answers[0] === 0 || gapsAreFree ? NET_ZERO : NET_UNKNOWN;
  const low = answers.slice(0, answers.length / 2);
  const high = answers.slice(answers.length / 2);
  const agree = (answer: Answers[number], index: number): boolean =>
    answer === high[index] || (gapsAreFree && (answer === undefined || high[index] === undefined));
  const rest = inputs.slice(0, -1);
  if (low.every(agree))
    return build(
      graph,
      low.map((answer, index) => answer ?? high[index]),
      rest,
      gapsAreFree,
    );
  return graph.mux(inputs[rest.length], build(graph, high, rest, gapsAreFree), build(graph, low, rest, gapsAreFree));
}

export function addTable(
  frame: Frame,
  table: TruthTable,
  name: string,
  [output, ...inputs]: NetId[],
  at: number,
): void {
  if (inputs.length !== table.inputCount)
    frame.fail(`${table.name} takes an output and ${table.inputCount} inputs.`, at);
  if (table.inputCount > MOST_INPUTS) frame.fail(`A primitive can have at most ${MOST_INPUTS} inputs.`, table.at);
  if (!behaviours.has(table)) behaviours.set(table, findBehaviour(table));
  const { edge, data, gate, clear, preset } =
    behaviours.get(table) ??
    frame.fail(`${table.name} is neither a latch nor a flop on one edge, so Unroll cannot model it.`, table.at);
  const { graph } = frame.lowering;
  const wire = (answers: Answers = [0]): Wire => build(graph, answers, [...inputs, output], table.isSequential);
  if (!table.isSequential) {
    frame.assign([output], frame.emit([wire(data)], table.name, at), at);
    return;
  }
  const timing: Pick<StoredBit, 'kind' | 'clock'> = edge
    ? { kind: 'flop', clock: edge.level ? inputs[edge.pin] : graph.not(inputs[edge.pin]) }
    : { kind: 'latch', clock: wire(gate) };
  addStorage(
    frame,
    [{ ...timing, name, output, data: wire(data), clear: wire(clear), preset: wire(preset) }],
    table.name,
    at,
  );
  if (table.initial !== undefined) frame.wiring.setInitialValue(output, table.initial);
}
