import type { Signal } from '../../netlist/netlist';

export interface Dump {
  /** The one scope that holds the signals. */
  scope: string;
  /** Such as "1 ns". */
  timescale: string;
  comment?: string;
  /** `valueAt` gives 0, 1, x or z for each bit, left to right. */
  signals: (Pick<Signal, 'name' | 'range'> & { valueAt(step: number): string })[];
  stepCount: number;
  /** Rises with the step. It is also asked for `stepCount`, where the dump ends. */
  timeAt(step: number): number;
}

const CHUNK_LENGTH = 1 << 16;

export function writeVcd(dump: Dump): Buffer {
  const { signals, stepCount } = dump;
  const codes = signals.map((_, index) => identifierCode(index));
  const chunks = [Buffer.from(header(dump, codes))];
  const last: string[] = [];
  let text = '';
  for (let step = 0; step < stepCount; step++) {
    let changes = '';
    for (let index = 0; index < signals.length; index++) {
      const value = signals[index].valueAt(step);
      if (value === last[index]) continue;
      last[index] = value;
      changes += value.length === 1 ? `${value}${codes[index]}\n` : `b${value} ${codes[index]}\n`;
    }
    if (step === 0) changes = `$dumpvars\n${changes}$end\n`;
    if (changes) text += `#${dump.timeAt(step)}\n${changes}`;
    if (text.length < CHUNK_LENGTH) continue;
    chunks.push(Buffer.from(text));
    text = '';
  }
  return Buffer.concat([...chunks, Buffer.from(`${text}#${dump.timeAt(stepCount)}\n`)]);
}

function header({ scope, timescale, comment, signals }: Dump, codes: string[]): string {
  const variables = signals.map(({ name, range }, index) => {
    const width = range ? Math.abs(range.left - range.right) + 1 : 1;
    return `$var wire ${width} ${codes[index]} ${spelled(name)}${range ? ` [${range.left}:${range.right}]` : ''} $end`;
  });
  return [
    '$version Unroll $end',
    ...(comment ? [`$comment ${comment.replaceAll('$end', '$ end')} $end`] : []),
    `$timescale ${timescale} $end`,
    `$scope module ${spelled(scope)} $end`,
    ...variables,
    '$upscope $end',
    '$enddefinitions $end\n',
  ].join('\n');
}

/** Printable characters from "%" on, so that no code looks like a time or a keyword. */
function identifierCode(index: number): string {
  let code = '';
  for (let rest = index + 1; rest > 0; rest = Math.floor((rest - 1) / 90))
    code += String.fromCharCode(37 + ((rest - 1) % 90));
  return code;
}

/** An odd name is escaped, and whatever in it would end the word or the declaration is written as \u0020 is. */
function spelled(name: string): string {
  if (/^[a-z_]\w*$/i.test(name)) return name;
  const asCode = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `\\${name.replace(/[\s\p{Cc}]|\$(?=end)|\\(?=u)/gu, asCode)}`;
}
