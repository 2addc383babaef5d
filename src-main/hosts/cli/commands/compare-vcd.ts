// `compare` on two waveforms, with no design to replay them on.
import { InputError } from '../../../base/errors';
import { readBytes } from '../../../base/read-file';
import { counted } from '../../../base/words';
import { readVcd } from '../../../formats/vcd/read';
import { cycleEnds, sampleSignal } from '../../../trace/recording';
import type { Wave } from '../../../trace/wave';
import { differenceSection } from '../comparison-report';
import type { CommonOptions } from '../options';
import { printResult } from '../output';

const EXIT_DIFFERENT = 1;

/** Named from within the outermost scope, since two test benches seldom share a name. */
function wavesIn(file: string): Wave[] {
  const vcd = readVcd(file, readBytes(file));
  const instants = cycleEnds(vcd);
  return vcd.signals
    .filter(({ kind }) => kind === 'bits')
    .map((signal) => sampleSignal(signal, [...signal.scope.slice(1), signal.name].join('.'), instants));
}

export function compareVcds(a: string, b: string, options: CommonOptions): void {
  const [first, second] = [a, b].map(wavesIn);
  const names = new Set(second.map(({ name }) => name));
  const common = first.filter(({ name }) => names.has(name));
  if (common.length === 0) {
    throw new InputError('These waveforms have no signal in common. With their design, use unroll sim --against.');
  }
  const { count, data, lines } = differenceSection(common, second, b);
  if (count > 0) process.exitCode = EXIT_DIFFERENT;
  printResult(options, { verdict: count > 0 ? 'different' : 'alike', signalCount: common.length, ...data }, () => [
    `Compared ${counted(common.length, 'signal')}, counting cycles from the start of each file.`,
    ...lines,
  ]);
}
