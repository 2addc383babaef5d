import type { SourcePosition } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import type { CellType } from '../../cells/cell-type';
import { groupBuses } from '../../netlist/buses';
import { FIRST_WIRE, Module, type ModulePort, type Wire } from './module';

/** A module in a format that knows only single bits, each by its name, and gives its gates no names. */
export class NamedModule extends Module {
  private readonly wires = new Map<string, Wire>();
  private readonly portNames = { input: new Set<string>(), output: new Set<string>() };

  wire(name: string, position: SourcePosition): Wire {
    let wire = this.wires.get(name);
    if (wire === undefined) this.wires.set(name, (wire = this.addWire(name, position)));
    return wire;
  }

  declarePort(name: string, direction: 'input' | 'output', position: SourcePosition): void {
    this.wire(name, position);
    this.portNames[direction].add(name);
  }

  /** Makes a constant of a wire that is used, but is not an input, a constant or the output of a gate. */
  tieIfUndefined(name: string, constant: Wire): void {
    const wire = this.wires.get(name);
    if (wire === undefined || this.portNames.input.has(name)) return;
    const isTied = this.joins.some(([to, from]) => to === wire && from < FIRST_WIRE);
    if (!isTied && !this.cells.some(({ wires }) => wires.at(-1) === wire)) this.joins.push([wire, constant]);
  }

  /** Named after its output, which is the last of `wires`. */
  addGate(type: CellType, wires: Wire[], position: SourcePosition): void {
    const name = `${this.wireNames[wires[wires.length - 1]]}_${type.storage ? 'reg' : 'gate'}`;
    checkLimit('cells', this.cells.push({ name, type, wires, position }), position);
  }

  /** Makes the ports and signals, with bits such as `d[0]` and `d[1]` joined into buses. */
  close(): void {
    const { input, output } = this.portNames;
    const busNames = new Set<string>();
    const isTaken = (name: string): boolean => this.wires.has(name) || busNames.has(name);
    const add = (names: Iterable<string>, direction?: ModulePort['direction']): void => {
      const bits = [...names].map((name) => ({ name, net: this.wires.get(name) as Wire }));
      for (const signal of groupBuses(bits, isTaken)) {
        if (signal.range) busNames.add(signal.name);
        this.signals.push(signal);
        if (direction) this.ports.push({ ...signal, direction });
      }
    };
    add(input, 'input');
    add(
      [...output].map((name) => (input.has(name) ? this.secondName(name) : name)),
      'output',
    );
    add([...this.wires.keys()].filter((name) => !input.has(name) && !output.has(name)));
  }

  /** For an input that is listed as an output too. */
  private secondName(name: string): string {
    let other = `${name}_out`;
    while (this.wires.has(other)) other += '_';
    this.wires.set(other, this.wires.get(name) as Wire);
    this.portNames.output.add(other);
    return other;
  }
}
