// Yosys's one-bit cells, from $_AND_ to $_SDFFCE_PN0P_. Flops and latches spell their polarities in their names.
import type { CellLibrary, CellType } from '../../cells/cell-type';
import { definedType } from '../../cells/generic';

function muxTree(data: string, selects: string): string {
  if (selects === '') return data;
  const [whenZero, whenOne] = [data.slice(0, data.length / 2), data.slice(data.length / 2)];
  const rest = selects.slice(0, -1);
  return `(${selects.at(-1)} ? ${muxTree(whenOne, rest)} : ${muxTree(whenZero, rest)})`;
}

const GATES = new Map(
  Object.entries({
    BUF: 'Y = A',
    NOT: 'Y = !A',
    AND: 'Y = A & B',
    NAND: 'Y = !(A & B)',
    OR: 'Y = A | B',
    NOR: 'Y = !(A | B)',
    XOR: 'Y = A ^ B',
    XNOR: 'Y = !(A ^ B)',
    ANDNOT: 'Y = A & !B',
    ORNOT: 'Y = A | !B',
    AOI3: 'Y = !((A & B) | C)',
    OAI3: 'Y = !((A | B) & C)',
    AOI4: 'Y = !((A & B) | (C & D))',
    OAI4: 'Y = !((A | B) & (C | D))',
    MUX: 'Y = S ? B : A',
    NMUX: 'Y = !(S ? B : A)',
    MUX4: `Y = ${muxTree('ABCD', 'ST')}`,
    MUX8: `Y = ${muxTree('ABCDEFGH', 'STU')}`,
    MUX16: `Y = ${muxTree('ABCDEFGHIJKLMNOP', 'STUV')}`,
    TBUF: 'Y = A; drive = E',
  }),
);

/** For each kind, what each letter after it is for: the polarity of a pin, or (v) the value that reset gives. */
const LETTERS = new Map(
  Object.entries({
    DFF: ['C', 'CRv'],
    DFFE: ['CE', 'CRvE'],
    SDFF: ['CRv'],
    SDFFE: ['CRvE'],
    SDFFCE: ['CRvE'],
    DFFSR: ['CSR'],
    DFFSRE: ['CSRE'],
    ALDFF: ['CL'],
    ALDFFE: ['CLE'],
    DLATCH: ['E', 'ERv'],
    DLATCHSR: ['ESR'],
    SR: ['SR'],
  }),
);

function storageDefinition(kind: string, letters: string): string | undefined {
  const roles = LETTERS.get(kind)?.find(
    (candidate) => candidate.replace(/[A-Z]/g, 'P') === letters.replace(/N/g, 'P').replace(/\d/g, 'v'),
  );
  if (!roles) return undefined;
  const active = (pin: string): string | undefined =>
    roles.includes(pin) ? `${letters[roles.indexOf(pin)] === 'N' ? '!' : ''}${pin}` : undefined;
  const [clock, enable, reset, set, load] = [...'CERSL'].map(active);
  const value = letters[roles.indexOf('v')];
  const isSynchronous = kind.startsWith('SDFF');
  const withEnable = (data: string): string => (clock && enable ? `(${enable} ? ${data} : state)` : data);
  const withReset = (data: string): string =>
    isSynchronous ? `(${value === '1' ? `${reset} |` : `!${reset} &`} ${data})` : data;
  const data = kind === 'SDFFCE' ? withEnable(withReset('D')) : withReset(withEnable('D'));

  const clauses = [
    'Q = state',
    clock ? `clock = ${clock}` : `open = ${enable ?? 0}`,
    `data = ${kind === 'SR' ? 'state' : data}`,
  ];
  if (reset && !isSynchronous) clauses.push(`${value === '1' ? 'preset' : 'clear'} = ${reset}`);
  if (set) clauses.push(`preset = ${set}`, 'both = 0');
  if (load) clauses.push(`clear = ${load} & !AD`, `preset = ${load} & AD`);
  return clauses.join(';');
}

const types = new Map<string, CellType | undefined>();

function build(name: string): CellType | undefined {
  const [, kind = '', letters] = /^\$_([A-Z\d]+)_(?:([NP01]+)_)?$/.exec(name) ?? [];
  const definition = letters ? storageDefinition(kind, letters) : GATES.get(kind);
  return definition === undefined ? undefined : definedType(name, definition);
}

export const yosysGates: CellLibrary = {
  find(name) {
    if (!name.startsWith('$_')) return undefined;
    if (!types.has(name)) types.set(name, build(name));
    return types.get(name);
  },
  names: () => [...GATES.keys()].map((kind) => `$_${kind}_`),
};
