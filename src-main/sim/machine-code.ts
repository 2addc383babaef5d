// Table lookups as straight-line WebAssembly. The module holds nothing but loads, shifts and stores at addresses that
// we work out, imports nothing but its memory, and can reach nothing else.

/** Writes to `output` the byte at `table` plus the bytes at `inputs`, each shifted two bits more than the one before. */
export interface Lookup {
  table: number;
  inputs: number[];
  output: number;
}

interface WebAssemblyApi {
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Record<string, () => void> };
}

/** The engine optimises a function at a time, and takes long over a large one. */
const LOOKUPS_IN_A_FUNCTION = 256;
const PAGE_BYTES = 65_536;
const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const OP = { end: 0x0b, call: 0x10, loadByte: 0x2d, storeByte: 0x3a, constant: 0x41, add: 0x6a, shiftLeft: 0x74 };

/** Gives a memory of `size` bytes or more, and for each list a function that does its lookups in order. */
export function compileLookups(lists: Lookup[][], size: number): { memory: Uint8Array; runs: (() => void)[] } {
  const bodies: number[][] = [];
  const exports = lists.map((lookups, index) => {
    const calls: number[] = [];
    for (let first = 0; first < lookups.length; first += LOOKUPS_IN_A_FUNCTION) {
      calls.push(OP.call, ...unsigned(bodies.length));
      bodies.push(codeOf(lookups.slice(first, first + LOOKUPS_IN_A_FUNCTION)));
    }
    return [...name(String(index)), 0, ...unsigned(bodies.push(calls) - 1)];
  });
  const parts = [
    HEADER,
    ...section(SECTION.types, [[0x60, 0, 0]]),
    ...section(SECTION.imports, [[...name('our'), ...name('memory'), 2, 0, 0]]),
    ...section(
      SECTION.functions,
      bodies.map(() => [0]),
    ),
    ...section(SECTION.exports, exports),
    ...section(
      SECTION.code,
      bodies.map((body) => [...unsigned(body.length + 2), 0].concat(body, OP.end)),
    ),
  ];
  const { Instance, Memory, Module } = (globalThis as unknown as { WebAssembly: WebAssemblyApi }).WebAssembly;
  const memory = new Memory({ initial: Math.ceil(size / PAGE_BYTES) });
  const instance = new Instance(new Module(Buffer.concat(parts.map((part) => new Uint8Array(part)))), {
    our: { memory },
  });
  return { memory: new Uint8Array(memory.buffer), runs: lists.map((_, index) => instance.exports[index]) };
}

function codeOf(lookups: Lookup[]): number[] {
  const code: number[] = [];
  for (const { table, inputs, output } of lookups) {
    code.push(OP.constant, 0);
    if (inputs.length === 0) code.push(OP.constant, 0);
    inputs.forEach((input, place) => {
      code.push(OP.constant, 0, OP.loadByte, 0, ...unsigned(input));
      if (place > 0) code.push(OP.constant, 2 * place, OP.shiftLeft, OP.add);
    });
    code.push(OP.loadByte, 0, ...unsigned(table), OP.storeByte, 0, ...unsigned(output));
  }
  return code;
}

/** Seven bits to a byte, lowest first. */
function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

const name = (text: string): number[] => [text.length, ...Buffer.from(text)];

function section(id: number, entries: number[][]): number[][] {
  const count = unsigned(entries.length);
  return [[id, ...unsigned(entries.reduce((size, entry) => size + entry.length, count.length)), ...count], ...entries];
}
