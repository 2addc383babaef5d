// The changes that `sim` takes: `SIGNAL=VALUE@FROM..TO` and its shorter forms.
import { Option } from 'commander';
import { InputError } from '../../base/errors';
import type { Signal } from '../../netlist/netlist';
import type { Stimulus } from '../../sim/stimulus';
import type { Design } from '../../solve/query';
import type { Span } from '../../trace/compare';
import { findSignal } from '../../trace/find-signal';
import { flipsOf, type Setting, settingsOf } from '../../trace/play';
import { parseWords } from '../../trace/radix';

/** A part of a command's result, for --json and for people. */
export interface Section {
  data: object;
  lines: string[];
}

export const baselineOption = (): Option =>
  new Option('--baseline <key>', 'the key whose bits the impulse response flips').choices(['trace', 'zeros']);

function splitCycles(text: string): { rest: string; span?: Span } {
  const [, rest = text, from, to = from] = /^(.*)@(\d+)(?:\.\.(\d+))?$/s.exec(text) ?? [];
  if (Number(to) < Number(from)) throw new InputError(`The cycles of ${text} run backwards. Write @${to}..${from}.`);
  return { rest, span: from === undefined ? undefined : { from: Number(from), to: Number(to) } };
}

export function parseTarget(design: Design, text: string): { signal: Signal; span?: Span } {
  const { rest, span } = splitCycles(text);
  return { signal: findSignal(design, rest), span };
}

function within({ cycleCount }: Stimulus, text: string, span: Span = { from: 0, to: cycleCount - 1 }): Span {
  if (span.to < cycleCount) return span;
  throw new InputError(
    `${text} is past the last cycle, ${cycleCount - 1}. Run for longer with --cycles ${span.to + 1}.`,
  );
}

export function parseSetting(design: Design, stimulus: Stimulus, text: string): Setting[] {
  const { rest, span } = splitCycles(text);
  const [, name, value] = /^(.+?)=(".*"|[^=]+)$/s.exec(rest) ?? [];
  if (!name)
    throw new InputError(`${text} is not a change. Write SIGNAL=VALUE, with @5 or @40..44 for only some cycles.`);
  const { nets } = findSignal(design, name);
  const words = parseWords(value, nets.length, { radix: 'decimal' });
  const from = span?.from ?? 0;
  return settingsOf(
    nets,
    words,
    within(stimulus, text, words.length > 1 ? { from, to: from + words.length - 1 } : span),
  );
}

export function parseFlip(design: Design, stimulus: Stimulus, text: string): Setting[] {
  const { signal, span } = parseTarget(design, text);
  return flipsOf(design, stimulus, signal.nets, within(stimulus, text, span));
}
