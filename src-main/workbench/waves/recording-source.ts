// A VCD on its own. Its rows keep the file's time; its texts and grids are read at the edges of what looks like its clock.
import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/near-names';
import { UniqueNames } from '../../base/unique-names';
import { merged } from '../../formats/vcd/join-bits';
import { fullName, type Vcd, type VcdSignal } from '../../formats/vcd/model';
import { bitName } from '../../netlist/netlist';
import { characterOf, type WaveFinder } from '../../trace/decode';
import { changesOf, cycleEnds, guessClock, rangeOf, sampleSignal } from '../../trace/recording';
import { toRuns, type WordRuns } from '../../trace/row';
import type { PortWave } from '../../trace/wave';
import type { SignalFacts, WaveSource } from './source';

const MOST_FIRST_ROWS = 200;
const MOST_SIGNALS_GUESSED_AT = 32;
const MOST_BITS_GUESSED_AT = 64;

/** A string value holds no blank, so it spells one as `\040`. */
const unescaped = (text: string): string =>
  text.replace(
    /\\(?:([0-7]{3})|(['"\\]))/g,
    (_, octal?: string, sign?: string) => sign ?? characterOf(parseInt(octal ?? '', 8)),
  );

export class RecordingSource implements WaveSource {
  readonly cycleCount: number;
  readonly end: number;
  readonly signals = new Map<string, VcdSignal>();
  private readonly names = new UniqueNames();
  private readonly clock?: VcdSignal;
  private readonly instants: number[];

  constructor(readonly vcd: Vcd) {
    for (const signal of vcd.signals) this.signals.set(this.names.take(fullName(signal)), signal);
    this.clock = guessClock(vcd);
    this.instants = cycleEnds(vcd);
    this.cycleCount = this.instants.length;
    // Values that are set at the very end need some room to be seen.
    const endsWithChange = vcd.signals.some(({ times }) => times.at(-1) === vcd.endTime);
    this.end = vcd.endTime + (endsWithChange ? Math.ceil(vcd.endTime / Math.max(10, this.cycleCount)) : 0) || 1;
  }

  /** The outermost scopes' signals: as many levels as fit. */
  get firstRows(): { signal: string; scope: string; isStill: boolean }[] {
    const all = [...this.signals];
    const depths = all.map(([, { scope }]) => scope.length).sort((a, b) => a - b);
    const deepest = Math.max(depths[0], (depths[MOST_FIRST_ROWS] ?? Infinity) - 1);
    return all
      .filter(([, { scope }]) => scope.length <= deepest)
      .slice(0, MOST_FIRST_ROWS)
      .map(([signal, { scope, times }]) => ({ signal, scope: scope.join('.'), isStill: times.length <= 1 }));
  }

  timeOf = (cycle: number): number => this.instants[cycle - 1] ?? 0;

  private bitNames(name: string, signal: VcdSignal): string[] {
    const declared = { name, range: rangeOf(signal), nets: [] };
    return signal.kind === 'bits' && signal.width > 1
      ? Array.from({ length: signal.width }, (_, place) => bitName(declared, place))
      : [];
  }

  private signal(name: string): VcdSignal {
    const whole = this.signals.get(name);
    if (whole) return whole;
    const busName = name.replace(/\[-?\d+\]$/, '');
    const bus = this.signals.get(busName);
    const place = bus ? this.bitNames(busName, bus).indexOf(name) : -1;
    if (!bus || place < 0) throw new InputError(`There is no signal ${name}.${didYouMean(name, this.signals.keys())}`);
    return { ...bus, range: undefined, width: 1, ...changesOf({ signal: bus, place }) };
  }

  private bits(name: string): VcdSignal {
    const signal = this.signal(name);
    if (signal.kind !== 'bits') throw new InputError(`${name} holds ${signal.kind} values, not bits.`);
    return signal;
  }

  /** Adds a bus made of these signals, left to right. */
  join(name: string, parts: string[]): void {
    if (this.names.has(name)) throw new InputError(`The name ${name} is taken. Choose another.`);
    const bits = parts
      .map((part) => this.bits(part))
      .flatMap((signal) => Array.from({ length: signal.width }, (_, place) => changesOf({ signal, place })));
    this.signals.set(this.names.take(name), { scope: [], name, kind: 'bits', width: bits.length, ...merged(bits) });
  }

  describe(name: string): SignalFacts {
    const signal = this.signal(name);
    return { role: signal === this.clock ? 'clock' : 'inner', bitNames: this.bitNames(name, signal), nets: [] };
  }

  async waves(): Promise<WaveFinder> {
    return (name) => sampleSignal(this.bits(name), name, this.instants);
  }

  async runs(): Promise<(name: string) => WordRuns> {
    return (name) => {
      const { kind, width, times, values } = this.signal(name);
      const before = times[0] === 0 || kind !== 'bits' ? 0 : 1;
      return toRuns(
        kind === 'bits' ? width : 0,
        before + times.length,
        (change) => times[change - before] ?? 0,
        (change) => (kind === 'string' ? unescaped(values[change]) : (values[change - before] ?? 'x'.repeat(width))),
      );
    };
  }

  /** A VCD gives no directions, so buses stand for outputs, and pins other than clocks and resets for free inputs. */
  async ports(): Promise<PortWave[]> {
    const find = await this.waves();
    const names = this.firstRows
      .flatMap(({ signal, isStill }) => (isStill ? [] : signal))
      .filter((name) => this.signal(name).kind === 'bits' && this.signal(name).width <= MOST_BITS_GUESSED_AT);
    return names.slice(0, this.clock ? MOST_SIGNALS_GUESSED_AT : 0).map((name) => {
      const wave = find(name);
      const isPin = wave.bits.length === 1;
      return {
        ...wave,
        direction: isPin ? 'input' : 'output',
        isFree: [isPin && !/cl(oc)?k|re?se?t/i.test(this.signal(name).name)],
      };
    });
  }
}
