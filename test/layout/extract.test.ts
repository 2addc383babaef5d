import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readGds } from '../../src-main/formats/gds';
import sky130Process from '../../src-main/layout/processes/sky130.json';
import { compareNetlists } from '../../src-main/netlist/compare';
import { DIFFUSION, LI1, LICON, MCON, metal, POLY, square } from './generator/cell-shapes';
import { drawLayout } from './generator/draw';
import { array, box, boxElement, label, library, path, polygon, reference, structure } from './generator/gds-writer';
import { extracted, netlistOf, portsOf, randomDesign, request, wiringOf } from './support';

const INV = 'sky130_fd_sc_hd__inv_1';
const [MET1, MET2, VIA, LI1_LABEL, MET1_LABEL] = [metal(0), metal(1), metal(0, 44), [67, 5], metal(0, 5)];

/** 1000 square, with A at (200, 500) and Y at (800, 500). A is an L, and has a second piece that only poly reaches. */
const inverterShapes = [
  box([236, 0], 0, 0, 1000, 1000),
  box(DIFFUSION, 100, 150, 900, 250),
  polygon(LI1, [150, 450, 250, 450, 250, 700, 550, 700, 550, 800, 150, 800]),
  box(POLY, 170, 200, 230, 600),
  square(LICON, 200, 500, 20),
  square(LI1, 200, 300, 50),
  square(LICON, 200, 300, 20),
  square(LI1, 800, 500, 50),
  box(LI1, 100, 0, 900, 60),
  box(LI1, 100, 940, 900, 1000),
];
const inverterLabels = [
  [200, 500, 'A'],
  [800, 500, 'Y'],
  [500, 30, 'VGND'],
  [500, 970, 'VPWR'],
].map((at) => label(LI1_LABEL, ...at));
const inverter = (name = INV) => structure(name, [...inverterShapes, ...inverterLabels]);
const tap = structure('tap', [square(MCON, 0, 0, 20), square(MET1, 0, 0, 30)]);
const taps = (...points) => points.map(([x, y]) => reference('tap', x, y));
const port = (name, x, y) => [...taps([x, y]), label(MET1_LABEL, x, y, name)];
const chip = (elements, cells = [inverter()]) => library([...cells, tap, structure('chip', elements)]);

/** Two inverters, from `in` to `out`. `between` may join the tap at (800, 500) to the one at (3200, 500). */
const pair = (between, cells?) =>
  chip(
    [
      reference(INV, 0, 0),
      reference(INV, 3000, 0),
      ...port('in', 200, 500),
      ...port('out', 3800, 500),
      ...taps([800, 500], [3200, 500]),
      ...between,
    ],
    cells,
  );
const wire = path(MET1, 40, [800, 500, 3200, 500]);
const JOINED = ['u0: A=in Y=n0', 'u1: A=n0 Y=out'];
const [left, right] = [box(MET1, 800, 480, 2000, 520), box(MET1, 2400, 480, 3200, 520)];
const kinds = ({ problems }) => problems.map(({ kind }) => kind);

