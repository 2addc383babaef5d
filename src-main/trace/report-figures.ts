// The pictures of the HTML report: the waveform as SVG, in strips that fit a page, and the grid as a table.
import type { Span } from './compare';
import { clockRuns, type Row, runsOfWave, toRow } from './row';
import type { Wave } from './wave';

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

/** `isCut` says, for each end, that the run goes on in another strip. */
function runShape(row: Row, run: number, [left, right]: number[], isCut: boolean[]): string {
  const kind = row.kinds[row.valueIndex[run]];
  const box = (more = ''): string =>
    `<rect class="${kind}" x="${left}" y="4" width="${right - left}" height="14"${more}/>`;
  if (kind === 'low') return `<path class="${row.width > 1 ? 'word' : 'high'}" d="M${left} 18H${right}"/>`;
  if (kind === 'high') {
    const [rise, fall] = [run - 1, run + 1].map((other) => row.kinds[row.valueIndex[other]] === 'low');
    const edges = `M${left} 4H${right}${rise && !isCut[0] ? `M${left} 4V18` : ''}${fall && !isCut[1] ? `M${right} 4V18` : ''}`;
    return `${box(' stroke-width="0"')}<path class="high" d="${edges}"/>`;
  }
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
    row.starts.forEach((start, run) => {
      const end = row.starts[run + 1] ?? Infinity;
      if (end > from && start < to + 1)
        shapes.push(runShape(row, run, [xOf(start), xOf(end)], [start < from, end > to + 1]));
    });
    shapes.push('</g>');
  });
  const width = NAME_WIDTH + CYCLES_IN_A_STRIP * CYCLE_WIDTH + CYCLE_WIDTH;
  return `<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="Cycles ${from} to ${to}">${shapes.join('')}</svg>`;
}

export function waveformFigure(figureRows: FigureRow[], shown: Span, goalCycle?: number): string {
  const rows = figureRows.map(({ wave, isText, isClock }) => {
    const cut = { ...wave, bits: wave.bits.map((samples) => samples.subarray(0, shown.to + 1)) };
    const row = toRow(isClock ? clockRuns(shown.to + 1) : runsOfWave(cut), { radix: isText ? 'text' : 'hex' });
    const first = Math.max(0, row.starts.filter((start) => start <= shown.from).length - 2);
    return {
      name: wave.name,
      row: { ...row, starts: row.starts.subarray(first), valueIndex: row.valueIndex.subarray(first) },
    };
  });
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
