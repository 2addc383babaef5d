// Bit and part selects, on ranges that run either way and start anywhere.
import type { Logic } from '../cells/logic';
import { NET_ONE, NET_UNKNOWN, NET_ZERO, type Signal } from '../netlist/netlist';
import { choose, filled, reduce } from './arithmetic';
import type { Wire } from './gate-graph';

/** No range reaches past what this many bits can count. */
const INDEX_BITS = 33;

/** A window of `width` bits that the index written in a select moves along a signal. */
export class Window {
  constructor(
    private readonly signal: Signal,
    readonly width: number,
    /** Whether the index names the window's least significant bit, or else its most significant. */
    private readonly namesLowest: boolean,
  ) {}

  /** Least significant first, with x past the signal's ends. */
  at(index: number): Wire[] {
    const { nets } = this.signal;
    const last = nets.length - 1 - this.lowestAt(index);
    return Array.from({ length: this.width }, (_, place) => nets[last - place] ?? NET_UNKNOWN);
  }

  fitsAt(index: number): boolean {
    return this.lowestAt(index) >= 0 && this.lowestAt(index) + this.width <= this.signal.nets.length;
  }

  /** A tree of multiplexers on the index's bits, with no branch for indices that miss the signal. */
  movedBy(logic: Logic<Wire>, index: Wire[], isSigned: boolean): Wire[] {
    const unknown = filled(this.width, NET_UNKNOWN);
    const bits = index.slice(0, INDEX_BITS);
    const branch = (first: number, bitsLeft: number): Wire[] => {
      const ends = [first, first + 2 ** bitsLeft - 1].map((end) => this.lowestAt(end));
      if (Math.max(...ends) <= -this.width || Math.min(...ends) >= this.signal.nets.length) return unknown;
      return bitsLeft === 0 ? this.at(first) : fork(bitsLeft - 1, first, first + 2 ** (bitsLeft - 1));
    };
    const fork = (place: number, whenZero: number, whenOne: number): Wire[] => {
      if (bits[place] === NET_ZERO || bits[place] === NET_ONE)
        return branch(bits[place] === NET_ONE ? whenOne : whenZero, place);
      return choose(logic, bits[place], branch(whenOne, place), branch(whenZero, place));
    };
    const top = bits.length - 1;
    const beyond = index.slice(INDEX_BITS).map((bit) => logic.xor(bit, isSigned ? bits[top] : NET_ZERO));
    const near = top < 0 ? this.at(0) : fork(top, 0, isSigned ? -(2 ** top) : 2 ** top);
    return choose(logic, reduce(logic, 'or', beyond), unknown, near);
  }

  /** How many of the signal's bits lie below the window. */
  private lowestAt(index: number): number {
    const { left, right } = rangeOf(this.signal);
    return (left >= right ? index - right : right - index) - (this.namesLowest ? 0 : this.width - 1);
  }
}

export const rangeOf = ({ range, nets }: Signal): NonNullable<Signal['range']> =>
  range ?? { left: nets.length - 1, right: 0 };
