// What the waveform shows: a trace of the open design, or a VCD on its own. Signals go by name in both.
import type { NetId } from '../../netlist/netlist';
import type { WaveFinder } from '../../trace/decode';
import type { WordRuns } from '../../trace/row';
import type { PortWave } from '../../trace/wave';

export interface SignalFacts {
  /** An `input` can be edited. */
  role: 'clock' | 'reset' | 'input' | 'output' | 'inner';
  /** Left to right, as are the nets. Empty for one bit. */
  bitNames: string[];
  /** Empty in a VCD on its own. */
  nets: NetId[];
  /** For the reset. */
  activeLevel?: 0 | 1;
}

export interface WaveSource {
  cycleCount: number;
  /** Where a cycle starts on the time axis. */
  timeOf(cycle: number): number;
  /** Throws if there is no such signal. */
  describe(name: string): SignalFacts;
  /** Makes ready the values of these signals, by cycle. */
  waves(names: string[]): Promise<WaveFinder>;
  /** The same on the time axis. */
  runs(names: string[]): Promise<(name: string) => WordRuns>;
  /** The signals among which to look for a message and a key. */
  ports(): Promise<PortWave[]>;
}
