import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import type { LineCounter } from '../../base/line-counter';
import type { Attribute, Group } from './parse';

/** One bit. A bus gives pins named `D[3]`, and a bundle gives its members. */
export interface Pin {
  name: string;
  attributes: Map<string, Attribute>;
  /** Counted from the left of its bus or bundle. */
  place: number;
}

export interface Pins {
  pins: Pin[];
  /** The pin names of each bus and bundle. */
  members: Map<string, string[]>;
}

export const busTypesOf = ({ groups }: Group): Map<string | undefined, Group> =>
  new Map(groups.filter(({ kind }) => kind === 'type').map((type) => [type.names[0], type]));

export function pinsOf(cell: Group, libraryTypes: Map<string | undefined, Group>, lines: LineCounter): Pins {
  const ownTypes = busTypesOf(cell);
  let declared = 0;
  const pins = new Map<string, Pin>();
  const members = new Map<string, string[]>();

  function add(name: string, group: Group, place = 0): void {
    const known = pins.get(name);
    if (known) known.attributes = new Map([...known.attributes, ...group.attributes]);
    else pins.set(name, { name, attributes: group.attributes, place });
    checkLimit('libraryPins', ++declared, lines.positionAt(group.offset));
  }

  function addPins(parent: Group): void {
    for (const group of parent.groups.filter(({ kind }) => kind === 'pin')) {
      for (const name of group.names) for (const bit of expandRange(name, group, lines)) add(bit, group);
    }
  }

  function busBits(bus: Group): string[] {
    const typeName = bus.attributes.get('bus_type')?.value;
    const type = ownTypes.get(typeName) ?? libraryTypes.get(typeName);
    if (!type)
      throw new InputError(`The bus_type of bus ${bus.names[0]} is not defined.`, lines.positionAt(bus.offset));
    const number = (key: string, otherwise: number): number => Number(type.attributes.get(key)?.value ?? otherwise);
    const last = number('bit_width', 1) - 1;
    const isDownward = type.attributes.get('downto')?.value === 'true';
    const range = `${number('bit_from', isDownward ? last : 0)}:${number('bit_to', isDownward ? 0 : last)}`;
    return expandRange(`${bus.names[0]}[${range}]`, bus, lines);
  }

  addPins(cell);
  for (const group of cell.groups.filter(({ kind }) => kind === 'bus' || kind === 'bundle')) {
    const names =
      group.kind === 'bus' ? busBits(group) : (group.attributes.get('members')?.value.split(/[\s,]+/) ?? []);
    members.set(group.names[0], names);
    names.forEach((name, place) => add(name, group, place));
    addPins(group);
  }
  return { pins: [...pins.values()], members };
}

/** `D[1:0]` gives `D[1]` and `D[0]`. */
export function expandRange(name: string, where: { offset: number }, lines: LineCounter): string[] {
  const range = /\[(\d+):(\d+)\]$/.exec(name);
  if (!range) return [name];
  const [left, right] = [Number(range[1]), Number(range[2])];
  const length = Math.abs(left - right) + 1;
  checkLimit('busWidth', length, lines.positionAt(where.offset));
  const base = name.slice(0, range.index);
  return Array.from({ length }, (_, place) => `${base}[${left > right ? left - place : left + place}]`);
}