describe('what conducts', () => {
  test.each([
    ['a flush path', [wire], true],
    ['a BOX element', [boxElement(MET1, 800, 480, 3200, 520)], true],
    ['a path with corners', [path(MET1, 40, [800, 500, 800, 2000, 3200, 2000, 3200, 2000, 3200, 500])], true],
    ['a path at 45 degrees', [path(MET1, 40, [800, 500, 2000, 1700, 3200, 500])], true],
    ['flush ends that stop short', [left, right, path(MET1, 40, [2020, 500, 2380, 500])], false],
    ['half-width ends', [left, right, path(MET1, 40, [2020, 500, 2380, 500], { ends: 2 })], true],
    ['half-width ends that stop short', [left, right, path(MET1, 40, [2021, 500, 2380, 500], { ends: 2 })], false],
    ['round ends', [left, right, path(MET1, 40, [2015, 500, 2385, 500], { ends: 1 })], true],
    [
      'round ends where a square one would reach',
      [left, right, path(MET1, 40, [2017, 537, 2200, 537, 2200, 500, 2400, 500], { ends: 1 })],
      false,
    ],
    [
      'a type-4 path whose width comes last',
      [left, right, path(MET1, 40, [2100, 530, 2350, 530], { ends: 4, before: 100, after: 50, isWidthLast: true })],
      true,
    ],
    [
      'a type-4 path that stops short',
      [left, right, path(MET1, 40, [2100, 530, 2350, 530], { ends: 4, before: 99, after: 50, isWidthLast: true })],
      false,
    ],
    ['a type-4 path that is drawn back', [path(MET1, 40, [800, 500, 3200, 500], { ends: 4, before: -31 })], false],
    ['boxes that share only an edge', [left, right, box(MET1, 2000, 519, 2400, 600)], true],
    ['boxes that share only a corner', [left, right, box(MET1, 2000, 520, 2500, 600)], false],
    [
      'a slanted shape whose extent alone reaches',
      [left, right, polygon(MET1, [1900, 700, 2500, 700, 2500, 500])],
      false,
    ],
    [
      'a bridge on the next metal',
      [left, right, box(MET2, 1900, 480, 2500, 520), square(VIA, 1950, 500, 10), square(VIA, 2450, 500, 10)],
      true,
    ],
    ['a bridge with no vias', [left, right, box(MET2, 1900, 480, 2500, 520)], false],
    [
      'a via that only abuts',
      [left, right, box(MET2, 1900, 480, 2500, 520), square(VIA, 2010, 500, 10), square(VIA, 2450, 500, 10)],
      false,
    ],
    [
      'stacked cuts with no metal between them',
      [
        square(MCON, 200, 300, 20),
        square(VIA, 200, 300, 20),
        path(MET2, 40, [200, 300, 3200, 300, 3200, 500], { ends: 2 }),
        square(VIA, 3200, 500, 10),
      ],
      false,
    ],
    [
      'a poly wire between cells',
      [box(LI1, 800, 480, 1500, 520), square(LICON, 1450, 500, 10), box(POLY, 1400, 480, 3200, 520)],
      true,
    ],
    ['diffusion', [left, right, box(LI1, 800, 480, 1500, 520), square(LICON, 1450, 500, 10)], false],
  ])('%s', async (_, between, isJoined) => {
    expect(wiringOf(await extracted(pair(between)))).toEqual(isJoined ? JOINED : [JOINED[0], 'u1: A=n1_A Y=out']);
  });

  test('an L-shaped pin is reached on its arm, and not in its crook', async () => {
    const at = async (x, y) =>
      wiringOf(await extracted(chip([reference(INV, 0, 0), ...port('in', x, y), ...port('out', 800, 500)])));
    expect(await at(500, 750)).toEqual(['u0: A=in Y=out']);
    expect(await at(450, 550)).toEqual(['u0: A=n0_A Y=out']);
  });

  test('a net that is routed through the gate of a pin stays whole', async () => {
    const through = [...taps([200, 300], [3200, 300]), path(MET1, 40, [200, 300, 3200, 300])];
    expect(wiringOf(await extracted(pair(through)))).toEqual(['u0: A=in Y=n0', 'u1: A=in Y=out']);
  });

  test('a resistor mark cuts the poly', async () => {
    const marked = structure(INV, [...inverterShapes, ...inverterLabels, box([66, 15], 100, 380, 300, 400)]);
    const through = [...taps([200, 300], [3200, 300]), path(MET1, 40, [200, 300, 3200, 300])];
    expect(wiringOf(await extracted(pair(through, [marked])))[1]).toBe('u1: A=n1_A Y=out');
  });
});

