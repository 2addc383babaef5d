// The changes that `sim` takes: `SIGNAL=VALUE@FROM..TO` and its shorter forms.
import { InputError } from '../../base/errors';
import { X } from '../../cells/logic';
import type { Signal } from '../../netlist/netlist';
import type { Stimulus } from '../../sim/stimulus';
import type { Design } from '../../solve/query';
import type { Span } from '../../trace/compare';
import { findSignal } from '../../trace/find-signal';
import { inputIndexOf, type Setting, settingsOf } from '../../trace/play';
import { parseWord } from '../../trace/radix';

/** A part of a command's result, for --json and for people. */
export interface Section {
  data: object;
  lines: string[];
}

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

/** Several digits of 0 and 1 for one pin, or a text for a narrower signal, go on from the given cycle. */
function serialBits(value: string, width: number): string | undefined {
  if (width === 1 && /^[01x]{2,}$/.test(value)) return value;
  const bytes = Buffer.byteLength(/^"(.*)"$/s.exec(value)?.[1] ?? '');
  return 8 * bytes > width && 8 % width === 0 ? parseWord(value, 8 * bytes, { radix: 'text' }) : undefined;
}

export function parseSetting(design: Design, stimulus: Stimulus, text: string): Setting[] {
  const { rest, span } = splitCycles(text);
  const [, name, value] = /^(.+?)=(".*"|[^=]+)$/s.exec(rest) ?? [];
  if (!name)
    throw new InputError(`${text} is not a change. Write SIGNAL=VALUE, with @5 or @40..44 for only some cycles.`);
  const { nets } = findSignal(design, name);
  const bits = serialBits(value, nets.length);
  if (!bits) return settingsOf(nets, parseWord(value, nets.length, { radix: 'decimal' }), within(stimulus, text, span));
  const first = span?.from ?? 0;
  return Array.from({ length: bits.length / nets.length }, (_, step) =>
    settingsOf(nets, bits.slice(step * nets.length), within(stimulus, text, { from: first + step, to: first + step })),
  ).flat();
}

export function parseFlip(design: Design, stimulus: Stimulus, text: string): Setting[] {
  const { signal, span } = parseTarget(design, text);
  const { from, to } = within(stimulus, text, span);
  return signal.nets.flatMap((net) => {
    const input = inputIndexOf(design, net);
    return Array.from({ length: to - from + 1 }, (_, step): Setting => {
      const bit = stimulus.inputs[(from + step) * design.clocking.freeInputs.length + input];
      return { net, value: bit === X ? X : bit ? 0 : 1, from: from + step, to: from + step };
    });
  });
}
