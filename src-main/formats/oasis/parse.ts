import { checkLimit } from '../../base/limits';
import {
  copyCount,
  type Drawing,
  forEachCopy,
  isNameProperty,
  type Label,
  layerKey,
  type Placement,
  Structure,
} from '../../layout/drawing';
import { transformOf } from '../../layout/geometry/transform';
import { CIRCLE, EXTENSION_GEOMETRY, FigureReader, RECTANGLE } from './figures';
import { Modes, type Name } from './modes';
import { OasisStream } from './stream';

const PAD = 0;
const START = 1;
const END = 2;
/** Each table has two records: one that counts its names, and one that gives each its number. */
const CELL_NAMES = 3;
const TEXT_STRINGS = 5;
const PROPERTY_NAMES = 7;
const PROPERTY_STRINGS = 9;
const LAYER_NAME = 11;
const TEXT_LAYER_NAME = 12;
const CELL_BY_NUMBER = 13;
const CELL_BY_NAME = 14;
const ABSOLUTE = 15;
const RELATIVE = 16;
const PLACEMENT = 17;
const SCALED_PLACEMENT = 18;
const TEXT = 19;
const PROPERTY = 28;
const SAME_PROPERTY = 29;
const EXTENSION_NAME = 30;
const NUMBERED_EXTENSION_NAME = 31;
const EXTENSION_ELEMENT = 32;
const COMPRESSED_BLOCK = 34;

const TABLE_OFFSET_FIELDS = 12;
/** A structure stands in for its name until the tables have been read. */
const UNRESOLVED = new Structure('');

export const parseOasis = (bytes: Buffer, file: string): Drawing => new OasisParser(bytes, file).parse();

class OasisParser {
  private readonly stream: OasisStream;
  private readonly figures: FigureReader;
  private modes: Modes;
  private structure?: Structure;
  private readonly tables = new Map(
    [CELL_NAMES, TEXT_STRINGS, PROPERTY_NAMES, PROPERTY_STRINGS].map((table) => [table, new Map<number, string>()]),
  );
  // Tables may come last, so whatever has a name waits here until the end.
  private readonly definitions: [Structure, Name][] = [];
  private readonly placements: [Placement, Name][] = [];
  private readonly labels: [Label, Name][] = [];
  private readonly properties: [owner: (name: string) => void, property: Name, value: Name][] = [];
  /** What a property would belong to. */
  private owner?: Placement | 'figure';

  constructor(bytes: Buffer, file: string) {
    this.stream = new OasisStream(bytes, file);
    this.figures = new FigureReader(this.stream);
    this.modes = new Modes(this.stream);
  }

  parse(): Drawing {
    const { stream } = this;
    if (stream.nextRecord() !== START) throw stream.damaged('it has no start record');
    stream.text();
    const unitsPerMicron = Number(stream.real().toPrecision(9));
    if (!(unitsPerMicron > 0 && unitsPerMicron < Infinity)) throw stream.damaged('its unit of length is not positive');
    if (stream.unsigned() === 0) for (let field = 0; field < TABLE_OFFSET_FIELDS; field++) stream.unsigned();
    for (let record = stream.nextRecord(); record !== END; record = stream.nextRecord()) this.record(record);
    return { unitsPerMicron, structures: this.resolveNames() };
  }

  private record(record: number): void {
    const { stream, modes } = this;
    if (record === PAD) return;
    if (record === COMPRESSED_BLOCK) return stream.enterCompressedBlock();
    if (record === PROPERTY || record === SAME_PROPERTY) return this.property(record);
    this.owner = undefined;
    if ((record >= RECTANGLE && record <= CIRCLE) || record === EXTENSION_GEOMETRY) {
      this.figures.read(record, modes, this.current());
      this.owner = 'figure';
    } else if (record === PLACEMENT || record === SCALED_PLACEMENT) this.placement(record);
    else if (record === TEXT) this.text();
    else if (record === ABSOLUTE || record === RELATIVE) modes.isRelative = record === RELATIVE;
    else if (record === CELL_BY_NUMBER || record === CELL_BY_NAME) this.cell(record);
    else if (record >= CELL_NAMES && record < LAYER_NAME) this.tableEntry(record);
    else if (record === LAYER_NAME || record === TEXT_LAYER_NAME) {
      stream.text();
      stream.skipInterval();
      stream.skipInterval();
    } else if (record >= EXTENSION_NAME && record <= EXTENSION_ELEMENT) {
      stream.unsigned();
      stream.text();
      if (record === NUMBERED_EXTENSION_NAME) stream.unsigned();
    } else throw stream.damaged(`there is no record of type ${record}`);
  }

  private current(): Structure {
    if (!this.structure) throw this.stream.damaged('an element lies outside of any cell');
    return this.structure;
  }

  private name(isNumber: number | boolean): Name {
    return isNumber ? this.stream.unsigned() : this.stream.text();
  }

  private tableEntry(record: number): void {
    const isNumbered = record % 2 === 0;
    const table = this.tables.get(isNumbered ? record - 1 : record) as Map<number, string>;
    const text = this.stream.text();
    table.set(isNumbered ? this.stream.unsigned() : table.size, text);
    checkLimit('cells', table.size, this.stream.position());
  }

