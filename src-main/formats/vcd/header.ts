import { checkLimit } from '../../base/limits';
import { unescapeBlanks } from '../../expression/spell';
import type { Changes, VcdSignal } from './model';
import type { Words } from './words';

/** What an identifier code stands for. Signals that are one wire under several names share it. */
export interface Channel extends Changes {
  width: number;
}

export interface Header {
  timescale?: string;
  signals: VcdSignal[];
  /** Those with an escaped name such as `\r[3]`, which is a net of its own and no bit of a bus. */
  wholes: Set<VcdSignal>;
  channels: Map<number | string, Channel>;
}

const RANGE = /\[(-?\d{1,9})(?::(-?\d{1,9}))?\]$/;

export function readHeader(words: Words): Header {
  const header: Header = { signals: [], wholes: new Set(), channels: new Map() };
  let scope: string[] = [];
  while (words.advance()) {
    const keyword = words.text();
    if (keyword === '$var') {
      readVariable(words, scope, header);
      continue;
    }
    if (keyword === '$end') continue;
    // Some tools go straight on to the values.
    if (keyword === '$dumpvars' || (/^#\d/.test(keyword) && header.signals.length > 0)) {
      words.end = words.start;
      return header;
    }
    if (!keyword.startsWith('$')) words.fail('Expected a VCD keyword, such as $scope, $var or $enddefinitions.');
    const section = words.section();
    if (keyword === '$enddefinitions') return header;
    if (keyword === '$timescale') header.timescale = section.join('').replace(/(?<=\d)(?=[a-z])/i, ' ');
    if (keyword === '$upscope') scope = scope.slice(0, -1);
    if (keyword === '$scope') {
      scope = [...scope, plainName(section.slice(1).join(' '))];
      checkLimit('nesting', scope.length, words.position());
    }
  }
  words.fail('The file ends before $enddefinitions. Is it cut short?');
}

const plainName = (name: string): string => (name.startsWith('\\') ? unescapeBlanks(name.slice(1)) : name);

function readVariable(words: Words, scope: string[], { signals, wholes, channels }: Header): void {
  const start = words.start;
  const [type, size] = [0, 1].map(() => (words.advance(), words.text()));
  words.advance();
  const code = words.code();
  const reference = words.section();
  if (!/^\d+$/.test(size) || reference.length === 0) words.fail('Expected "$var TYPE WIDTH CODE NAME $end".', start);
  const kind = type === 'string' ? 'string' : type.includes('real') ? 'real' : 'bits';
  const width = Math.max(1, Number(size));
  checkLimit('busWidth', width, words.position(start));
  const channel = channels.get(code) ?? { width, times: [], values: [] };
  channels.set(code, channel);
  const { times, values } = channel;
  const signal: VcdSignal = {
    scope,
    ...nameAndRange(reference, channel.width),
    width: channel.width,
    kind,
    times,
    values,
  };
  signals.push(signal);
  if (reference.length === 1 && reference[0].startsWith('\\')) wholes.add(signal);
}

/** A single bit keeps its index in its name, for `joinBits`. So does an element of an array. */
function nameAndRange([first, ...rest]: string[], width: number): Pick<VcdSignal, 'name' | 'range'> {
  const name = plainName(first) + rest.join(rest[0]?.startsWith('[') ? '' : ' ').replace(/^(?=[^[])/, ' ');
  const range = RANGE.exec(name);
  if (range?.[2] === undefined || (first.startsWith('\\') && rest.length === 0 && width === 1)) return { name };
  const [left, right] = [Number(range[1]), Number(range[2])];
  const stem = name.slice(0, range.index);
  return Math.abs(left - right) + 1 === width ? { name: stem, range: { left, right } } : { name: stem };
}
