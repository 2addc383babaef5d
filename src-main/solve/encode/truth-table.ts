// Functions of up to five inputs as 32-bit integers: bit i is the value when input k equals bit k of i.

export const MOST_INPUTS = 5;

/** The table of each input by itself. */
export const INPUT_TABLES = new Int32Array([0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000]);

export function dependsOn(table: number, input: number): boolean {
  return (((table >>> (1 << input)) ^ table) & ~INPUT_TABLES[input]) !== 0;
}

/** The table that results from feeding the function's first `size` inputs with the functions in `feeds`. */
export function compose(table: number, size: number, feeds: Int32Array): number {
  if (size === 0) return -(table & 1);
  const last = feeds[size - 1];
  if (size === 1) return (last & -((table >> 1) & 1)) | (~last & -(table & 1));
  const whenOne = last === 0 ? 0 : compose(table >>> (1 << (size - 1)), size - 1, feeds);
  const whenZero = last === -1 ? 0 : compose(table, size - 1, feeds);
  return (last & whenOne) | (~last & whenZero);
}

/** Bit 2k of a cube asks for input k to be 1, and bit 2k + 1 for it to be 0. */
export type Cube = number;

/** Minato and Morreale's irredundant cover of a function between `lower` and `upper`. Returns that function. */
function cover(lower: number, upper: number, size: number, prefix: Cube, cubes: Cube[]): number {
  if (lower === 0) return 0;
  if (upper === -1) {
    cubes.push(prefix);
    return -1;
  }
  let input = size - 1;
  while (!dependsOn(lower, input) && !dependsOn(upper, input)) input--;
  const mask = INPUT_TABLES[input];
  const shift = 1 << input;
  const lowerOne = (lower & mask) | ((lower & mask) >>> shift);
  const upperOne = (upper & mask) | ((upper & mask) >>> shift);
  const lowerZero = (lower & ~mask) | ((lower & ~mask) << shift);
  const upperZero = (upper & ~mask) | ((upper & ~mask) << shift);
  const one = cover(lowerOne & ~upperZero, upperOne, input, prefix | (1 << (2 * input)), cubes);
  const zero = cover(lowerZero & ~upperOne, upperZero, input, prefix | (2 << (2 * input)), cubes);
  const rest = cover((lowerOne & ~one) | (lowerZero & ~zero), upperOne & upperZero, input, prefix, cubes);
  return (mask & one) | (~mask & zero) | rest;
}

const covers = new Map<number, Cube[]>();

/** Few cubes whose union is the function. */
export function cubesOf(table: number): Cube[] {
  let cubes = covers.get(table);
  if (!cubes) {
    cubes = [];
    cover(table, table, MOST_INPUTS, 0, cubes);
    covers.set(table, cubes);
  }
  return cubes;
}

export const clauseCount = (table: number): number => cubesOf(table).length + cubesOf(~table).length;
