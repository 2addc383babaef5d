import { evaluate, type Expression } from './expression';
import { type Bit, ternaryLogic, X } from './logic';

/** The `var` under which a flop's or latch's trees read its stored bit. No pin can have this name. */
export const STATE = ' state';

/** Every kind of flop and latch. Enables, scan inputs and synchronous resets are part of `data`. */
export interface Storage {
  kind: 'flop' | 'latch';
  /** A flop loads when this rises. A latch is open while this is 1. */
  clock: Expression;
  data: Expression;
  /** Asynchronous, active at 1. */
  clear?: Expression;
  preset?: Expression;
  /** The stored bit while `clear` and `preset` are both active. X if left out. */
  whenBoth?: Bit;
}

export interface CellOutput {
  name: string;
  function: Expression;
  /** Only on three-state outputs: the pin drives its net while this is 1. */
  enable?: Expression;
}

/** Plain data, so that it can pass between processes. Pins are numbered inputs first, then outputs. */
export interface CellType {
  name: string;
  inputs: string[];
  outputs: CellOutput[];
  storage?: Storage;
  /** The stored bit at power-up, where the cell's own model declares one. */
  initial?: Bit;
  /** Fill, tap, decap, endcap and diode cells, which have no function and are left out of the netlist. */
  isPhysical?: boolean;
  /** Supply pins, which may be connected and are ignored. */
  powerPins?: readonly string[];
  /** The signal pins as the vendor's Verilog model lists them, where that is known. */
  portOrder?: string[];
  /** A bus keeper. It has one input and no output, and its net keeps its last value while nothing drives it. */
  isKeeper?: boolean;
}

export interface CellLibrary {
  find(name: string): CellType | undefined;
  /** For completion and near-name hints. */
  names(): Iterable<string>;
}

export const pinNames = (type: CellType): string[] => [...type.inputs, ...type.outputs.map((output) => output.name)];

/** The stored bit with which an output has this value. X if no one bit gives it. */
export function stateShowing(output: CellOutput, value: Bit): Bit {
  const shows = (state: Bit): boolean =>
    evaluate(output.function, ternaryLogic, (name) => (name === STATE ? state : X)) === value;
  return value === X || shows(0) === shows(1) ? X : shows(0) ? 0 : 1;
}

/** For each pin and each bus of pins, its places in the type's pin order, least significant bit first. */
export function pinPlaces(type: CellType): Map<string, number[]> {
  const places = new Map<string, number[]>();
  pinNames(type).forEach((pin, place) => {
    places.set(pin, [place]);
    const bus = pin.endsWith(']') ? pin.slice(0, pin.lastIndexOf('[')) : undefined;
    if (bus && !places.get(bus)?.push(place)) places.set(bus, [place]);
  });
  for (const bits of places.values()) bits.reverse();
  return places;
}

/** One library of several. The first that knows a name wins. */
export function chainLibraries(libraries: CellLibrary[]): CellLibrary {
  return {
    find(name) {
      for (const library of libraries) {
        const type = library.find(name);
        if (type) return type;
      }
      return undefined;
    },
    names: () => new Set(libraries.flatMap((library) => [...library.names()])),
  };
}
