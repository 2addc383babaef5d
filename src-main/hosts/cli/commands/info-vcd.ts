import { counted } from '../../../base/words';
import { fullName } from '../../../formats/vcd/model';
import { readVcd } from '../../../formats/vcd/read';
import { declaredName } from '../../../netlist/netlist';
import type { CommonOptions } from '../options';
import { printResult } from '../output';
import { aligned, firstOf } from '../terminal';

const MOST_SIGNALS = 60;

export function printVcdInfo(file: string, bytes: Buffer, options: CommonOptions): void {
  const { timescale = null, endTime, signals, isCutShort } = readVcd(file, bytes);
  const variables = signals.map((signal) => {
    const { kind, width, range, times } = signal;
    return { name: fullName(signal), kind, width, range, changes: times.length };
  });
  const changes = variables.reduce((sum, variable) => sum + variable.changes, 0);
  const data = {
    format: 'VCD',
    timescale,
    endTime,
    isCutShort,
    signalCount: signals.length,
    changes,
    signals: variables,
  };
  const rows = variables
    .slice(0, MOST_SIGNALS + 1)
    .map((variable) => [
      declaredName(variable),
      variable.kind === 'bits' ? counted(variable.width, 'bit') : variable.kind,
      counted(variable.changes, 'value'),
    ]);
  printResult(options, data, () => [
    `A waveform from time 0 to ${endTime}${timescale ? `, in steps of ${timescale}` : ''}.`,
    ...(isCutShort ? ['The file is cut short: its last value change is incomplete, and was left out.'] : []),
    '',
    `${counted(signals.length, 'signal')}, ${counted(changes, 'value')}`,
    ...firstOf(aligned(rows, '  '), MOST_SIGNALS, signals.length),
  ]);
}
