import { execFileSync } from 'node:child_process';
import { shared } from '../../support/outside';
import { scratch, type Suite, timeCommands, unpacked, unroll, versus, within } from '../suite';

const info = (...args) => [...unroll, 'info', ...args, '--json'];
const yosys = (script) => ['yosys', '-q', '-p', script];

function besideYosys(work, command, file) {
  const [ours, peer] = timeCommands([info(file), yosys(`${command} ${file}`)]);
  return versus(work, ours, `Yosys \`${command}\``, peer, 2);
}

export default {
  title: 'Other formats',
  method:
    '`unroll info`, whole process, on unpacked files. It also finds the clock and the reset; the peer only reads.',
  run() {
    const liberty = unpacked(shared('corpus/cells/sky130hd/sky130_fd_sc_hd__tt_025C_1v80.lib.gz'));
    const [withLibrary] = timeCommands([info(shared('cases/toy.v'), '--lib', liberty)]);
    const blif = unpacked(shared('corpus/classic/s38417.blif.gz'));
    const json = scratch('s38417.json');
    execFileSync('yosys', ['-q', '-p', `read_blif ${blif}; techmap; opt_clean; write_json ${json}`]);
    return [
      within('The 12 MB sky130 Liberty file', withLibrary.seconds, 0.5),
      besideYosys('s38417 as BLIF', 'read_blif', blif),
      besideYosys('s38417 as Yosys JSON', 'read_json', json),
      besideYosys('An AIGER file of 265,000 gates', 'read_aiger', shared('corpus/aiger/hwmcc20_mul7.aig')),
    ];
  },
} satisfies Suite;
