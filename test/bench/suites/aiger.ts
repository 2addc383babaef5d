import { readFileSync } from 'node:fs';
import { shared } from '../../support/outside';
import { runOnce, showSeconds, type Suite, unroll } from '../suite';

const LIMIT_SECONDS = 60;
const MISS_SECONDS = 120;
/** Problems that take either tool longer than this get a row of their own. */
const NOTABLE_SECONDS = 1;

function race([name, verdict, cycle]) {
  const file = shared('corpus/aiger', name);
  const ours = runOnce([...unroll, 'solve', file, '--json'], LIMIT_SECONDS);
  const result = ours.stdout ? JSON.parse(ours.stdout) : undefined;
  if (result && (result.verdict !== verdict || (cycle && result.cycle !== Number(cycle)))) {
    throw new Error(`${name}: expected ${verdict} ${cycle}, but got ${ours.stdout.slice(0, 200)}`);
  }
  const script = `read ${file}; logic; undc; strash; zero; fold; ${cycle ? 'bmc3' : 'pdr'}`;
  const peer = runOnce(['yosys-abc', '-c', script], LIMIT_SECONDS);
  const peerSolved = /was asserted in frame|Property proved/.test(peer.stdout);
  return { name, ours: result ? ours.seconds : undefined, peer: peerSolved ? peer.seconds : undefined };
}

const solved = (races, side) => races.filter((one) => one[side] !== undefined).length;
const total = (races, side) => races.reduce((sum, one) => sum + (one[side] ?? MISS_SECONDS), 0);

function summary(work, races) {
  const [ours, peer] = ['ours', 'peer'].map((side) => `${solved(races, side)} in ${showSeconds(total(races, side))}`);
  return { work, ours, peer, ratio: total(races, 'peer') / total(races, 'ours') };
}

export default {
  title: 'Model checking competitions',
  method: `Whole processes, one run each, ${LIMIT_SECONDS} s at most; a miss counts ${MISS_SECONDS} s. The peer is ABC: \`bmc3\` on the reachable problems and \`pdr\` on the others. Unroll is not told which is which, and uses a second core for its provers. Every verdict and cycle is checked against the published one.`,
  run() {
    const lines = readFileSync(shared('corpus/aiger/expected.tsv'), 'utf8').trim().split('\n').slice(1);
    const problems = lines.map((line) => line.split('\t'));
    const reachable = problems.filter(([, verdict]) => verdict === 'reached').map(race);
    const unreachable = problems.filter(([, verdict]) => verdict === 'unreachable').map(race);
    const isNotable = ({ ours = Infinity, peer = Infinity }) => Math.max(ours, peer) > NOTABLE_SECONDS;
    const isNoneLost = reachable.every(({ ours, peer }) => ours !== undefined || peer === undefined);
    const all = summary(`${reachable.length} reachable`, reachable);
    const show = (seconds) => (seconds === undefined ? 'not solved' : showSeconds(seconds));
    return [
      { ...all, target: '2×, none lost', met: isNoneLost && all.ratio >= 2 },
      summary(
        'those that both solve',
        reachable.filter(({ ours, peer }) => ours && peer),
      ),
      summary(
        `those that both solve within ${NOTABLE_SECONDS} s`,
        reachable.filter((one) => !isNotable(one)),
      ),
      ...reachable.filter(isNotable).map(({ name, ours, peer }) => ({
        work: `\`${name.replace(/^hwmcc\d+_|\.aig$/g, '')}\``,
        ours: show(ours),
        peer: show(peer),
        ratio: ours && peer && peer / ours,
      })),
      {
        ...summary(`${unreachable.length} unreachable`, unreachable),
        target: 'as many proved',
        met: solved(unreachable, 'ours') >= solved(unreachable, 'peer'),
      },
    ];
  },
} satisfies Suite;
