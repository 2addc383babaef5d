/** The sections that a symbol can name, by their letters: inputs, latches, outputs, bad states and constraints. */
export type Section = 'i' | 'l' | 'o' | 'b' | 'c';

/**
 * An AIGER file's content, numbered as in the binary form: the constant, then inputs, latches and AND gates.
 * A literal is twice a variable, plus one if it is inverted.
 */
export interface AigerModel {
  inputCount: number;
  /** `initial` is left out for a latch that may start at either value. */
  latches: { next: number; initial?: 0 | 1 }[];
  /** Two literals for each gate. */
  ands: Int32Array;
  outputs: number[];
  bad: number[];
  constraints: number[];
  /** By section and index, with holes. */
  symbols: Record<Section, string[]>;
}
