// `always` blocks to flops, latches and gates.
import type { Wire } from '../../expression/gate-graph';
import type { Node } from '../../expression/syntax';
import { NET_ONE, NET_ZERO, type NetId } from '../../netlist/netlist';
import type { Process, Statement } from './design';
import { type Frame, stemOf } from './frame';
import { addStorage, type StoredBit } from './storage';

/** For each net that a statement assigns: when it does so, and with what. */
type Writes = Map<NetId, { enable: Wire; data: Wire }>;

/** A leading branch that acts at once, whatever the clock does. */
interface Override {
  condition: Wire;
  writes: Writes;
}

/** Returns the nets that it drives without storing them. */
export function addProcess(frame: Frame, { at, edges, body }: Process): NetId[] {
  const { graph } = frame.lowering;
  const targets: Node[] = [];
  const run = (statement: Statement): Writes => execute(frame, statement, targets, false);
  const { overrides, rest, clock } =
    edges.length > 0 ? splitClocked(frame, { at, edges, body }, run) : splitLatch(frame, body, run);
  const writes = run(rest);
  if (targets.length === 0) return [];

  const stored: StoredBit[] = [];
  const plain = new Map<NetId, Wire>();
  for (const output of new Set([...overrides, { writes }].flatMap((branch) => [...branch.writes.keys()]))) {
    const { enable, data } = writes.get(output) ?? { enable: NET_ZERO, data: NET_ZERO };
    if (clock === undefined && enable === NET_ONE && overrides.length === 0) {
      plain.set(output, data);
      continue;
    }
    const name = frame.wiring.builder.netName(output).replace(/(?:_reg)?(\[-?\d+\])?$/, '_reg$1');
    const { isFree, ...controls } = asynchronousControls(frame, output, overrides, at);
    const loads = graph.and(enable, isFree);
    const timing =
      clock === undefined ? { kind: 'latch' as const, clock: loads } : { kind: 'flop' as const, clock, enable: loads };
    stored.push({ name, output, data, ...timing, ...controls });
  }
  const stem = stemOf(targets[0]);
  addStorage(frame, stored, stem, at);
  frame.assign([...plain.keys()], frame.emit([...plain.values()], stem, at), at);
  return [...plain.keys()];
}

interface Split {
  overrides: Override[];
  rest: Statement;
  clock?: Wire;
}

/** The first branch of a choice, and the statement that is left. */
function firstBranch(statement: Statement): { condition: Node; branch: Statement; rest: Statement } | undefined {
  if (statement.kind !== 'choice') return undefined;
  const [condition, ...conditions] = statement.conditions;
  const [branch, ...branches] = statement.branches;
  const otherwise: Statement = branches[0] ?? { kind: 'block', statements: [] };
  return { condition, branch, rest: conditions.length > 0 ? { kind: 'choice', conditions, branches } : otherwise };
}

/** Each edge but one must be tested by a leading `if`. The one that is left is the clock. */
function splitClocked(frame: Frame, { at, edges, body }: Process, run: (statement: Statement) => Writes): Split {
  const { lowering } = frame;
  const { graph } = lowering;
  const waiting = edges.map(({ signal, isRising }) => ({ wire: lowering.bits(signal, 1)[0], isRising }));
  const overrides: Override[] = [];
  let rest = body;
  while (waiting.length > 1) {
    const first = firstBranch(rest);
    const condition = first && lowering.truth(first.condition);
    const index = waiting.findIndex(
      ({ wire, isRising }) => wire === (isRising ? condition : graph.inputOfNot(condition ?? NET_ZERO)),
    );
    if (!first || index < 0) frame.beyondSubset('Each edge but the clock must be tested first, as in if (!rst_n).', at);
    waiting.splice(index, 1);
    overrides.push({ condition: condition as Wire, writes: run(first.branch) });
    rest = first.rest;
  }
  return { overrides, rest, clock: waiting[0].isRising ? waiting[0].wire : graph.not(waiting[0].wire) };
}

