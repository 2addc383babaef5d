// Icarus Verilog on the vendors' own cell models, as a simulator that we did not write.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readBytes, toText } from '../../src-main/base/read-file';
import { itemsOf } from '../../src-main/base/graph';
import { pinNames } from '../../src-main/cells/cell-type';
import { pinsReadBy } from '../../src-main/netlist/fanin';
import { typeOf } from '../../src-main/netlist/netlist';
import { shared } from './outside';

const MODELS = {
  sky130_: ['sky130hd/primitives.v.gz', 'sky130hd/sky130_fd_sc_hd.v.gz'],
  sg13g2_: ['sg13g2/sg13g2_udp.v.gz', 'sg13g2/sg13g2_stdcell.derived.v.gz'],
  gf180mcu_: ['gf180mcu/gf180mcu_fd_sc_mcu7t5v0.derived.v.gz'],
};

const textOf = (file) => toText(readBytes(file));

/** The Verilog of the vendor's models that a design's text calls for.  */
export function vendorModels(design) {
  const files = Object.entries(MODELS).flatMap(([prefix, names]) => (design.includes(prefix) ? names : []));
  const hasPowerPins = design.includes('sky130_') && design.includes('.VPWR(');
  if (design.includes('sky130_ef_sc_hd__decap_12')) files.push('sky130hd/sky130_ef_sc_hd__decap_12.v.gz');
  const defines = ['FUNCTIONAL', 'UNIT_DELAY #1', ...(hasPowerPins ? ['USE_POWER_PINS'] : [])];
  const models = files.map((file) => textOf(shared('corpus/cells', file))).join('\n');
  return [...defines.map((define) => `\`define ${define}`), models, '`default_nettype wire\n'].join('\n');
}

/** Compiles Verilog texts into `folder`, and gives the command that runs them. */
export function compileWithIcarus(folder, sources) {
  const [source, program] = ['all.v', 'all.vvp'].map((name) => path.join(folder, name));
  writeFileSync(source, sources.join('\n'));
  execFileSync('iverilog', ['-s', 'bench', '-o', program, source], { stdio: 'pipe', maxBuffer: 1 << 28 });
  return ['vvp', '-n', program];
}

/** What Verilog texts print. The top module is `bench`. */
export function runIcarus(sources) {
  const folder = mkdtempSync(path.join(tmpdir(), 'unroll-icarus-'));
  try {
    const [command, ...args] = compileWithIcarus(folder, sources);
    return execFileSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 30 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A bench for a flat design, round `body`. That may call `apply(bits)`, in the order of the free inputs, and `tick`. */
export function benchFor(design, netlist, { clock, freeInputs }, body) {
  const driverOf = (net) => (net === clock ? 'clock' : `inputs[${freeInputs.indexOf(net)}]`);
  const connections = netlist.ports
    .filter(({ direction }) => direction === 'input')
    .map(({ name, nets }) => `.\\${name} ({${nets.map(driverOf).join(', ')}})`);
  const supplies = { VPWR: 'high', vccd1: 'high', VGND: 'low', vssd1: 'low' };
  for (const [name, supply] of Object.entries(supplies)) {
    if (new RegExp(`(input|inout) ${name};`).test(design)) connections.push(`.${name}(${supply})`);
  }
  return `module bench;
    supply1 high;
    supply0 low;
    reg clock = 0;
    reg [0:${freeInputs.length - 1}] inputs = 0;
    integer cycle;
    \\${netlist.name} dut (${connections.join(', ')});
    task apply(input [0:${freeInputs.length - 1}] bits); begin inputs = bits; #100; end endtask
    task tick; begin clock = 1; #100 clock = 0; #100; end endtask
    initial begin #100; ${body} $finish; end
  endmodule`;
}

/** Statements that give every flop and latch a known value, by forcing its data low and pulsing its clock. */
function flush(netlist) {
  const pinsOf = (field) =>
    netlist.cellNames.flatMap((name, cell) => {
      const type = typeOf(netlist, cell);
      return pinsReadBy(type, type.storage?.[field]).map((pin) => `dut.\\${name} .${type.inputs[pin]}`);
    });
  const [clocks, data] = [pinsOf('clock'), pinsOf('data')];
  const force = (pins, value) => `${pins.map((pin) => `force ${pin} = ${value};`).join('\n')} #100;`;
  const release = (pins) => `${pins.map((pin) => `release ${pin};`).join('\n')} #100;`;
  return [force(data, 0), force(clocks, 0), force(clocks, 1), force(clocks, 0), release(clocks), release(data)].join(
    '\n',
  );
}

/** Each cycle's samples of some driven nets, as a line of 0, 1, x and z. The clocking must have no reset. */
export function icarusSamples(file, netlist, clocking, { cycleCount, inputs }, nets, isFlushed = false) {
  const references = nets.map((net) => {
    const [cell] = itemsOf(netlist.drivers, net);
    const pin = pinNames(typeOf(netlist, cell))[itemsOf(netlist.pins, cell).lastIndexOf(net)];
    return `dut.\\${netlist.cellNames[cell]} .${pin}`;
  });
  const width = clocking.freeInputs.length;
  const cycles = Array.from({ length: cycleCount }, (_, cycle) => inputs.subarray(cycle * width, (cycle + 1) * width));
  const design = textOf(file);
  const body = cycles.map((bits) => `apply(${width}'b${bits.join('')}); show; tick;`).join('\n');
  const show = `task show; $display("=%b", {${references.join(', ')}}); endtask endmodule`;
  const bench = benchFor(design, netlist, clocking, isFlushed ? flush(netlist) + body : body).replace(
    /endmodule$/,
    () => show,
  );
  const printed = runIcarus([vendorModels(design), design, bench]);
  return printed.split('\n').flatMap((line) => (line.startsWith('=') ? line.slice(1) : []));
}
