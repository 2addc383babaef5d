/**
 * Boolean operations over some kind of value: three-valued bits, 32 runs in a word, graph literals, formulas.
 * Whatever is written against this works for all of them.
 */
export interface Logic<Value> {
  constant(value: boolean): Value;
  not(a: Value): Value;
  and(a: Value, b: Value): Value;
  or(a: Value, b: Value): Value;
  xor(a: Value, b: Value): Value;
  mux(select: Value, whenOne: Value, whenZero: Value): Value;
}

/** A simulated value: 0, 1, or X for unknown. */
export type Bit = 0 | 1 | 2;
export const X = 2;

export const ternaryLogic: Logic<Bit> = {
  constant: (value) => (value ? 1 : 0),
  not: (a) => (a === X ? X : a === 0 ? 1 : 0),
  and: (a, b) => (a === 0 || b === 0 ? 0 : a === 1 && b === 1 ? 1 : X),
  or: (a, b) => (a === 1 || b === 1 ? 1 : a === 0 && b === 0 ? 0 : X),
  xor: (a, b) => (a === X || b === X ? X : a === b ? 0 : 1),
  mux: (select, whenOne, whenZero) => (select === 1 || whenOne === whenZero ? whenOne : select === 0 ? whenZero : X),
};

/** 32 two-valued evaluations at once, one in each bit of an integer. */
export const wordLogic: Logic<number> = {
  constant: (value) => (value ? -1 : 0),
  not: (a) => ~a,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  mux: (select, whenOne, whenZero) => (select & whenOne) | (~select & whenZero),
};