describe('placements', () => {
  test('a rotated array', async () => {
    const cells = array(INV, 1000, 0, { columns: 3, rows: 2, column: [0, 2000], row: [-5000, 0], degrees: 90 });
    const chains = [500, -4500].flatMap((x, row) => [
      ...port(`in[${row}]`, x, 200),
      ...port(`out[${row}]`, x, 4800),
      ...[800, 2800].flatMap((y) => [...taps([x, y], [x, y + 1400]), path(MET1, 40, [x, y, x, y + 1400])]),
    ]);
    const netlist = await extracted(chip([cells, ...chains]));
    expect(wiringOf(netlist)).toEqual([
      'u0: A=in[1] Y=n0',
      'u1: A=in[0] Y=n1',
      'u2: A=n0 Y=n2',
      'u3: A=n1 Y=n3',
      'u4: A=n2 Y=out[1]',
      'u5: A=n3 Y=out[0]',
    ]);
    expect(portsOf(netlist)).toEqual(['input in[1:0]', 'output out[1:0]']);
  });

  test.each([
    [{ isMirrored: true }, [200, -500], [800, -500]],
    [{ isMirrored: true, degrees: 90 }, [500, 200], [500, 800]],
    [{ degrees: -90, magnification: 2.5 }, [1250, -500], [1250, -2000]],
    [{ degrees: 45 }, [-212, 495], [212, 919]],
  ])('a reference with %o', async (options, input, output) => {
    const netlist = await extracted(
      chip([reference(INV, 0, 0, options), ...port('in', ...input), ...port('out', ...output)]),
    );
    expect(wiringOf(netlist)).toEqual(['u0: A=in Y=out']);
  });

  test('blocks inside blocks, with the names of instances and wires', async () => {
    const inner = [
      reference(INV, 0, 0, { name: 'first' }),
      reference(INV, 3000, 0, { name: 'second' }),
      ...taps([800, 500], [3200, 500]),
    ];
    const block = structure('block', [...inner, box(MET1, 800, 480, 3200, 520, 'middle')]);
    const bytes = chip(
      [
        reference('block', 0, 0, { degrees: 180, name: 'core' }),
        ...port('in', -200, -500),
        ...port('out', -3800, -500),
      ],
      [inverter(), block],
    );
    const { netlist, tops } = await readGds(request('chip.gds', bytes));
    expect(wiringOf(netlist)).toEqual(['core.second: A=core.middle Y=out', 'core.first: A=in Y=core.middle']);
    expect(tops).toEqual(['chip', 'block']);
    await expect(extracted(bytes, { top: 'blok' })).rejects.toThrow('Did you mean block?');
  });

  test('cells that a merge renamed', async () => {
    const name = `AB_${INV}$1`;
    expect(
      wiringOf(
        await extracted(
          chip([reference(name, 0, 0), ...port('in', 200, 500), ...port('out', 800, 500)], [inverter(name)]),
        ),
      ),
    ).toEqual(['u0: A=in Y=out']);
  });

  test('random designs come back as they were drawn', async () => {
    for (let seed = 1; seed <= 6; seed++) {
      const netlist = netlistOf(randomDesign(seed, 25));
      const read = await extracted(drawLayout(netlist, seed));
      expect(compareNetlists([netlist, read], ['drawn', 'read'])).toEqual({ verdict: 'alike' });
      expect(read.problems).toEqual([]);
    }
  });
});

describe('ports', () => {
  test('where every net is labelled, the labels on pin shapes are the ports', async () => {
    const pins = [square(metal(0, 16), 200, 500, 30), square(metal(0, 16), 3800, 500, 30)];
    const netlist = await extracted(pair([wire, label(MET1_LABEL, 2000, 500, 'inner'), ...pins]));
    expect(portsOf(netlist)).toEqual(['input in', 'output out']);
    expect(wiringOf(netlist)[0]).toBe('u0: A=in Y=inner');
  });

  test('where the labels were stripped, the pin shapes are', async () => {
    const places = [
      [800, 500],
      [200, 500],
      [500, 30],
    ];
    const netlist = await extracted(
      chip([reference(INV, 0, 0), ...taps(...places), ...places.map(([x, y]) => square(metal(0, 16), x, y, 30))]),
    );
    expect(portsOf(netlist)).toEqual(['input pad0', 'output pad1']);
  });

  test('a label that is cut off from everything is no free input, unless it is named as one', async () => {
    const loose = ['success', 'ena'].flatMap((name, index) => port(name, 9000, 1000 * index));
    const netlist = await extracted(pair([wire, ...loose]));
    expect(portsOf(netlist)).toEqual(['input ena', 'input in', 'output out', 'output success']);
    expect(netlist.problems).toMatchObject([{ kind: 'undriven', place: [9, 0] }]);
  });

  test('a feed-through has one input, and an output can be tied to a supply', async () => {
    const netlist = await extracted(
      pair([wire, label(MET1_LABEL, 200, 500, 'echo_out'), ...port('low', 500, 30), ...port('vssd1', 300, 30)]),
    );
    expect(portsOf(netlist)).toEqual(['input in', 'output echo_out', 'output low', 'output out']);
    expect(netlist.ports.map(({ nets }) => netlist.netNames[nets[0]])).toEqual(['in', 'in', "1'b0", 'out']);
  });

  test.each(['<img src=x>', '__proto__', '$end', 'a"b\nc', 'n0', 'x[999999999]'])(
    'the name %j stays as it is',
    async (name) => {
      const netlist = await extracted(
        chip([reference(INV, 0, 0, { name }), ...port(name, 200, 500), ...taps([800, 500])]),
      );
      expect(netlist.netNames).toContain(name);
      expect(new Set([...netlist.netNames, ...netlist.cellNames]).size).toBe(netlist.netNames.length + 1);
    },
  );
});