/** In `if (reset) q = 0; else if (gate) q = d;` the constant branches are the latch's clear and preset. */
function splitLatch(frame: Frame, body: Statement, run: (statement: Statement) => Writes): Split {
  const overrides: Override[] = [];
  let rest = body;
  while (
    rest.kind === 'choice' &&
    rest.conditions.length > 1 &&
    rest.branches.length === rest.conditions.length &&
    overrides.length < 2
  ) {
    const first = firstBranch(rest) as NonNullable<ReturnType<typeof firstBranch>>;
    const writes = run(first.branch);
    if (![...writes.values()].every(isConstantWrite)) break;
    if (overrides.some((earlier) => [...writes].some(([net, { data }]) => earlier.writes.get(net)?.data === data)))
      break;
    overrides.push({ condition: frame.lowering.truth(first.condition), writes });
    rest = first.rest;
  }
  return { overrides, rest };
}

const isConstantWrite = ({ enable, data }: { enable: Wire; data: Wire }): boolean =>
  enable === NET_ONE && (data === NET_ZERO || data === NET_ONE);

/** `isFree` is low while a branch that leaves this net alone is taken, for the net then holds. */
function asynchronousControls(
  frame: Frame,
  net: NetId,
  overrides: Override[],
  at: number,
): Pick<StoredBit, 'clear' | 'preset' | 'whenBoth'> & { isFree: Wire } {
  const { graph } = frame.lowering;
  const controls: ReturnType<typeof asynchronousControls> = { isFree: NET_ONE };
  for (const { condition, writes } of overrides) {
    const write = writes.get(net);
    if (!write) {
      controls.isFree = graph.and(controls.isFree, graph.not(condition));
      continue;
    }
    const pin = write.data === NET_ONE ? 'preset' : 'clear';
    if (!isConstantWrite(write) || controls[pin] !== undefined)
      frame.beyondSubset('A set or reset must load a constant.', at);
    controls[pin] = graph.and(controls.isFree, condition);
    controls.whenBoth ??= pin === 'preset' ? 1 : 0;
  }
  return controls;
}

/** `isFollowed` says that other statements run after this one, and so could see a blocking assignment. */
function execute(frame: Frame, statement: Statement, targets: Node[], isFollowed: boolean): Writes {
  const { lowering } = frame;
  const { graph } = lowering;
  if (statement.kind === 'assignment') {
    const { target, value, isBlocking } = statement;
    if (isBlocking && isFollowed) frame.beyondSubset('A blocking assignment must be the last of its block.', target.at);
    targets.push(target);
    const nets = frame.targetNets(target);
    const bits = lowering.bits(value, nets.length);
    return new Map(nets.map((net, place) => [net, { enable: NET_ONE, data: bits[place] }]));
  }
  if (statement.kind === 'block') {
    const writes: Writes = new Map();
    statement.statements.forEach((inner, index, { length }) => {
      for (const [net, later] of execute(frame, inner, targets, isFollowed || index < length - 1)) {
        const earlier = writes.get(net);
        const enable = graph.or(later.enable, earlier?.enable ?? NET_ZERO);
        writes.set(net, { enable, data: graph.mux(later.enable, later.data, (earlier ?? later).data) });
      }
    });
    return writes;
  }
  const { conditions, branches } = statement;
  const results = branches.map((branch) => execute(frame, branch, targets, isFollowed));
  return conditions.reduceRight<Writes>((otherwise, condition, index) => {
    const select = lowering.truth(condition);
    const merged: Writes = new Map();
    for (const [net, either] of [...results[index], ...otherwise]) {
      if (merged.has(net)) continue;
      const [one, zero] = [results[index].get(net), otherwise.get(net)];
      const enable = graph.mux(select, one?.enable ?? NET_ZERO, zero?.enable ?? NET_ZERO);
      merged.set(net, { enable, data: graph.mux(select, (one ?? either).data, (zero ?? either).data) });
    }
    return merged;
  }, results[conditions.length] ?? new Map());
}
