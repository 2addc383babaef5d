// Registers added beside a circuit so that statements about particular cycles become ordinary logic. The proofs then
// hold for timed assumptions too, while in an unrolling it all folds to constants.
import { type Aig, FALSE, type Literal, TRUE } from '../../circuit/aig';
import type { Register } from '../../circuit/circuit';

export class Monitor {
  readonly registers: Register[] = [];
  /** The cycle's number, least significant bit first. It stops one past `lastCycle`. */
  private readonly count: Literal[] = [];
  private readonly captures = new Map<string, Literal>();

  constructor(
    private readonly graph: Aig,
    lastCycle: number,
  ) {
    for (let left = lastCycle + 1; left > 0; left >>= 1) this.count.push(graph.addVariable());
    let carry = this.isAtLeast(lastCycle + 1) ^ 1;
    for (const current of this.count) {
      this.registers.push({ current, next: graph.xor(current, carry), initial: 0 });
      carry = graph.and(carry, current);
    }
  }

  isAtLeast(cycle: number): Literal {
    if (cycle <= 0) return TRUE;
    if (cycle >= 2 ** this.count.length) return FALSE;
    const { graph } = this;
    return this.count.reduce(
      (lower, bit, place) => ((cycle >> place) & 1 ? graph.and(bit, lower) : graph.or(bit, lower)),
      TRUE,
    );
  }

  isWithin(from: number, to: number): Literal {
    return this.graph.and(this.isAtLeast(from), this.isAtLeast(to + 1) ^ 1);
  }

  /** The value that `signal` had in `cycle`, for use in that cycle or later. */
  valueAt(signal: Literal, cycle: number): Literal {
    const key = `${signal}@${cycle}`;
    let next = this.captures.get(key);
    if (next === undefined) {
      const current = this.graph.addVariable();
      next = this.graph.mux(this.isAtLeast(cycle + 1), current, signal);
      this.registers.push({ current, next, initial: 0 });
      this.captures.set(key, next);
    }
    return next;
  }
}
