import { InputError, type SourcePosition } from './errors';

/** Every stated limit, each well above what real designs need. docs/formats.md lists them for users. */
export const LIMITS = {
  fileBytes: { most: 500_000_000, of: 'bytes in a file' },
  unpackedBytes: { most: 500_000_000, of: 'bytes after unpacking' },
  nesting: { most: 500, of: 'levels of nesting' },
  busWidth: { most: 65_536, of: 'bits in a bus' },
  // A cell takes up to 650 bytes of the heap while it is read, and a net 270. Node's default heap is 2 to 4 GB.
  cells: { most: 2_000_000, of: 'cells after flattening' },
  nets: { most: 4_000_000, of: 'nets after flattening' },
  arrayElements: { most: 20_000_000, of: 'elements in expanded arrays' },
  shapes: { most: 60_000_000, of: 'shapes in a flattened layout' },
  placements: { most: 5_000_000, of: 'placements in an OASIS file' },
  labels: { most: 2_000_000, of: 'labels in a layout' },
  polygonCorners: { most: 100_000, of: 'corners in a polygon or path' },
  overlaps: { most: 10_000_000, of: 'overlaps in a pile of shapes' },
  libraryPins: { most: 1_000_000, of: 'pins in a Liberty file' },
  moduleInstances: { most: 500_000, of: 'instances of Verilog modules after flattening' },
  macroBytes: { most: 20_000_000, of: 'bytes of text from Verilog macros' },
  macroUses: { most: 1_000_000, of: 'uses of Verilog macros' },
  bound: { most: 1_000_000, of: 'cycles in a bound' },
  flagBits: { most: 16_384, of: 'bits in a flag or message' },
  traceCycles: { most: 10_000_000, of: 'cycles in a trace' },
  waveformBits: { most: 2_000_000_000, of: 'bits in the values of a waveform file' },
  impulseSteps: { most: 20_000_000_000, of: 'gate steps in an impulse response (flip fewer bits, or a shorter run)' },
  flopLinks: { most: 30_000_000, of: 'links between flops in the search for registers' },
} as const;

export class LimitError extends InputError {}

export function checkLimit(limit: keyof typeof LIMITS, amount: number, position?: SourcePosition): void {
  const { most, of } = LIMITS[limit];
  if (amount > most) throw new LimitError(`This is past the limit of ${most.toLocaleString('en')} ${of}.`, position);
}
