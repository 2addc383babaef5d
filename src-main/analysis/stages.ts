// Which registers are stages of a shift register, by function: whatever its controls say, a stage holds, takes a
// constant or takes one bit, straight or inverted. Only the logic near the register is looked at, on random runs.
// The rest counts as control, so the cost for each register is the same in a design of any size.
import { randomWords } from '../base/random';
import { type Aig, type Literal, nodeOf } from '../circuit/aig';
import type { Circuit, Register } from '../circuit/circuit';
import { evaluateWords, wordOf } from '../circuit/words';

const MOST_NEAR_GATES = 32;
/** A gate with this many readers is taken for a control. */
const CONTROL_READERS = 4;
const WORDS = 4;

interface NearLogic {
  /** In the graph's order. */
  gates: number[];
  leaves: number[];
}

/** For each register, the variables that it can load as a stage, as nodes. */
export function stageSources({ graph, registers }: Circuit): number[][] {
  const probe = new Probe(graph);
  const readerCounts = new Int32Array(graph.nodeCount);
  for (let at = 2; at < 2 * graph.nodeCount; at++) readerCounts[graph.fanins[at] >> 1]++;
  return registers.map((register) => {
    const near = nearLogic(graph, register.next, readerCounts);
    const variables = near.leaves.filter(
      (node) => node !== 0 && node !== nodeOf(register.current) && !graph.isAnd(node),
    );
    return variables.filter((source) => probe.isStage(register, source, near));
  });
}

function nearLogic(graph: Aig, root: Literal, readerCounts: Int32Array): NearLogic {
  const near: NearLogic = { gates: [], leaves: [] };
  const seen = new Set([nodeOf(root)]);
  for (const node of seen) {
    const isControl = readerCounts[node] >= CONTROL_READERS && node !== nodeOf(root);
    if (!graph.isAnd(node) || isControl || near.gates.length === MOST_NEAR_GATES) near.leaves.push(node);
    else {
      near.gates.push(node);
      seen.add(nodeOf(graph.fanins[2 * node])).add(nodeOf(graph.fanins[2 * node + 1]));
    }
  }
  near.gates.sort((a, b) => a - b);
  return near;
}

class Probe {
  private readonly random = randomWords();
  /** By node: values that the whole circuit really takes. */
  private readonly runs: Int32Array[];
  private readonly values: Int32Array;

  constructor(private readonly graph: Aig) {
    this.values = new Int32Array(graph.nodeCount);
    this.runs = Array.from({ length: WORDS }, () =>
      evaluateWords(
        graph,
        this.values.map((_, node) => node && this.random()),
      ),
    );
  }

  /** Controls that the real runs never switch on, such as a counter's last step, are then tried at free values. */
  isStage(register: Register, source: number, near: NearLogic): boolean {
    const real = this.judge(register, source, near, (node, word) => this.runs[word][node]);
    return real ?? this.judge(register, source, near, (node) => node && this.random()) ?? false;
  }

  /** Undefined if the source never has a say. */
  private judge(
    register: Register,
    source: number,
    near: NearLogic,
    leafValue: (node: number, word: number) => number,
  ): boolean | undefined {
    let follows = 0;
    let opposes = 0;
    for (let word = 0; word < WORDS; word++) {
      for (const node of near.leaves) this.values[node] = leafValue(node, word);
      const lowLow = this.nextValue(register, near, 0, source, 0);
      const lowHigh = this.nextValue(register, near, 0, source, -1);
      const highLow = this.nextValue(register, near, -1, source, 0);
      const highHigh = this.nextValue(register, near, -1, source, -1);
      const sourceMatters = (lowLow ^ lowHigh) | (highLow ^ highHigh);
      const selfMatters = (lowLow ^ highLow) | (lowHigh ^ highHigh);
      const toggles = lowLow & ~highLow;
      follows |= ~lowLow & lowHigh;
      opposes |= lowLow & ~lowHigh;
      if (sourceMatters & selfMatters || toggles || (follows && opposes)) return false;
    }
    return follows || opposes ? true : undefined;
  }

  private nextValue({ current, next }: Register, near: NearLogic, self: number, source: number, value: number): number {
    this.values[nodeOf(current)] = self;
    this.values[source] = value;
    return wordOf(evaluateWords(this.graph, this.values, near.gates), next);
  }
}
