// One HTML file that says what was found. It has no script and loads nothing.
import { counted } from '../base/words';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { forceNotes } from './play';
import { describeText, type Readings, guessReadings } from './readings';
import { escapeHtml, gridFigure, waveformFigure } from './report-figures';
import { portWaves } from './wave';

export interface Findings {
  /** Sentences: the verdict first, then whatever must be read beside it. */
  verdict: string[];
  assumptions?: string[];
  reasons?: string[];
  stimulus?: Stimulus;
  goalCycle?: number;
  /** Left out, they are guessed. */
  readings?: Readings;
}

const MOST_CYCLES = 1000;
const MOST_PORTS = 32;
const MOST_GRID_ROWS = 128;

const STYLE = `
:root { color-scheme: light dark; --page: #fff; --text: #1c212b; --muted: #586172; --line: #dfe2e8; --one: #12894a;
  --word: #2f6fde; --x: #d13b43; --goal: #b26a00 }
@media screen and (prefers-color-scheme: dark) { :root { --page: #14171c; --text: #dfe3ea; --muted: #a0a9b8;
  --line: #2b313c; --one: #4fd08c; --word: #6ea3ff; --x: #ff7178; --goal: #f0b64e } }
body { max-width: 940px; margin: 40px auto; padding: 0 20px; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; print-color-adjust: exact }
h1 { margin: 0; font-size: 26px }
h2 { margin: 32px 0 8px; color: var(--muted); font-size: 12px; letter-spacing: .06em; text-transform: uppercase }
p, ul { margin: 6px 0 }
code, .message, svg, .grid { font-family: ui-monospace, 'DejaVu Sans Mono', monospace }
.muted { color: var(--muted) }
.verdict { margin-top: 20px; font-size: 18px; font-weight: 600 }
.message { margin-bottom: 0; font-size: 26px; font-weight: 600; white-space: pre-wrap }
.grid { border-spacing: 2px; font-size: 11px; text-align: center }
.grid td { width: 24px; height: 24px; padding: 0; border-radius: 3px; background: var(--line); color: var(--muted) }
.grid .one { background: var(--one); color: var(--page) }
.grid .unknown { color: var(--x) }
.grid .free { opacity: .4 }
svg { display: block; margin: 12px 0; font-size: 11px; fill: var(--text); break-inside: avoid }
svg :is(path, rect) { fill: currentColor; fill-opacity: .16; stroke: currentColor }
svg .value { text-anchor: middle }
svg .cycle { fill: var(--muted) }
svg .tick { color: var(--line) }
svg .high { color: var(--one) }
svg .word { color: var(--word) }
svg .unknown { color: var(--x) }
svg :is(.free, .free-high, .partly-free) { color: var(--muted); stroke: none }
svg .goal { fill: var(--goal); stroke: none }`;

const tag = (name: string, text: string, className?: string): string =>
  `<${name}${className ? ` class="${className}"` : ''}>${escapeHtml(text)}</${name}>`;

const section = (title: string, parts: string[]): string[] => (parts.length > 0 ? [tag('h2', title), ...parts] : []);

const list = (items: string[]): string[] =>
  items.length > 0 ? [`<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`] : [];

function traceSections(
  design: Design,
  stimulus: Stimulus,
  { goalCycle, readings }: Findings,
): { first: string[]; last: string[] } {
  const ports = portWaves(design, stimulus);
  const { texts, grids } = readings ?? guessReadings(ports);
  const messages = texts.flatMap((found) =>
    found.passages.flatMap((passage) => [
      tag('p', passage.text, 'message'),
      tag('p', describeText(found, passage), 'muted'),
    ]),
  );
  const boards = grids.flatMap(({ reading, rows }) => [
    gridFigure(rows.slice(0, MOST_GRID_ROWS)),
    tag('p', `${reading.signal} from cycle ${reading.from}, in rows of ${reading.width}.`, 'muted'),
  ]);

  const to = Math.min(stimulus.cycleCount, Math.max(MOST_CYCLES, (goalCycle ?? 0) + MOST_CYCLES / 5)) - 1;
  const from = Math.max(0, to + 1 - MOST_CYCLES);
  const rows = ports.slice(0, MOST_PORTS).map((wave, index) => ({
    wave,
    isText: wave.bits.length > 1 && texts.some(({ reading }) => reading.signal === wave.name),
    isClock: design.netlist.ports[index].nets.join() === String(design.clocking.clock),
  }));
  const leftOut = [
    to - from + 1 < stimulus.cycleCount ? `Only cycles ${from} to ${to} of ${stimulus.cycleCount} are shown.` : '',
    rows.length < ports.length ? `Only the first ${MOST_PORTS} ports are shown.` : '',
  ];
  const key = `Cycle 0 is the first after reset. Grey is don't-care, red unknown, and numbers are in hex. ${leftOut.join(' ')}`;
  return {
    first: [...section('Text', messages), ...section('Grid', boards)],
    last: section('Waveform', [tag('p', key.trim(), 'muted'), waveformFigure(rows, { from, to }, goalCycle)]),
  };
}

export function writeReport(design: Design, findings: Findings): string {
  const { name, cellNames, netNames } = design.netlist;
  const { clock, reset } = design.clocking;
  const { verdict, assumptions = [], reasons = [], stimulus } = findings;
  const facts = [
    counted(cellNames.length, 'logic cell'),
    clock === undefined ? 'no clock' : `clock ${netNames[clock]}`,
    reset ? `reset ${netNames[reset.net]}, active at ${reset.activeLevel}` : 'no reset',
  ];
  const [headline, ...notes] = [...verdict, ...(stimulus ? forceNotes(design, stimulus) : [])];
  const trace = stimulus && traceSections(design, stimulus, findings);
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width">',
    tag('title', `${name}: Unroll report`),
    `<style>${STYLE}\n</style>`,
    tag('h1', name),
    tag('p', facts.join(' · '), 'muted'),
    tag('p', headline, 'verdict'),
    ...notes.map((note) => tag('p', note)),
    ...section('Assumptions', list(assumptions.map((assumption) => tag('code', assumption)))),
    ...(trace?.first ?? []),
    ...section('Reasons', list(reasons.map(escapeHtml))),
    ...(trace?.last ?? []),
    '</html>\n',
  ].join('\n');
}