describe('the health report', () => {
  test('an open pin', async () => {
    const { problems } = await extracted(pair([]));
    expect(problems).toMatchObject([
      { kind: 'open-pin', cells: [1], place: [3.2, 0.5], message: expect.stringContaining('Pin A of u1') },
    ]);
  });

  test('a corner that nearly connects', async () => {
    const netlist = await extracted(pair([left, right, box(MET1, 2000, 520, 2500, 600)]));
    expect(netlist.problems).toMatchObject([{ kind: 'open-pin' }, { kind: 'near-contact', place: [2, 0.52] }]);
  });

  test('an undriven net, and one with two drivers', async () => {
    const crossed = [
      ...taps([200, 300], [3200, 300]),
      path(MET1, 40, [200, 300, 3200, 300]),
      path(MET1, 40, [800, 500, 3800, 500]),
    ];
    const netlist = await extracted(
      chip([reference(INV, 0, 0), reference(INV, 3000, 0), ...taps([800, 500]), ...port('out', 3800, 500), ...crossed]),
    );
    expect(kinds(netlist)).toEqual(['several-drivers', 'undriven']);
    expect(netlist.problems.every(({ place }) => place)).toBe(true);
  });

  test('a pin on a supply, and the supplies on each other', async () => {
    const toRail = (y) => [...taps([3200, y]), path(MET1, 40, [3200, 500, 3200, y])];
    const tied = await extracted(pair(toRail(970)));
    expect(wiringOf(tied)[1]).toBe("u1: A=1'b1 Y=out");
    expect(tied.problems).toMatchObject([
      { kind: 'supply-short', message: 'Pin A of u1 is shorted to power. It reads as 1.' },
    ]);
    const shorted = await extracted(pair([...toRail(970), ...toRail(30)]));
    expect(wiringOf(shorted)[1]).toBe("u1: A=1'bx Y=out");
    expect(shorted.problems[0]).toMatchObject({
      message: expect.stringContaining('Power and ground'),
      place: [3.5, 0.5],
    });
  });

  test('an unknown cell, whose port is not taken for an input', async () => {
    const strange = [reference('sky130_fd_sc_hd__ivn_1', 6000, 0), ...port('done', 6800, 500)];
    const netlist = await extracted(pair([wire, ...strange], [inverter(), inverter('sky130_fd_sc_hd__ivn_1')]));
    expect(netlist.problems).toMatchObject([
      { kind: 'unknown-cell', place: [6.5, 0.5], message: expect.stringContaining('Did you mean') },
    ]);
    expect(portsOf(netlist)).toContain('output done');
  });

  test('transistors outside of any cell', async () => {
    expect(
      kinds(await extracted(pair([wire, box(POLY, 9000, 0, 9100, 500), box(DIFFUSION, 8900, 100, 9200, 200)]))),
    ).toEqual(['unknown-cell']);
  });
});

