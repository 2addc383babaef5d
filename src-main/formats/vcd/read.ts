import { checkLimit, LIMITS } from '../../base/limits';
import { type Channel, readHeader } from './header';
import { joinBits } from './join-bits';
import type { Vcd, VcdSignal } from './model';
import { Words } from './words';

/** VHDL's nine values come down to Verilog's four. */
const LEVELS: Record<string, string> = { 0: '0', 1: '1', l: '0', h: '1', z: 'z', x: 'x', u: 'x', w: 'x', '-': 'x' };
const LEVEL_OF_BYTE = Array.from({ length: 256 }, (_, byte) => LEVELS[String.fromCharCode(byte).toLowerCase()]);
const [HASH, DOLLAR, LETTER_B, LETTER_R, LETTER_S] = Buffer.from('#$brs');
const LOWER_CASE = 32;

export function readVcd(file: string, bytes: Buffer): Vcd {
  const words = new Words(file, bytes);
  const { timescale, signals, wholes, channels } = readHeader(words);
  const reader = new ChangeReader(words, channels);
  reader.readAll();
  return {
    timescale,
    endTime: reader.time,
    signals: joinBits(withoutRepeats(signals), wholes),
    isCutShort: reader.isCutShort,
  };
}

/** A scope that is dumped twice declares its signals twice. */
function withoutRepeats(signals: VcdSignal[]): VcdSignal[] {
  const seen = new Map<string, number[]>();
  return signals.filter(({ scope, name, range, times }) => {
    const key = JSON.stringify([scope, name, range]);
    return seen.get(key) !== times && seen.set(key, times);
  });
}

/** With 0, or with the value's own x or z. */
function extendValues({ values, width }: Channel): void {
  values.forEach((bits, index) => (values[index] = bits.padStart(width, bits[0] === '1' ? '0' : (bits[0] ?? 'x'))));
}

class ChangeReader {
  time = 0;
  isCutShort = false;
  private bitCount = 0;
  private readonly withShortValues = new Set<Channel>();

  constructor(
    private readonly words: Words,
    private readonly channels: Map<number | string, Channel>,
  ) {}

  readAll(): void {
    const { words } = this;
    while (words.advance()) {
      const first = words.bytes[words.start];
      const letter = first | LOWER_CASE;
      if (first === HASH) this.readTime();
      else if (first === DOLLAR) {
        if (!/^\$(end|dump\w+)$/.test(words.text())) words.section();
      } else if (LEVEL_OF_BYTE[first] !== undefined) this.readScalar(LEVEL_OF_BYTE[first]);
      else if (letter === LETTER_B) this.readVector();
      else if (letter === LETTER_R || letter === LETTER_S) this.readText();
      else this.fail('Expected a time or a value change.');
    }
    this.withShortValues.forEach(extendValues);
  }

  private readTime(): void {
    const time = this.words.number(this.words.start + 1);
    if (!Number.isFinite(time)) this.fail('Expected a number after "#".');
    else if (time < this.time) this.fail(`Time runs backwards here, from ${this.time} to ${time}.`);
    else this.time = time;
  }

  private readScalar(level: string): void {
    const { words } = this;
    const isCodeApart = words.end - words.start === 1;
    if (isCodeApart) words.advance();
    this.recordBits(this.channel(words.start + Number(!isCodeApart)), level);
  }

  private readVector(): void {
    const { words } = this;
    const { start, bytes } = words;
    let bits = bytes.toString('latin1', start + 1, words.end);
    if (!/^[01xz]*$/.test(bits)) {
      bits = bits.replace(
        /[^01]/g,
        (level) => LEVEL_OF_BYTE[level.charCodeAt(0)] ?? words.fail('This value is not binary.'),
      );
    }
    words.advance();
    this.recordBits(this.channel(), bits);
  }

  private readText(): void {
    const text = this.words.text(this.words.start + 1);
    this.words.advance();
    const channel = this.channel();
    if (channel) this.record(channel, text);
  }

  /** A long value loses its leftmost bits. A short one is extended last of all, once it is known to fit in memory. */
  private recordBits(channel: Channel | undefined, bits: string): void {
    if (!channel) return;
    this.bitCount += channel.width;
    if (this.bitCount > LIMITS.waveformBits.most) checkLimit('waveformBits', this.bitCount, this.words.position());
    if (bits.length < channel.width) this.withShortValues.add(channel);
    this.record(channel, bits.length > channel.width ? bits.slice(-channel.width) : bits);
  }

  /** Of several changes at one time, the last counts. */
  private record({ times, values }: Channel, value: string): void {
    if (times.length > 0 && times[times.length - 1] === this.time) {
      times.pop();
      values.pop();
    }
    if (values.length > 0 && values[values.length - 1] === value) return;
    times.push(this.time);
    values.push(value);
  }

  private channel(start = this.words.start): Channel | undefined {
    const channel = this.channels.get(this.words.code(start));
    if (!channel) this.fail(`No $var declares the code ${this.words.text(start).slice(0, 40)}.`);
    return channel;
  }

  /** The very last word may be cut off, and is then dropped. */
  private fail(message: string): void {
    if (this.words.end < this.words.bytes.length) this.words.fail(message);
    this.isCutShort = true;
  }
}
