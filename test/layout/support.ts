import { itemsOf } from '../../src-main/base/graph';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { pinNames } from '../../src-main/cells/cell-type';
import { readGds } from '../../src-main/formats/gds';
import { NetlistBuilder } from '../../src-main/netlist/builder';
import { typeOf } from '../../src-main/netlist/netlist';
import { dice } from '../support/random-netlist';

export const sky130 = (name) => builtinLibrary.find(`sky130_fd_sc_hd__${name}`);

export const request = (file, bytes, more = {}) => ({ file, bytes, library: builtinLibrary, extraFiles: [], ...more });

export const extracted = async (bytes, more = {}) => (await readGds(request('chip.gds', bytes, more))).netlist;

/** Each cell as `name: pin=net pin=net`. */
export const wiringOf = (netlist) =>
  netlist.cellNames.map((name, cell) => {
    const pins = pinNames(typeOf(netlist, cell)).map(
      (pin, index) => `${pin}=${netlist.netNames[itemsOf(netlist.pins, cell)[index]]}`,
    );
    return `${name}: ${pins.join(' ')}`;
  });

export const portsOf = ({ ports }) =>
  ports.map(({ name, direction, range }) => `${direction} ${name}${range ? `[${range.left}:${range.right}]` : ''}`);

/** From `{inputs, outputs, cells}`, where a cell is its sky130 type and then its nets in pin order. */
export function netlistOf({ inputs = [], outputs = [], cells }) {
  const builder = new NetlistBuilder('chip');
  const signals = new Map();
  const signal = (name) => signals.get(name) ?? signals.set(name, builder.addSignal(name)).get(name);
  for (const name of inputs) builder.addPort(signal(name), 'input');
  for (const name of outputs) builder.addPort(signal(name), 'output');
  cells.forEach(([type, ...nets], cell) =>
    builder.addCell(
      `g${cell}`,
      sky130(type),
      nets.map((name) => (name ? signal(name).nets[0] : -1)),
    ),
  );
  return builder.finish();
}

/** A description for `netlistOf`. */
export function randomDesign(seed, cellCount, types = ['inv_1', 'nand2_1', 'xor2_1', 'a21oi_1', 'dfxtp_1']) {
  const { pick } = dice(seed);
  const nets = ['in0', 'in1'];
  const cells = Array.from({ length: cellCount }, (_, cell) => {
    const type = pick(types);
    const read = sky130(type).inputs.map(() => pick(nets));
    nets.push(`w${cell}`);
    return [type, ...read, `w${cell}`];
  });
  return { inputs: nets.slice(0, 2), outputs: nets.slice(-2), cells };
}