describe('a layout that cannot be extracted says why', () => {
  const nested = (count, copies) =>
    Array.from({ length: count }, (_, level) =>
      structure(`level${level}`, copies(level === 0 ? INV : `level${level - 1}`)),
    );
  const lattice = (size, step) => ({ columns: size, rows: size, column: [step, 0], row: [0, step] });

  test.each([
    ['flattened', chip([...inverterShapes, ...port('in', 200, 500)], []), 'is flattened'],
    ['cell names stripped', chip([reference('cell_7', 0, 0)], [inverter('cell_7')]), 'cell names were stripped'],
    [
      'another library',
      chip([reference('sky130_xx__inv', 0, 0)], [inverter('sky130_xx__inv')]),
      'Add their Liberty file',
    ],
    ['pin labels stripped', pair([wire], [structure(INV, inverterShapes)]), 'has no label on a conductor for A and Y'],
    ['port labels stripped', chip([reference(INV, 0, 0)]), 'port names of chip were stripped'],
    ['cells left out', pair([wire], []), `places ${INV}, but does not hold`],
    ['a cell library', library([inverter()]), 'library of cells'],
    [
      'unknown process',
      library([structure('chip', [box([200, 1], 0, 0, 9, 9)])]),
      'unknown process: its layers (200/1)',
    ],
    [
      'a cell that refers to itself',
      chip([reference(INV, 0, 0), reference('chip', 5, 5)]),
      'Cell chip refers to itself',
    ],
    [
      'a longer circle',
      chip([reference('other', 0, 0)], [structure('other', [reference('chip', 0, 0)])]),
      'Cell other refers to itself, through chip',
    ],
    ['not GDSII', Buffer.from('version https://git-lfs'), 'not a GDSII file'],
    ['too large an array', chip([array(INV, 0, 0, lattice(30_000, 1000))]), 'elements in expanded arrays'],
    [
      'arrays of arrays',
      library([inverter(), ...nested(9, (cell) => [array(cell, 0, 0, lattice(100, 10))])]),
      'elements in expanded arrays',
    ],
    ['too deep', library([inverter(), ...nested(20_000, (cell) => [reference(cell, 0, 0)])]), 'levels of nesting'],
    ['a pile on one spot', pair([array('tap', 0, 0, lattice(300, 0))]), 'pile of shapes'],
  ])('%s', async (_, bytes, message) => {
    await expect(extracted(bytes)).rejects.toMatchObject({
      message: expect.stringContaining(message),
      position: { file: 'chip.gds' },
    });
  });

  test('a file that is cut off anywhere', async () => {
    const bytes = pair([wire]);
    for (let length = 0; length < bytes.length; length += 7) {
      await expect(extracted(bytes.subarray(0, length))).rejects.toMatchObject({
        message: expect.stringContaining('cut short'),
        position: { offset: expect.any(Number) },
      });
    }
  });
});

describe("a user's own process", () => {
  const withProcess = (bytes, process) => {
    const file = join(mkdtempSync(join(tmpdir(), 'unroll-')), 'process.json');
    writeFileSync(file, `\ufeff${JSON.stringify(process)}`);
    return extracted(bytes, { extraFiles: [file] });
  };

  test('comes before the built-in ones', async () => {
    const stack = sky130Process.stack.map((layer) =>
      layer.name === 'met1' ? { ...layer, shapes: ['68/20', '200/7'] } : layer,
    );
    const bytes = pair([box([200, 7], 800, 480, 3200, 520)]);
    expect(wiringOf(await extracted(bytes))).not.toEqual(JOINED);
    expect(wiringOf(await withProcess(bytes, { ...sky130Process, stack }))).toEqual(JOINED);
  });

  test('can have its cells defined in Verilog', async () => {
    const file = join(mkdtempSync(join(tmpdir(), 'unroll-')), 'cells.v');
    writeFileSync(file, 'module own_inv(input A, output Y); assign Y = ~A; endmodule');
    const bytes = chip(
      [reference('own_inv', 0, 0), ...port('in', 200, 500), ...port('out', 800, 500)],
      [inverter('own_inv')],
    );
    expect(wiringOf(await extracted(bytes, { extraFiles: [file] }))).toEqual(['u0: A=in Y=out']);
  });

  test('is checked', async () => {
    const stack = [{ name: 'poly', shapes: ['66:20'] }];
    await expect(withProcess(pair([]), { ...sky130Process, stack })).rejects.toThrow(
      'At stack.0.shapes.0: Write a layer as',
    );
  });
});
