// Turns Yosys's word-level cells into one-bit cells of a module.
import type { CellType } from '../../cells/cell-type';
import { storageType, threeStateType } from '../../cells/generic';
import type { Logic } from '../../cells/logic';
import { MOST_TABLE_INPUTS, tableType } from '../../cells/table-type';
import { resize } from '../../expression/arithmetic';
import { GateGraph } from '../../expression/gate-graph';
import { NET_ZERO } from '../../netlist/netlist';
import { addGateCells } from '../gate-cells';
import { FIRST_WIRE, IMPLIED_CLOCK, type Module, type Wire } from '../modules/module';
import { yosysGates } from './gates';
import type { WordCell } from './word-cell';
import { operationOf } from './word-logic';

/** Checks, prints and notes, which drive nothing. */
const WITHOUT_FUNCTION = /^\$(scopeinfo|assert|assume|cover|live|fair|check|print|specify[23]|specrule)$/;

/** The one-bit kind, then each pin as `ONE_BIT_NAME=WORD_NAME`, in the order of the letters in the one-bit name. */
const STORAGE = new Map(
  Object.entries({
    $dff: 'DFF C=CLK',
    $dffe: 'DFFE C=CLK E=EN',
    $adff: 'DFF C=CLK R=ARST',
    $adffe: 'DFFE C=CLK R=ARST E=EN',
    $sdff: 'SDFF C=CLK R=SRST',
    $sdffe: 'SDFFE C=CLK R=SRST E=EN',
    $sdffce: 'SDFFCE C=CLK R=SRST E=EN',
    $dffsr: 'DFFSR C=CLK S=SET R=CLR',
    $dffsre: 'DFFSRE C=CLK S=SET R=CLR E=EN',
    $aldff: 'ALDFF C=CLK L=ALOAD',
    $aldffe: 'ALDFFE C=CLK L=ALOAD E=EN',
    $dlatch: 'DLATCH E=EN',
    $adlatch: 'DLATCH E=EN R=ARST',
    $dlatchsr: 'DLATCHSR E=EN S=SET R=CLR',
    $sr: 'SR S=SET R=CLR',
  }),
);

/** False if the cell is of no kind that is known here. */
export function lowerCell(module: Module, cell: WordCell): boolean {
  const type = cell.instance.typeName;
  const operation = operationOf(type);
  const storage = STORAGE.get(type);
  if (operation) addLogic(module, cell, (gates, width) => operation(gates, cell, width));
  else if (storage) addStorage(module, cell, storage);
  else if (type === '$ff' || type === '$_FF_') {
    addPerBit(module, cell, 'Q', (place, width) => [
      storageType({ kind: 'flop' }),
      IMPLIED_CLOCK,
      cell.exactPort('D', width)[place],
    ]);
  } else if (type === '$tribuf') {
    addPerBit(module, cell, 'Y', (place, width) => [
      threeStateType(false, 1),
      cell.exactPort('A', width)[place],
      cell.bit('EN'),
    ]);
  } else if (type === '$lut' && cell.port('A').length <= MOST_TABLE_INPUTS) {
    const rows = cell.constant('LUT');
    addPerBit(module, cell, 'Y', () => [tableType(cell.port('A').length, (row) => rows[row] === 1), ...cell.port('A')]);
  } else return WITHOUT_FUNCTION.test(type);
  return true;
}

/** `inputsOf` gives the type and inputs of the cell for one bit of the output. */
function addPerBit(
  module: Module,
  cell: WordCell,
  output: string,
  inputsOf: (place: number, width: number) => [CellType, ...Wire[]],
): void {
  const outputs = cell.port(output);
  const position = cell.position();
  outputs.forEach((wire, place) => {
    const [type, ...inputs] = inputsOf(place, outputs.length);
    const ownName = outputs.length > 1 ? `${cell.instance.name}[${place}]` : cell.instance.name;
    const name = type.storage && ownName.startsWith('$') ? `${module.wireNames[wire]}_reg` : ownName;
    module.cells.push({ name, type, wires: [...inputs, wire], position });
  });
}

function addStorage(module: Module, cell: WordCell, description: string): void {
  const [kind, ...pairs] = description.split(' ');
  const wordNames = new Map(pairs.map((pair) => pair.split('=') as [string, string]));
  const controls = [...wordNames.values()].map((name) => ({
    polarity: cell.flag(`${name}_POLARITY`) ? 'P' : 'N',
    values: name.endsWith('RST') ? cell.constant(`${name}_VALUE`) : undefined,
  }));
  addPerBit(module, cell, 'Q', (place, width) => {
    const letters = controls.map(({ polarity, values }) => polarity + (values ? Number(values[place] === 1) : ''));
    const type = yosysGates.find(`$_${kind}_${letters.join('')}_`) as CellType;
    const wireOf = (pin: string): Wire => {
      const name = wordNames.get(pin) ?? pin;
      return ['D', 'AD', 'SET', 'CLR'].includes(name) ? cell.exactPort(name, width)[place] : cell.bit(name);
    };
    return [type, ...type.inputs.map(wireOf)];
  });
}

function addLogic(module: Module, cell: WordCell, operate: (gates: Logic<Wire>, width: number) => Wire[]): void {
  const outputs = cell.port('Y');
  if (outputs.length === 0) return;
  const graph = new GateGraph();
  const results = resize(operate(graph, outputs.length), outputs.length, NET_ZERO);
  const position = cell.position();
  let count = 0;
  const addGate = (type: CellType, ...inputs: Wire[]): Wire => {
    const name = `${cell.instance.name}.${count++}`;
    const output = module.addWire(`${name}.Y`, position);
    module.cells.push({ name, type, wires: [...inputs, output], position });
    return output;
  };
  addGateCells(graph, results, addGate).forEach((wire, place) => {
    if (outputs[place] >= FIRST_WIRE) module.joins.push([outputs[place], wire]);
  });
}
