import { shared } from '../../support/outside';
import { type Suite, timeCommands, unpacked, unroll, versus } from '../suite';

function besideYosys(work, file, times) {
  const [ours, peer] = timeCommands([
    [...unroll, 'info', file, '--json'],
    ['yosys', '-q', '-p', `read_verilog ${file}`],
  ]);
  return versus(work, ours, 'Yosys `read_verilog`', peer, times);
}

const tapeout = (name) => unpacked(shared('corpus/tapeout', name, 'netlist.v.gz'), `${name}.v`);

export default {
  title: 'Verilog',
  method:
    '`unroll info`, whole process, on unpacked files. It also flattens, checks and finds the clock and the reset; the peer only reads.',
  run: () => [
    besideYosys('AES, 17,209 cells', tapeout('sky130_aes'), 4),
    besideYosys('KianV, 25,710 logic cells', tapeout('ihp_kianv_soc'), 2),
    besideYosys('s38417, 23,815 gates and flops', unpacked(shared('corpus/classic/s38417.v.gz')), 2),
  ],
} satisfies Suite;
