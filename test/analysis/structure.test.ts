import { describe, expect, test } from 'vitest';
import { impulseResponse } from '../../src-main/analysis/impulse';
import { cone } from '../../src-main/analysis/cone';
import { stateDiagram } from '../../src-main/analysis/registers/state-diagram';
import { findStructure } from '../../src-main/analysis/registers/structure';
import { longestShiftChain } from '../../src-main/analysis/shift-chains';
import { buildCircuit } from '../../src-main/circuit/build';
import { findClocking } from '../../src-main/circuit/clocking';
import { simulate } from '../../src-main/sim/simulate';
import { designOf, netsNamed } from '../support/designs';
import { blindGroups, groupingScore } from '../support/grouping-score';
import { lacksShared, shared } from '../support/outside';
import { randomNetlist, randomStimulus } from '../support/random-netlist';

/** A register `q` with an asynchronous reset to 0, and the next state `next`. */
const machine = (width, next) =>
  designOf(`module m(input clk, rst_n, en, sel, d, input [${width - 1}:0] word, output reg [${width - 1}:0] q);
    wire [${width - 1}:0] next = ${next};
    always @(posedge clk or negedge rst_n) if (!rst_n) q <= 0; else q <= next; endmodule`);

const bitsOf = (name, width) => Array.from({ length: width }, (_, bit) => `${name}[${bit}]`);

test.each([
  ['a plain shift', '{q[4:0], d}', 6],
  ['an enable and a synchronous clear', 'sel ? 0 : en ? {q[4:0], d} : q', 6],
  ['inverted stages', 'en ? ~{q[4:0], d} : q', 6],
  ['a scan input', 'sel ? {q[4:0], d} : word', 6],
  ['both directions', 'sel ? {q[4:0], d} : {d, q[5:1]}', 6],
  ['a ring', 'en ? {q[4:0], q[5]} : word', 6],
  ['a rare enable', 'word == 45 && en && sel ? {q[4:0], d} : q', 6],
  ['a counter', 'q + en', 0],
])('the shift chain of %s', async (_, next, length) => {
  const { netlist, clocking } = await machine(6, next);
  expect(longestShiftChain(buildCircuit(netlist, clocking, netsNamed(netlist, 'q')))).toHaveLength(length);
});

test('a registered reset is no stage of the chain that it clears', async () => {
  const { netlist, clocking } = await designOf(`module m(input clk, go, d, output reg [3:0] q);
    reg live; always @(posedge clk) begin live <= go; q <= live ? {q[2:0], d} : 0; end endmodule`);
  expect(longestShiftChain(buildCircuit(netlist, clocking, netsNamed(netlist, 'q')))).toHaveLength(4);
});

test('a flop that checks a chain is no stage of it', async () => {
  const { netlist, clocking } = await designOf(`module m(input clk, en, d, output reg hit); reg [15:0] q;
    always @(posedge clk) begin if (en) q <= {q, d}; hit <= q[15:8] + q[7:0] == 300; end endmodule`);
  expect(longestShiftChain(buildCircuit(netlist, clocking, netsNamed(netlist, 'hit')))).toHaveLength(16);
});

test('cones stop at flops unless told to go on', async () => {
  const { netlist } = await designOf(`module m(input clk, a, b, output y);
    not before (d, a); DFFPOSX1 f (.CLK(clk), .D(d), .Q(q)); and after (y, q, b); endmodule`);
  const names = (name, options?) => {
    const { cells, flops, inputs, outputs } = cone(netlist, netsNamed(netlist, name), options);
    return [
      ...[...cells, ...flops].map((cell) => netlist.cellNames[cell]),
      ...[...inputs, ...outputs].map((net) => netlist.netNames[net]),
    ].join(' ');
  };
  expect(names('y')).toBe('after f b y');
  expect(names('y', { throughFlops: true })).toBe('before after f clk a b y');
  expect(names('a', { fanout: true })).toBe('before f a');
  expect(names('a', { fanout: true, throughFlops: true })).toBe('before after f a y');
});

test.each([
  [8, 'en ? {q[6:0], d} : q', 'shift register', '8 stages'],
  [16, 'en ? {q[11:0], word[3:0]} : q', 'shift register', '4 bits at a time'],
  [4, 'en ? (q == 9 ? 0 : q + 1) : q', 'counter', 'from 0 to 9 and then starts again'],
  [3, 'sel ? 0 : en && q != 7 ? q + 1 : q', 'counter', 'from 0 to 7 and then stays'],
  [24, 'sel ? word : q - en', 'counter', 'down in binary'],
  [6, 'en ? (sel ? q + 1 : q - 1) : q', 'counter', 'up and down'],
  [5, 'en ? {q[3:0], q[4] ^ q[2] ^ d} : q', 'LFSR', 'repeats after 31 steps'],
  [8, "{q[6:0], d} ^ (q[7] ? 8'h1d : 0)", 'LFSR', 'repeats after 255 steps'],
  [1, 'q | en & d', 'sticky flag', 'stays 1'],
  [8, 'en ? word : q', 'register', '8 bits'],
  [8, 'en ? q + word : q', 'register', '8 bits'],
])('%i flops with the next state %s are one %s', async (width, next, kind, words) => {
  const groups = blindGroups((await machine(width, next)).netlist);
  expect(groups).toMatchObject([{ kind, bits: bitsOf('q', width), description: expect.stringContaining(words) }]);
});

