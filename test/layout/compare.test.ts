import { describe, expect, test } from 'vitest';
import { compareNetlists } from '../../src-main/netlist/compare';
import { dice } from '../support/random-netlist';
import { netlistOf, randomDesign } from './support';

const compare = (a, b) => compareNetlists([netlistOf(a), netlistOf(b)], ['A', 'B']);
const count = (length, make) => Array.from({ length }, (_, index) => make(index));

/** The same design, with other inner names and its cells in another order. */
function disguised(design, seed) {
  const { below } = dice(seed);
  const ports = new Set([...(design.inputs ?? []), ...(design.outputs ?? [])]);
  const cells = design.cells.map(([type, ...nets]) => [
    below(1e6),
    [type, ...nets.map((net) => (ports.has(net) ? net : `other_${net}`))],
  ]);
  return { ...design, cells: cells.sort((a, b) => a[0] - b[0]).map(([, cell]) => cell) };
}

/** Tries every order of the cells. */
function isAlikeByForce(a, b) {
  const ports = new Set([...a.inputs, ...a.outputs]);
  const spell = (cells) => {
    const numbers = new Map();
    const number = (net) => (ports.has(net) ? net : (numbers.get(net) ?? numbers.set(net, numbers.size).get(net)));
    return cells.map(([type, ...nets]) => [type, ...nets.map(number)]).join(';');
  };
  const orders = (cells) =>
    cells.length === 0
      ? [[]]
      : cells.flatMap((cell, index) => orders(cells.toSpliced(index, 1)).map((rest) => [cell, ...rest]));
  const wanted = spell(a.cells);
  return orders(b.cells).some((cells) => spell(cells) === wanted);
}

const rings = (...lengths) => ({
  cells: lengths.flatMap((length, ring) =>
    count(length, (stage) => ['inv_1', `r${ring}_${stage}`, `r${ring}_${(stage + 1) % length}`]),
  ),
});

/** Each gate reads the outputs of those that are `near` and `far` further round. All look the same from close by. */
const circulant = (name, size, near, far) =>
  count(size, (at) => ['nand2_1', ...[near, far, 0].map((step) => `${name}${(at + step) % size}`)]);

describe('the verdict', () => {
  test('agrees with brute force on small designs, loops and all', () => {
    const verdicts = new Set();
    for (let seed = 1; seed <= 400; seed++) {
      const { below, pick } = dice(seed);
      const size = 2 + below(4);
      const nets = [...count(size, (cell) => `w${cell}`), ...(seed % 3 ? [] : ['in'])];
      const design = () => ({
        inputs: ['in'],
        outputs: [],
        cells: count(size, (cell) =>
          seed % 2 ? ['inv_1', pick(nets), `w${cell}`] : ['nand2_1', pick(nets), pick(nets), `w${cell}`],
        ),
      });
      const first = design();
      const second = seed % 5 ? design() : disguised(first, seed);
      const { verdict } = compare(first, second);
      expect(verdict, `seed ${seed}`).toBe(isAlikeByForce(first, second) ? 'alike' : 'different');
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(2);
  });

  test('ignores inner names and order', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const design = randomDesign(seed, 200);
      expect(compare(design, disguised(design, seed)).verdict).toBe('alike');
    }
  });

  test('tells rings apart that look the same from every stage', () => {
    expect(compare(rings(6, 3, 3), disguised(rings(3, 6, 3), 1)).verdict).toBe('alike');
    expect(compare(rings(6, 6), rings(6, 3, 3)).verdict).toBe('different');
  });

  test('takes back a wrong guess', () => {
    const [one, other] = [(name) => circulant(name, 13, 1, 3), (name) => circulant(name, 13, 1, 4)];
    const many = (make, prefix) => count(20, (index) => make(`${prefix}${index}_`)).flat();
    expect(
      compare({ cells: [...many(one, 'a'), ...many(other, 'b')] }, { cells: [...many(other, 'a'), ...many(one, 'b')] })
        .verdict,
    ).toBe('alike');
    expect(
      compare({ cells: [...many(one, 'a'), ...one('b')] }, { cells: [...many(one, 'a'), ...other('b')] }).verdict,
    ).toBe('different');
  });

  test('copes with a chain of 100,000 gates and with 10,000 twins', () => {
    const chain = { inputs: ['w0'], cells: count(100_000, (stage) => ['inv_1', `w${stage}`, `w${stage + 1}`]) };
    const twins = { inputs: ['in'], cells: count(10_000, (twin) => ['inv_1', 'in', `w${twin}`]) };
    for (const design of [chain, twins])
      expect(compare(design, { ...design, cells: design.cells.toReversed() }).verdict).toBe('alike');
  });

  test('does not count ports and nets that lead nowhere', () => {
    const design = { inputs: ['a'], cells: [['inv_1', 'a', 'unused']] };
    expect(compare(design, { inputs: ['a', 'VPWR'], cells: [['inv_1', 'a', undefined]] }).verdict).toBe('alike');
  });
});

describe('the first difference', () => {
  const cells = [
    ['inv_1', 'a', 'p'],
    ['xor2_1', 'a', 'b', 'q'],
    ['nand2_1', 'p', 'q', 'y'],
  ];
  const design = { inputs: ['a', 'b'], outputs: ['y'], cells };

  test.each([
    [
      'a port renamed',
      { outputs: ['z'], cells: cells.with(2, ['nand2_1', 'p', 'q', 'z']) },
      /In A, y is on pin Y of g2 .* In B, there is no port y/,
    ],
    [
      'a cell swapped',
      { cells: cells.with(2, ['nor2_1', 'p', 'q', 'y']) },
      /In A, net y, driven by g2 \(\w+nand2_1\).* In B, net y, driven by g2 \(\w+nor2_1\)/,
    ],
    ['pins crossed', { cells: cells.with(2, ['nand2_1', 'q', 'p', 'y']) }, /pin [AB] of g2/],
    [
      'a wire cut',
      { cells: cells.with(0, ['inv_1', undefined, 'p']) },
      /In A, net a, goes to pin A of g0 .* In B, net a, goes to no such pin/,
    ],
    [
      'a loose cell more',
      { cells: [...cells, ['buf_1', 'r', 's']] },
      /B has 1 cell like g3 \(\w+buf_1\), and A has none/,
    ],
  ])('%s', (_, change, message) => {
    expect(compare(design, { ...design, ...change }).difference.message).toMatch(message);
  });
});
