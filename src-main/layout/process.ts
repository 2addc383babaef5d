// A manufacturing process, as far as extraction needs it. docs/layout.md describes the file format.
import { InputError } from '../base/errors';
import { listed } from '../base/words';
import { type Drawing, type LayerKey, layerKey, layerText } from './drawing';
import gf180mcu from './processes/gf180mcu.json' with { type: 'json' };
import sg13g2 from './processes/sg13g2.json' with { type: 'json' };
import sky130 from './processes/sky130.json' with { type: 'json' };

/** Layers are written `66/20` in a file. */
export interface StackLayer<Layer = LayerKey> {
  name: string;
  shapes: Layer[];
  /** Shapes that mark a port. They conduct too. */
  pins: Layer[];
  labels: Layer[];
  /** Marks under which the layer does not conduct, such as resistors. */
  except: Layer[];
}

export interface Process<Layer = LayerKey, Stacked = StackLayer<Layer>> {
  name: string;
  /** How the names of the process's library cells start. */
  cellPrefixes: string[];
  /** The names of the cells' supply pins. */
  power: string[];
  ground: string[];
  /** Layers that give a cell's extent. The first that has shapes counts. */
  outline: Layer[];
  diffusion: Layer[];
  /** From the bottom up: the gate conductor, then by turns a cut and a conductor. */
  stack: Stacked[];
}

export type ProcessFile = Process<string, Partial<StackLayer<string>> & { name: string }>;

export const isCut = (level: number): boolean => level % 2 === 1;

function toKeys(layers: string[] = []): LayerKey[] {
  return layers.map((text) => layerKey(...(text.split('/').map(Number) as [number, number])));
}

export function toProcess(file: ProcessFile): Process {
  const stack = file.stack.map(({ name, shapes, pins, labels, except }) => ({
    name,
    shapes: toKeys(shapes),
    pins: toKeys(pins),
    labels: toKeys(labels),
    except: toKeys(except),
  }));
  return { ...file, outline: toKeys(file.outline), diffusion: toKeys(file.diffusion), stack };
}

const builtinProcesses = (): Process[] => [sky130, sg13g2, gf180mcu].map(toProcess);

/** A gate, a contact and a metal: fewer matching layers than that are chance. */
const FEWEST_LAYERS = 3;

/** The process with most of its layers in the drawing. A user's own comes before the built-in ones. */
export function recogniseProcess({ structures }: Drawing, own: Process[]): Process {
  const drawn = new Set<LayerKey>();
  for (const { layers } of structures) for (const key of layers.keys()) drawn.add(key);
  const layersFound = ({ stack }: Process): number =>
    stack.filter(({ shapes }) => shapes.some((key) => drawn.has(key))).length;
  const hasCells = ({ cellPrefixes }: Process): boolean =>
    structures.some(({ name }) => cellPrefixes.some((prefix) => name.includes(prefix)));
  const hasGatesAndMetal = ({ stack }: Process): boolean =>
    stack.slice(0, FEWEST_LAYERS).every(({ shapes }) => shapes.some((key) => drawn.has(key)));
  const best = (processes: Process[]): Process | undefined =>
    processes.filter((process) => layersFound(process) > 0).sort((a, b) => layersFound(b) - layersFound(a))[0];

  const builtin = builtinProcesses();
  const process =
    own.length > 0 ? best(own) : (best(builtin.filter(hasCells)) ?? best(builtin.filter(hasGatesAndMetal)));
  if (process) return process;
  if (drawn.size === 0) throw new InputError('The layout holds no shapes.');
  const layers = listed([...drawn].sort((a, b) => a - b).map(layerText), 12);
  const known = listed((own.length > 0 ? own : builtin).map(({ name }) => name));
  throw new InputError(
    `The layout is in an unknown process: its layers (${layers}) are not those of ${known}. ` +
      'Describe the process in a JSON file, as docs/layout.md shows, and add it with --lib.',
  );
}

/** The level in the stack that a label on each layer names. Some flows put labels on the pin or drawing layer. */
export function labelLevels({ stack }: Process): Map<LayerKey, number> {
  const levels = new Map<LayerKey, number>();
  stack.forEach(({ shapes, pins, labels }, level) => {
    if (!isCut(level)) for (const key of [...shapes, ...pins, ...labels]) levels.set(key, level);
  });
  return levels;
}
