// AIGER 1.9, ASCII and binary.
import { InputError, type SourcePosition } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { LineCounter } from '../../base/line-counter';
import { toText } from '../../base/read-file';
import type { AigerModel, Section } from './model';

const [TAB, NEWLINE, RETURN, SPACE, ZERO, NINE] = [9, 10, 13, 32, 48, 57];

export const parseAiger = (file: string, bytes: Buffer): AigerModel => new AigerParser(file, bytes).parse();

class AigerParser {
  private at = 0;
  private isBinary = false;
  /** Lines mean nothing from here on. */
  private binaryStart = Infinity;
  private lastVariable = 0;
  /** In the ASCII form, by variable: its number in the model, and where it is first read. */
  private renumbered = new Int32Array();
  private firstUse = new Int32Array();
  private defined = 0;

  constructor(
    private readonly file: string,
    private readonly bytes: Buffer,
  ) {}

  parse(): AigerModel {
    const [inputCount, latchCount, outputCount, andCount, badCount = 0, constraintCount = 0, ...liveness] =
      this.header();
    if (!this.isBinary) this.lines(inputCount, () => this.define('an input'));
    const latches = this.lines(latchCount, (index) => this.latch(2 * (1 + inputCount + index)));
    const outputs = this.lines(outputCount, () => this.literal('an output'));
    const bad = this.lines(badCount, () => this.literal('a bad state'));
    const constraints = this.lines(constraintCount, () => this.literal('a constraint'));
    this.skipLiveness(liveness, outputCount + badCount);
    const ands = this.isBinary ? this.binaryAnds(inputCount + latchCount, andCount) : this.asciiAnds(andCount);
    const symbols = this.symbols({ i: inputCount, l: latchCount, o: outputCount, b: badCount, c: constraintCount });
    const model = { inputCount, latches, ands, outputs, bad, constraints, symbols };
    return this.isBinary ? model : this.renumber(model);
  }

  /** The counts after the first. */
  private header(): number[] {
    const start = /^(?:\xef\xbb\xbf)?\s*a([ai])g/.exec(this.bytes.toString('latin1', 0, 64));
    if (!start) this.fail('An AIGER file starts with "aig" or "aag".');
    this.isBinary = start[1] === 'i';
    this.at = start[0].length;
    const counts: number[] = [];
    while (counts.length < 5 || (counts.length < 9 && this.hasNumber()))
      counts.push(this.number('the counts M I L O A'));
    const [lastVariable, inputCount, latchCount, , andCount] = counts;
    const defined = inputCount + latchCount + andCount;
    if (this.isBinary ? defined !== lastVariable : defined > lastVariable) {
      this.fail(`The header gives ${lastVariable} variables, but ${defined} inputs, latches and gates.`);
    }
    checkLimit('nets', lastVariable, this.position());
    checkLimit('cells', defined, this.position());
    this.endLine();
    this.lastVariable = lastVariable;
    if (!this.isBinary) [this.renumbered, this.firstUse] = [0, 1].map(() => new Int32Array(lastVariable + 1));
    return counts.slice(1);
  }

  private latch(implied: number): AigerModel['latches'][number] {
    const own = this.isBinary ? implied : this.define('a latch');
    const next = this.literal("the latch's next state");
    const initial = this.hasNumber() ? this.number('a reset value') : 0;
    if (initial === 0 || initial === 1) return { next, initial };
    if (initial !== own) this.fail(`A latch's reset value is 0, 1 or its own literal (${own}), not ${initial}.`);
    return { next };
  }

  /** Justice and fairness say nothing of what can be reached, so the other properties stand without them. */
  private skipLiveness([justiceCount = 0, fairnessCount = 0]: number[], safetyCount: number): void {
    if (justiceCount > 0 && safetyCount === 0) {
      this.at = 0;
      this.fail(
        'This file has only justice properties, which are about endless runs. Unroll searches for reachable states: turn them into safety properties first, as ABC does with l2s.',
      );
    }
    const sizes = this.lines(justiceCount, () => this.number('the size of a justice property'));
    this.lines(
      sizes.reduce((sum, size) => sum + size, fairnessCount),
      () => this.literal('a justice or fairness condition'),
    );
  }

  private asciiAnds(count: number): Int32Array {
    const ands = new Int32Array(2 * count);
    for (let gate = 0; gate < count; gate++) {
      this.define('an AND gate');
      ands[2 * gate] = this.literal("the gate's first input");
      ands[2 * gate + 1] = this.literal("the gate's second input");
      this.endLine();
    }
    return ands;
  }

