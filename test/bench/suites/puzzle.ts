import { shared } from '../../support/outside';
import { scratch, showSeconds, showTiming, type Suite, timeCommands, unpacked, unroll, versus, within } from '../suite';

export default {
  title: 'The puzzle',
  method:
    "Jane Street's puzzle as a netlist: whole processes with default options, run in turn, the median of 11. The peer is Yosys writing AIGER for ABC's `bmc3`.",
  run() {
    const puzzle = shared('corpus/puzzle/puzzle.v');
    const library = unpacked(shared('corpus/cells/sky130hd/sky130_fd_sc_hd__tt_025C_1v80.lib.gz'));
    const solve = [...unroll, 'solve', puzzle, '--goal', 'success'];
    const [peer, ours, bound, unique, messages, z3, plainStart, idle] = timeCommands(
      [
        [shared('peers/puzzle_with_abc'), puzzle, library, scratch('puzzle.aig')],
        solve,
        [...unroll, 'bound', puzzle, '--goal', 'success'],
        [...solve, '--all'],
        [...unroll, 'messages', puzzle, 'O', '--assume', 'enable', '--from', '122', '--length', '16'],
        [...solve, '--engine', 'z3'],
        ['env', '-u', 'NODE_EXTRA_CA_CERTS', ...solve],
        [process.execPath, '-e', ''],
      ],
      11,
    );
    return [
      versus('`solve`', ours, 'Yosys and ABC', peer, 4, 200),
      ...(process.env.NODE_EXTRA_CA_CERTS
        ? [
            {
              work: '`solve` without the extra certificates that Node loads on this machine',
              ours: showTiming(plainStart),
              ratio: peer.seconds / plainStart.seconds,
            },
          ]
        : []),
      { ...within('`bound`', bound.seconds, ours.seconds), target: 'no slower than `solve`' },
      within('`solve --all`, which proves the answer unique', unique.seconds, 1),
      within('`messages`, all five and the proof', messages.seconds, 1),
      { work: '`solve --engine z3`', ours: showTiming(z3), ratio: peer.seconds / z3.seconds },
      { work: "Node's own start, which is part of each", ours: showSeconds(idle.seconds) },
    ];
  },
} satisfies Suite;