  private cell(record: number): void {
    this.structure = new Structure('');
    this.structure.offset = this.stream.position().offset;
    this.definitions.push([this.structure, this.name(record === CELL_BY_NUMBER)]);
    checkLimit('labels', this.definitions.length, this.stream.position());
    this.modes = new Modes(this.stream);
  }

  private placement(record: number): void {
    const { stream, modes } = this;
    const info = stream.byte();
    if (info & 0x80) modes.cell = this.name(info & 0x40);
    const isScaled = record === SCALED_PLACEMENT;
    const magnification = isScaled && info & 4 ? stream.real() : 1;
    const degrees = isScaled ? (info & 2 ? stream.real() : 0) : 45 * (info & 6);
    if (!(magnification > 0) || !Number.isFinite(magnification + degrees)) {
      throw stream.damaged('a placement has an impossible magnification or angle');
    }
    const repetition = modes.readPlace(modes.placement, info >> 3);
    const transform = transformOf(modes.placement.x, modes.placement.y, degrees, (info & 1) !== 0, magnification);
    this.owner = { structure: UNRESOLVED, transform, repetition, name: undefined };
    this.current().placements.push(this.owner);
    checkLimit('placements', this.placements.push([this.owner, modes.need(modes.cell, 'cell')]), stream.position());
  }

  private text(): void {
    const { stream, modes } = this;
    const info = stream.byte();
    if (info & 0x40) modes.textString = this.name(info & 0x20);
    if (info & 1) modes.textLayer = stream.unsigned();
    if (info & 2) modes.textType = stream.unsigned();
    const layer = modes.need(layerKey(modes.textLayer, modes.textType), 'layer');
    const repetition = modes.readPlace(modes.text, info >> 2);
    checkLimit('labels', this.labels.length + copyCount(repetition), stream.position());
    forEachCopy(repetition, (dx, dy) => {
      const label = { text: '', layer, x: modes.text.x + dx, y: modes.text.y + dy };
      this.current().labels.push(label);
      this.labels.push([label, modes.need(modes.textString, 'text')]);
    });
  }

  /** Only GDSII's properties matter, which are a number and a string: they carry the names of instances and nets. */
  private property(record: number): void {
    const { stream, modes, owner } = this;
    if (record === PROPERTY) {
      const info = stream.byte();
      if (info & 4) modes.propertyName = this.name(info & 2);
      if ((info & 8) === 0)
        modes.propertyValues = this.propertyValues(info >> 4 === 15 ? stream.unsigned() : info >> 4);
    }
    const [attribute, value] = modes.need(modes.propertyValues, 'property values');
    if (!owner || typeof attribute !== 'number' || !isNameProperty(attribute) || value === undefined) return;
    const { lastLayer, lastPiece } = this.figures;
    const structure = this.current();
    const setName = (name: string): void => {
      if (owner === 'figure') structure.nameWire(lastLayer, lastPiece, name);
      else owner.name = name;
    };
    checkLimit(
      'cells',
      this.properties.push([setName, modes.need(modes.propertyName, 'property name'), value]),
      stream.position(),
    );
  }

  /** The first value if it is a whole number, and the second if it is a string. */
  private propertyValues(count: number): (Name | undefined)[] {
    const { stream } = this;
    const kept: (Name | undefined)[] = [];
    for (let index = 0; index < count; index++) {
      const type = stream.unsigned();
      if (type > 15) throw stream.damaged(`there is no property value of type ${type}`);
      const value = type <= 7 ? stream.real(type) : type === 9 ? stream.signed() : this.name(type === 8 || type >= 13);
      if (index === (type <= 9 ? 0 : 1)) kept[index] = value;
    }
    return kept;
  }

  private lookUp(table: number, name: Name): string {
    const text = typeof name === 'string' ? name : this.tables.get(table)?.get(name);
    if (text !== undefined) return text;
    throw this.stream.damaged(`name number ${name} is in no table`);
  }

  private resolveNames(): Structure[] {
    const structures = new Map<string, Structure>();
    for (const [structure, name] of this.definitions) {
      structure.name = this.lookUp(CELL_NAMES, name);
      if (!structures.has(structure.name)) structures.set(structure.name, structure);
    }
    for (const [placement, cell] of this.placements) {
      const name = this.lookUp(CELL_NAMES, cell);
      if (!structures.has(name)) structures.set(name, new Structure(name));
      placement.structure = structures.get(name) as Structure;
    }
    for (const [label, text] of this.labels) label.text = this.lookUp(TEXT_STRINGS, text);
    for (const [setName, property, value] of this.properties) {
      if (this.lookUp(PROPERTY_NAMES, property) !== 'S_GDS_PROPERTY') continue;
      // Writers keep the zero that pads a GDSII string to an even length.
      const name = this.lookUp(PROPERTY_STRINGS, value).replace(/\0$/, '');
      if (name !== '') setName(name);
    }
    return [...structures.values()];
  }
}
