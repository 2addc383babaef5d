// The pictures of the HTML report: the waveform as SVG, in strips that fit a page, and the grid as a table.
import type { Span } from './compare';
import { clockRuns, type Row, runsOfWave, toRow } from './row';
import { cycleCountOf, type Wave } from './wave';

const CYCLES_IN_A_STRIP = 50;
const CYCLE_WIDTH = 16;
const NAME_WIDTH = 110;
const ROW_HEIGHT = 22;
const RULER_HEIGHT = 20;
const CHARACTER_WIDTH = 6.7;
const LONGEST_NAME = 15;

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export interface FigureRow {
  wave: Wave;
  isText: boolean;
  isClock: boolean;
}

function runShape(row: Row, run: number, left: number, right: number): string {
  const kind = row.kinds[row.valueIndex[run]];
  const box = (more = ''): string =>
    `<rect class="${kind}" x="${left}" y="4" width="${right - left}" height="14"${more}/>`;
  if (kind === 'low') return `<path class="${row.width > 1 ? 'word' : 'high'}" d="M${left} 18H${right}"/>`;
  if (kind === 'high') return `<path class="high" d="M${left} 18V4H${right}V18"/>`;
  if (row.width === 1 || kind === 'free') return box();
  const label = escapeHtml(row.labels[row.valueIndex[run]]);
  const fits = row.labels[row.valueIndex[run]].length * CHARACTER_WIDTH < right - left;
  return `<g><title>${label}</title>${box(' rx="3"')}${fits ? `<text class="value" x="${(left + right) / 2}" y="15">${label}</text>` : ''}</g>`;
}

function strip(rows: { name: string; row: Row }[], { from, to }: Span, goalCycle?: number): string {
  const xOf = (time: number): number => NAME_WIDTH + (Math.min(Math.max(time, from), to + 1) - from) * CYCLE_WIDTH;
  const height = RULER_HEIGHT + rows.length * ROW_HEIGHT;
  const shapes: string[] = [];
  for (let cycle = from; cycle <= to; cycle++) {
    const isGoal = cycle === goalCycle;
    if (isGoal) shapes.push(`<rect class="goal" x="${xOf(cycle)}" y="16" width="${CYCLE_WIDTH}" height="${height}"/>`);
    if (cycle % 5 === 0) shapes.push(`<path class="tick" d="M${xOf(cycle)} 16V${height}"/>`);
    if (isGoal) shapes.push(`<text class="value goal" x="${xOf(cycle + 0.5)}" y="12">goal</text>`);
    else if (cycle % 5 === 0 && Math.abs(cycle - (goalCycle ?? Infinity)) > 1)
      shapes.push(`<text class="value cycle" x="${xOf(cycle + 0.5)}" y="12">${cycle}</text>`);
  }
  rows.forEach(({ name, row }, index) => {
    const shown = name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
    shapes.push(`<g transform="translate(0 ${RULER_HEIGHT + index * ROW_HEIGHT})">`);
    shapes.push(`<text y="15"><title>${escapeHtml(name)}</title>${escapeHtml(shown)}</text>`);
    for (
      let run = Math.max(
        0,
        row.starts.findIndex((_, at) => !(row.starts[at + 1] <= from)),
      );
      row.starts[run] < to + 1;
      run++
    ) {
      shapes.push(runShape(row, run, xOf(row.starts[run]), xOf(row.starts[run + 1] ?? Infinity)));
    }
    shapes.push('</g>');
  });
  const width = NAME_WIDTH + CYCLES_IN_A_STRIP * CYCLE_WIDTH + CYCLE_WIDTH;
  return `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="Cycles ${from} to ${to}">${shapes.join('')}</svg>`;
}

export function waveformFigure(figureRows: FigureRow[], shown: Span, goalCycle?: number): string {
  const rows = figureRows.map(({ wave, isText, isClock }) => ({
    name: wave.name,
    row: toRow(isClock ? clockRuns(cycleCountOf(wave)) : runsOfWave(wave), { radix: isText ? 'text' : 'hex' }),
  }));
  const strips: string[] = [];
  for (let from = shown.from; from <= shown.to; from += CYCLES_IN_A_STRIP) {
    strips.push(strip(rows, { from, to: Math.min(shown.to, from + CYCLES_IN_A_STRIP - 1) }, goalCycle));
  }
  return strips.join('\n');
}

const CELL_CLASSES: Record<string, string> = { 0: 'zero', 1: 'one', x: 'unknown', '-': 'free' };

export function gridFigure(rows: string[]): string {
  const cells = (row: string): string =>
    Array.from(row, (bit) => `<td class="${CELL_CLASSES[bit]}">${bit}</td>`).join('');
  return `<table class="grid">${rows.map((row) => `<tr>${cells(row)}</tr>`).join('\n')}</table>`;
}
