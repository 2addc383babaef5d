// A trace for people at a terminal: what it spells, its grid, and its ports' values.
import { listed } from '../../base/words';
import { guessReadings } from '../../trace/readings';
import { cycleCountOf, type PortWave, wordAt } from '../../trace/wave';
import { aligned } from './terminal';

const LINE_WIDTH = 128;
const MOST_LINES_PER_PORT = 4;
const MOST_PORTS = 24;
const MOST_GRIDS = 2;

/** Hexadecimal where every bit is known and needed, since that is shorter. */
function wordText(wave: PortWave, cycle: number): string {
  const bits = wordAt(wave, cycle, '01xx----');
  if (bits.length === 1 || /^(-+|x+)$/.test(bits)) return bits[0];
  if (bits.length <= 4 || /[x-]/.test(bits)) return bits;
  return `0x${BigInt(`0b${bits}`)
    .toString(16)
    .padStart(Math.ceil(bits.length / 4), '0')}`;
}

function valueLines(wave: PortWave): string[] {
  const isPin = wave.bits.length === 1;
  let text = '';
  for (let cycle = 0; cycle < cycleCountOf(wave) && text.length <= (MOST_LINES_PER_PORT + 1) * LINE_WIDTH; cycle++) {
    if (isPin) text += wordText(wave, cycle);
    else if (cycle === 0) text += `${wordText(wave, cycle)}@0`;
    else if (
      wave.bits.some((bit) => bit[cycle] !== bit[cycle - 1]) &&
      wordText(wave, cycle) !== wordText(wave, cycle - 1)
    ) {
      text += ` ${wordText(wave, cycle)}@${cycle}`;
    }
  }
  const pieces = text.match(new RegExp(isPin ? `.{1,${LINE_WIDTH}}` : `\\S.{0,${LINE_WIDTH}}(?= |$)|\\S+`, 'g')) ?? [];
  return pieces.length > MOST_LINES_PER_PORT ? [...pieces.slice(0, MOST_LINES_PER_PORT), '…'] : pieces;
}

/** The texts and grids that the trace seems to hold. */
export function readingLines(waves: PortWave[]): string[] {
  const { texts, grids } = guessReadings(waves);
  const textLines = texts.flatMap(({ reading, direction, passages }) => {
    const starts = new Map<string, string[]>();
    for (const { text, cycles } of passages)
      if (!starts.get(text)?.push(`${cycles[0]}`)) starts.set(text, [`${cycles[0]}`]);
    const verb = direction === 'input' ? 'spells' : 'prints';
    return [...starts].map(
      ([text, cycles]) =>
        `${reading.signal} ${verb} "${text}" from cycle${cycles.length > 1 ? 's' : ''} ${listed(cycles, 4)}.`,
    );
  });
  const gridLines = grids
    .filter(({ rows }) => rows.length > 2)
    .slice(0, MOST_GRIDS)
    .flatMap(({ reading, rows }) => [
      '',
      `${reading.signal} from cycle ${reading.from}, in rows of ${reading.width}:`,
      ...rows.map(
        (row) => `  ${row.replace(/./g, (bit) => `${bit === '1' ? '#' : bit === '0' ? '.' : bit} `).trimEnd()}`,
      ),
    ]);
  return [...(textLines.length > 0 ? ['', ...textLines] : []), ...gridLines];
}

/** The free inputs and the outputs, a pin as one digit for each cycle and a bus as its changes. */
export function portLines(waves: PortWave[]): string[] {
  const shown = waves.filter(({ direction, isFree }) => direction === 'output' || isFree.includes(true));
  const rows = shown
    .slice(0, MOST_PORTS)
    .flatMap((wave) => valueLines(wave).map((line, index) => [index === 0 ? wave.name : '', line]));
  const more = shown.length > MOST_PORTS ? [`  and ${shown.length - MOST_PORTS} more ports (--json lists all)`] : [];
  return ['', "From cycle 0, with - for don't-care and VALUE@CYCLE for a bus:", ...aligned(rows, '  '), ...more];
}
