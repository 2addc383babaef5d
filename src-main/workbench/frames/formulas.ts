// The unrolling written out: each net in each frame as a function of the input bits so far, while that stays small.
import { stateOutput } from '../../analysis/registers/names';
import { X } from '../../cells/logic';
import { describeGates, toGateTree } from '../../cells/gate-tree';
import { type SmallFunction, smallFunctionLogic, toExpression, variableTable } from '../../cells/truth-table';
import { Aig, type Literal, nodeOf } from '../../circuit/aig';
import type { Circuit } from '../../circuit/circuit';
import type { Assumption } from '../../expression/condition';
import { parseAssumption } from '../../expression/parse';
import { scopeOf } from '../../expression/scope';
import type { CellId, NetId } from '../../netlist/netlist';
import type { Design } from '../../solve/query';
import { netNamer } from '../schematic/context';

const LONGEST_FORMULA = 160;

interface Hold {
  net: NetId;
  value: boolean;
  from: number;
  to: number;
}

/** The bits that an assumption fixes outright, as `en`, `!rst & en` and `mode == 2` do. */
function holdsOf({ condition, cycles }: Assumption): Hold[] {
  const graph = new Aig();
  const variables = new Map(condition.nets.map((net) => [net, graph.addVariable()]));
  const conjuncts = new Set([condition.holds(graph, (net) => variables.get(net) as Literal)]);
  for (const literal of conjuncts) {
    if (literal & 1 || !graph.isAnd(nodeOf(literal))) continue;
    conjuncts.add(graph.fanins[literal]).add(graph.fanins[literal + 1]);
  }
  return [...variables]
    .filter(([, literal]) => conjuncts.has(literal) || conjuncts.has(literal ^ 1))
    .map(([net, literal]) => ({ net, value: conjuncts.has(literal), from: 0, to: Infinity, ...cycles }));
}

export class FormulaFrames {
  private readonly holds: Hold[];
  private readonly nameOf: (net: NetId) => string;
  private readonly variableNames: string[] = [];
  private readonly values: SmallFunction[];
  private readonly frames: Map<NetId, SmallFunction>[] = [];

  constructor(
    design: Design,
    private readonly circuit: Circuit,
    assumptions: string[],
  ) {
    const scope = scopeOf(design.netlist, design.userSignals);
    this.holds = assumptions.flatMap((text) => holdsOf(parseAssumption(text, scope)));
    this.nameOf = netNamer(design);
    this.values = new Array<SmallFunction>(circuit.graph.nodeCount).fill(smallFunctionLogic.constant(false));
    for (const { net, literal } of circuit.undriven) this.values[nodeOf(literal)] = this.fresh(this.nameOf(net));
    for (const { current, initial, cell } of circuit.registers) {
      const isKnown = initial !== X || cell === undefined;
      this.values[nodeOf(current)] = isKnown ? smallFunctionLogic.constant(initial === 1) : this.powerUp(design, cell);
    }
  }

  get frameCount(): number {
    return this.frames.length;
  }

  addFrame(): void {
    const { circuit, values } = this;
    const { graph, inputs, noise, registers, roots } = circuit;
    const cycle = this.frames.length;
    const valueOf = (literal: Literal): SmallFunction =>
      literal & 1 ? smallFunctionLogic.not(values[nodeOf(literal)]) : values[nodeOf(literal)];
    for (const { net, literal } of inputs) {
      const hold = this.holds.find((entry) => entry.net === net && entry.from <= cycle && cycle <= entry.to);
      values[nodeOf(literal)] = hold
        ? smallFunctionLogic.constant(hold.value)
        : this.fresh(`${this.nameOf(net)}@${cycle}`);
    }
    noise.forEach((literal, index) => (values[nodeOf(literal)] = this.fresh(`x${index}@${cycle}`)));
    for (let node = 1; node < graph.nodeCount; node++) {
      if (!graph.isAnd(node)) continue;
      values[node] = smallFunctionLogic.and(valueOf(graph.fanins[2 * node]), valueOf(graph.fanins[2 * node + 1]));
    }
    this.frames.push(new Map([...roots].map(([net, literal]) => [net, valueOf(literal)])));
    const next = registers.map((register) => valueOf(register.next));
    registers.forEach(({ current }, index) => (values[nodeOf(current)] = next[index]));
  }

  /** Null where it is too large to write. The frame must have been added. */
  formula(net: NetId, cycle: number): string | null {
    const table = this.frames[cycle].get(net);
    if (!table) return null;
    if (table.variables.length === 0) return String(table.rows[0]);
    const text = describeGates(toGateTree(toExpression(table, (id) => this.variableNames[id])));
    return text.length > LONGEST_FORMULA ? null : text;
  }

  /** A bit that reset leaves unknown is a variable, named after the flop's output. */
  private powerUp({ netlist }: Design, cell: CellId): SmallFunction {
    const { net, isInverted } = stateOutput(netlist, cell);
    const output = this.fresh(`${this.nameOf(net)}@0`);
    return isInverted ? smallFunctionLogic.not(output) : output;
  }

  private fresh(name: string): SmallFunction {
    return variableTable(this.variableNames.push(name) - 1);
  }
}