test("the user's groups are kept, and the rest is grouped round them", async () => {
  const { netlist, clocking } = await machine(8, 'en ? {q[6:0], d} : q');
  const [{ flops }] = findStructure(netlist, clocking).groups;
  const { groups, edges } = findStructure(netlist, clocking, [{ name: 'head', flops: flops.slice(0, 3) }]);
  expect(groups).toMatchObject([
    { name: 'head', kind: 'shift register', flops: flops.slice(0, 3) },
    { name: 'shift0', flops: flops.slice(3) },
  ]);
  const port = netlist.ports.findIndex(({ name }) => name === 'en');
  expect(edges).toContainEqual({ from: { group: 0 }, to: { group: 1 }, role: 'data' });
  expect(edges).toContainEqual({ from: { port }, to: { group: 1 }, role: 'control' });
});

test('a state diagram has every transition, with its condition', async () => {
  const { netlist, clocking } = await machine(2, 'q == 0 ? en & !d : q == 1 ? 2 : 0');
  const flops = netsNamed(netlist, 'q').map((net) => netlist.drivers.items[netlist.drivers.start[net]]);
  const { transitions, isComplete } = stateDiagram(netlist, clocking, flops.reverse());
  const sorted = (condition) => condition.split(' ').sort().join(' ');
  expect(isComplete).toBe(true);
  expect(transitions.map(({ from, to, condition }) => `${from}>${to} ${sorted(condition)}`)).toEqual([
    '0>0 !en d ||',
    '0>1 !d && en',
    '1>2 ',
    '2>0 ',
  ]);
});

test('the impulse response is what flipping each bit in the simulator gives', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const netlist = randomNetlist(seed, { storage: 8, gates: 20 });
    const clocking = findClocking(netlist, { clock: 'clk', reset: 'rst_n=0' });
    const stimulus = {
      ...randomStimulus(seed, clocking, 16),
      powerUp: new Map(netlist.cellNames.map((_, cell) => [cell, 0])),
    };
    const nets = netsNamed(netlist, 'out');
    const groups = nets.map((net) => ({ name: '', flops: [netlist.drivers.items[netlist.drivers.start[net]]] }));
    const response = impulseResponse(netlist, clocking, {
      stimulus,
      inputs: clocking.freeInputs,
      from: 1,
      to: 14,
      groups,
    });
    const unflipped = simulate(netlist, clocking, stimulus, nets);
    const runs = Array.from({ length: response.flipCount }, (_, flip) => {
      const inputs = stimulus.inputs.map((bit, at) => bit ^ Number(at === clocking.freeInputs.length + flip));
      return simulate(netlist, clocking, { ...stimulus, inputs }, nets);
    });
    const noticed = (net, from) =>
      runs.flatMap((run, flip) =>
        run.get(net).slice(from).join() === unflipped.get(net).slice(from).join() ? [] : flip,
      );
    expect(response.groups).toMatchObject(nets.map((net) => ({ lasting: noticed(net, 15), ever: noticed(net, 0) })));
  }
});

describe.skipIf(lacksShared)('with names stripped and cells shuffled', () => {
  const groupsOf = async (file) => blindGroups((await designOf(shared('corpus', file))).netlist);

  test("the warm-up's registers come back in order", async () => {
    const groups = await groupsOf('puzzle/warmup/01_netlist.v');
    expect(groups.map(({ bits }) => bits).sort()).toEqual([bitsOf('a_reg', 8), bitsOf('b_reg', 8)]);
  });

  test("the puzzle's parts come back", async () => {
    const parts = (await groupsOf('puzzle/puzzle.v')).map(
      ({ flops, kind, description }) => `${flops.length} ${kind}: ${description}`,
    );
    expect(parts.slice(0, 4).sort()).toEqual([
      '12 shift register: Shifts 1 bit at a time through 12 stages.',
      expect.stringMatching(/^8 LFSR: .*255 steps/),
      '8 counter: Counts from 0 to 255 and then starts again.',
      '9 counter: Steps through 122 states and then stays.',
    ]);
  });

  test.each([
    ['sky130_uart', 0.88],
    ['sky130_tinyqv', 0.83],
  ])('%s is grouped much as its designer named it', { timeout: 60_000 }, async (name, least) => {
    expect(groupingScore(await groupsOf(`tapeout/${name}/netlist.v.gz`)).f1).toBeGreaterThan(least);
  });
});

test.skipIf(lacksShared)("the puzzle's regions and columns show in its impulse response", async () => {
  const { netlist, clocking } = await designOf(shared('corpus/puzzle/puzzle.v'));
  const [enable] = netsNamed(netlist, 'enable');
  const inputs = Uint8Array.from({ length: 2 * 122 }, (_, at) => Number(clocking.freeInputs[at % 2] === enable));
  const { groups } = findStructure(netlist, clocking);
  const request = { stimulus: { cycleCount: 122, inputs }, inputs: netsNamed(netlist, 'I'), from: 0, to: 120, groups };
  const [regions, columns] = impulseResponse(netlist, clocking, request).partitions;
  expect([regions.title, columns.title]).toEqual(['11 irregular regions', '11 columns, with bits 11 apart']);
  // On an 11 by 11 board each region is in one piece.
  const pieces = regions.partOf.map((_, cell) => cell);
  for (let pass = 0; pass < 121; pass++) {
    pieces.forEach((_, cell) => {
      for (const next of [cell % 11 < 10 ? cell + 1 : -1, cell + 11]) {
        if (regions.partOf[next] === regions.partOf[cell])
          pieces[cell] = pieces[next] = Math.min(pieces[cell], pieces[next]);
      }
    });
  }
  expect(new Set(pieces).size).toBe(11);
});
