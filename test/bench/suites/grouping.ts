import { designOf } from '../../support/designs';
import { blindGroups, groupingScore } from '../../support/grouping-score';
import { shared } from '../../support/outside';
import { showSeconds, type Suite } from '../suite';

const DESIGNS = ['sky130_uart', 'sky130_tinyqv', 'sky130_i2c_bert', 'ihp_mole99', 'ihp_kianv_soc', 'sky130_aes'];

export default {
  title: 'Grouping flops into registers',
  method:
    'Against the names in each netlist, which are hidden from the search. [structure.md](structure.md) explains the scores.',
  async run() {
    const rows = [];
    for (const name of DESIGNS) {
      const { netlist } = await designOf(shared('corpus/tapeout', name, 'netlist.v.gz'));
      const start = performance.now();
      const groups = blindGroups(netlist);
      const time = showSeconds((performance.now() - start) / 1000);
      const { flops, ...scores } = groupingScore(groups);
      const figures = Object.entries(scores).map(([score, value]) => `${score} ${value.toFixed(2)}`);
      rows.push({ work: `${name}, ${flops} named flops`, ours: [time, ...figures].join(', ') });
    }
    return rows;
  },
} satisfies Suite;