  private binaryAnds(variablesBefore: number, count: number): Int32Array {
    const { bytes } = this;
    const ands = new Int32Array(2 * count);
    let at = (this.binaryStart = this.at);
    for (let index = 0; index < ands.length; index++) {
      this.at = at;
      let delta = 0;
      for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
        if (at >= bytes.length)
          this.fail(`The file ends in AND gate ${(index >> 1) + 1} of ${count}. Is it cut short?`);
        byte = bytes[at++];
        delta += (byte & 127) * scale;
      }
      const isFirst = (index & 1) === 0;
      const literal = (isFirst ? 2 * (variablesBefore + 1) + index : ands[index - 1]) - delta;
      if (!(literal >= 0) || (isFirst && delta === 0))
        this.fail(`AND gate ${(index >> 1) + 1} is damaged. Was the file copied as text?`);
      ands[index] = literal;
    }
    this.at = at;
    return ands;
  }

  private symbols(counts: Record<Section, number>): AigerModel['symbols'] {
    const symbols: AigerModel['symbols'] = { i: [], l: [], o: [], b: [], c: [] };
    for (const line of toText(this.bytes.subarray(this.at)).split('\n')) {
      const text = line.trim();
      if (/^c(?!\d)/.test(text)) break;
      const [, section, index, name] = /^([ilobcjf])(\d+)(?:\s(.*))?$/s.exec(text) ?? [];
      if (text && !section) this.fail('Expected a symbol, or "c" and comments. Are the counts in the header right?');
      if (section in counts) {
        if (Number(index) >= counts[section as Section])
          this.fail(`There is no ${section}${index} for this symbol to name.`);
        symbols[section as Section][Number(index)] = name?.trim();
      }
      this.at = this.bytes.indexOf(NEWLINE, this.at) + 1;
    }
    return symbols;
  }

  private renumber(model: AigerModel): AigerModel {
    const renumbered = (literal: number): number => {
      const variable = literal >> 1;
      if (variable > 0 && this.renumbered[variable] === 0) {
        this.at = this.firstUse[variable];
        this.fail(`Literal ${literal} is no input, latch or AND gate.`);
      }
      return 2 * this.renumbered[variable] + (literal & 1);
    };
    return {
      ...model,
      latches: model.latches.map((latch) => ({ ...latch, next: renumbered(latch.next) })),
      outputs: model.outputs.map(renumbered),
      bad: model.bad.map(renumbered),
      constraints: model.constraints.map(renumbered),
      ands: model.ands.map(renumbered),
    };
  }

  private lines<Item>(count: number, read: (index: number) => Item): Item[] {
    const items = [];
    for (let index = 0; index < count; index++) {
      items.push(read(index));
      this.endLine();
    }
    return items;
  }

  private define(what: string): number {
    const literal = this.literal(what);
    if (literal < 2 || literal & 1) this.fail(`The literal of ${what} is even and at least 2, not ${literal}.`);
    if (this.renumbered[literal >> 1] !== 0) this.fail(`Literal ${literal} is defined twice.`);
    this.renumbered[literal >> 1] = ++this.defined;
    return literal;
  }

  private literal(what: string): number {
    const start = this.at;
    const literal = this.number(what);
    if (literal > 2 * this.lastVariable + 1)
      this.fail(`Literal ${literal} is past the header's ${this.lastVariable} variables.`);
    if (!this.isBinary) this.firstUse[literal >> 1] ||= start;
    return literal;
  }

  private number(what: string): number {
    if (!this.isBinary && this.bytes[this.at - 1] === NEWLINE) while (this.bytes[this.at] <= SPACE) this.at++;
    if (!this.hasNumber()) {
      this.fail(
        this.at < this.bytes.length
          ? `Expected a number for ${what}.`
          : `The file ends before ${what}. Is it cut short?`,
      );
    }
    let value = 0;
    for (let byte = this.bytes[this.at]; byte >= ZERO && byte <= NINE; byte = this.bytes[++this.at])
      value = 10 * value + byte - ZERO;
    return value;
  }

  private hasNumber(): boolean {
    const { bytes } = this;
    while (bytes[this.at] === SPACE || bytes[this.at] === TAB || bytes[this.at] === RETURN) this.at++;
    return bytes[this.at] >= ZERO && bytes[this.at] <= NINE;
  }

  private endLine(): void {
    this.hasNumber();
    if (this.at >= this.bytes.length) return;
    if (this.bytes[this.at] !== NEWLINE) this.fail('Expected the end of the line. Are the counts in the header right?');
    this.at++;
  }

  private position(): SourcePosition {
    const { file, at } = this;
    return at >= this.binaryStart ? { file, offset: at } : new LineCounter(file, this.bytes).positionAt(at);
  }

  private fail(message: string): never {
    throw new InputError(message, this.position());
  }
}
