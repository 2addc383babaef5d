// The spatial index. A line sweeps from left to right, and the pieces that it crosses are kept in one list for each
// horizontal band. Bands are about as tall as the pieces, so a piece is in few lists and each list is short, whether
// the layer's wires run across or up. Nothing is built that outlives the sweep.
import { checkLimit } from '../../base/limits';
import { allocate, NODE, type Pieces, STRIDE } from './pieces';

const MOST_DIGIT_BITS = 11;
/** Layouts need a few comparisons a piece. Only a pile of shapes on one spot comes near the limit. */
const FREE_COMPARISONS = 1000;

/** Calls `visit` once for each pair of pieces of different nodes whose boxes overlap or touch. */
export function forEachMeeting({ data, count }: Pieces, visit: (a: number, b: number) => void): void {
  if (count < 2) return;
  const { left, width, bottom, height, meanHeight } = measure(data, count);
  const shift = Math.min(31, Math.ceil(Math.log2(Math.max(meanHeight, height / count, 1))));
  const order = sortByLeft(data, count, left, width);
  const firstInBand = allocate((height >>> shift) + 1);
  // Two numbers a link: the piece and the next link. Link 0 ends a list, and spent links are used again.
  let links = allocate(128);
  let linkCount = 2;
  let spareLink = 0;
  let comparisons = 0;

  for (let rank = 0; rank < count; rank++) {
    const piece = order[rank];
    const at = piece * STRIDE;
    const x = data[at];
    const low = data[at + 1];
    const high = data[at + 3];
    const node = data[at + NODE];
    const lowBand = (low - bottom) >>> shift;
    const highBand = (high - bottom) >>> shift;
    for (let band = lowBand; band <= highBand; band++) {
      let previous = 0;
      for (let link = firstInBand[band]; link !== 0; comparisons++) {
        const other = links[link];
        const next = links[link + 1];
        const otherAt = other * STRIDE;
        if (data[otherAt + 2] < x) {
          if (previous === 0) firstInBand[band] = next;
          else links[previous + 1] = next;
          links[link + 1] = spareLink;
          spareLink = link;
        } else {
          if (data[otherAt + NODE] !== node && data[otherAt + 1] <= high && data[otherAt + 3] >= low) {
            const isFirstSharedBand = band === lowBand || (data[otherAt + 1] - bottom) >>> shift === band;
            if (isFirstSharedBand) visit(other, piece);
          }
          previous = link;
        }
        link = next;
      }
      let link = spareLink;
      if (link === 0) {
        if (linkCount === links.length) links = doubled(links);
        link = linkCount;
        linkCount += 2;
      } else spareLink = links[link + 1];
      links[link] = piece;
      links[link + 1] = firstInBand[band];
      firstInBand[band] = link;
    }
    if (comparisons > FREE_COMPARISONS * rank) checkLimit('overlaps', comparisons - FREE_COMPARISONS * rank);
  }
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const grown = new Int32Array(2 * numbers.length);
  grown.set(numbers);
  return grown;
}

type Measures = Record<'left' | 'width' | 'bottom' | 'height' | 'meanHeight', number>;

function measure(data: Int32Array, count: number): Measures {
  let left = data[0];
  let right = left;
  let bottom = data[1];
  let top = bottom;
  let heights = 0;
  for (let at = 0; at < count * STRIDE; at += STRIDE) {
    if (data[at] < left) left = data[at];
    if (data[at] > right) right = data[at];
    if (data[at + 1] < bottom) bottom = data[at + 1];
    if (data[at + 3] > top) top = data[at + 3];
    heights += data[at + 3] - data[at + 1];
  }
  return { left, width: right - left, bottom, height: top - bottom, meanHeight: heights / count };
}

/** A radix sort, with digits no wider than the number of pieces warrants. */
function sortByLeft(data: Int32Array, count: number, left: number, width: number): Int32Array {
  const bits = 32 - Math.clz32(width);
  const passes = Math.ceil(bits / Math.min(MOST_DIGIT_BITS, 33 - Math.clz32(count)));
  const digitBits = Math.ceil(bits / passes);
  let order = allocate(count);
  let sorted = allocate(count);
  for (let piece = 0; piece < count; piece++) order[piece] = piece;
  for (let shift = 0; shift < bits; shift += digitBits) {
    sortByDigit(data, order, sorted, left, shift, (1 << digitBits) - 1);
    const spare = order;
    order = sorted;
    sorted = spare;
  }
  return order;
}

const digitStarts = new Int32Array((1 << MOST_DIGIT_BITS) + 1);

function sortByDigit(
  data: Int32Array,
  from: Int32Array,
  to: Int32Array,
  left: number,
  shift: number,
  mask: number,
): void {
  const starts = digitStarts.fill(0, 0, mask + 2);
  for (let piece = 0; piece < from.length; piece++) starts[(((data[piece * STRIDE] - left) >>> shift) & mask) + 1]++;
  for (let digit = 1; digit <= mask; digit++) starts[digit] += starts[digit - 1];
  for (let rank = 0; rank < from.length; rank++) {
    to[starts[((data[from[rank] * STRIDE] - left) >>> shift) & mask]++] = from[rank];
  }
}
