import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findClocking } from '../../src-main/circuit/clocking';
import { parseExpression } from '../../src-main/expression/parse';
import { scopeOf } from '../../src-main/expression/scope';
import { parseAiger } from '../../src-main/formats/aiger/parse';
import { writeAsciiAiger, writeBinaryAiger } from '../../src-main/formats/aiger/write';
import { solve } from '../../src-main/solve/solve';
import { writeWitness } from '../../src-main/trace/witness';
import { lacks, lacksShared, shared } from '../support/outside';
import { ASCII_AIGER } from './samples';
import { abc, behaviour, converted, load, read, refusal, scratch, yosys } from './support';

async function witnessOf(netlist, query = {}) {
  const design = { netlist, clocking: findClocking(netlist) };
  return writeWitness(design, await solve(design, query, {}));
}

test('gives symbols, reset values, properties and constraints', async () => {
  const netlist = await read('counter.aag', ASCII_AIGER);
  expect(netlist.conventions).toMatchObject({ goals: ['full'], assumptions: ['c0'], powerUp: 'any', hasNoReset: true });
  expect(scopeOf(netlist).find('count').range).toEqual({ left: 1, right: 0 });
  expect([...netlist.cellInitial.subarray(0, 3)]).toEqual([0, 0, 2]);
  expect(behaviour(netlist, { cycles: 6, inputs: { enable: '101110', stop: '000001' } })).toEqual({
    full: '000010',
    c0: '111110',
  });
});

test('takes outputs as the properties when there are no bad states, whatever their names', async () => {
  const netlist = await read(
    'a.aag',
    'aag 1 1 0 5 0\n2\n2\n3\n1\n0\n2\ni0 clock\no0 <a>\no1 clock\no2 $o[0]\no3 $o[1]\no4 7\n',
  );
  const scope = scopeOf(netlist);
  const nets = netlist.conventions.goals.map((goal) =>
    parseExpression(goal, scope).nets.map((net) => netlist.netNames[net]),
  );
  expect(nets).toEqual([['<a>'], ['clock_2'], [], [], ['7']]);
});

test.each([
  ['aag 1 1 0 1 0\n2\n', /^a.aag:3:1: The file ends before an output/],
  ['aag 2 1 0 1 0\n2\n4\n', /^a.aag:3:1: Literal 4 is no input/],
  ['aag 2 2 0 0 0\n2\n2\n', /^a.aag:3:2: Literal 2 is defined twice/],
  ['aag 1 0 1 0 0\n2 2 3\n', /reset value is 0, 1 or its own literal/],
  ['aag 1 1 0 0 0 0 0 1\n2\n1\n2\n', /^a.aag:1:1: This file has only justice properties/],
  ['aig 3 2 0 1 1\n6\n\x02', /^a.aag: byte 17: The file ends in AND gate 1/],
])('refuses %j', async (text, message) => {
  expect(await refusal(read('a.aag', text))).toMatch(message);
});

test.skipIf(lacksShared)('the smaller competition files come back whole from both forms', () => {
  const files = readdirSync(shared('corpus/aiger')).filter((name) => name.endsWith('.aig'));
  for (const bytes of files
    .map((name) => readFileSync(shared('corpus/aiger', name)))
    .filter(({ length }) => length < 12_000)) {
    const model = parseAiger('a', bytes);
    for (const write of [writeAsciiAiger, writeBinaryAiger]) {
      expect(parseAiger('b', Buffer.from(write({ transitionSystem: () => model })))).toEqual(model);
    }
  }
});

test('properties and constraints survive conversion', async () => {
  const netlist = await read('counter.aag', ASCII_AIGER);
  const again = await load(await converted(netlist, 'again.aig'));
  expect(again.conventions).toMatchObject({ goals: ['full'], assumptions: ['c0'] });
  expect(behaviour(again)).toEqual(behaviour(netlist));
  expect(await refusal(converted(netlist, 'a.aig', { assumptions: ['enable@3'] }))).toMatch(/holds in every cycle/);
});

test('a witness gives the verdict, the property, the latches and the inputs', async () => {
  const netlist = await read('counter.aag', ASCII_AIGER);
  expect(await witnessOf(netlist)).toMatch(/^1\nb0\n00[01]\n10\n10\n10\n[01]0\n\.\n$/);
  expect(await witnessOf(netlist, { bound: 2 })).toMatch(/^[02]\nb0\n\.\n$/);
  expect(await witnessOf(await read('a.aag', 'aag 1 0 1 0 0 1\n2 2\n2\n'))).toBe('0\nb0\n.\n');
  expect(await witnessOf(await read('a.aag', 'aag 1 0 1 0 0 2\n2 2 2\n0\n2\n'))).toBe('1\nb1\n1\n\n.\n');
});

test.skipIf(lacks('yosys'))('Yosys replays a witness to the bad state', async () => {
  const source = `module lock (input clk, input [1:0] key); reg [3:0] seen; reg [1:0] age = 0;
    always @(posedge clk) begin seen <= {seen[2:0], key[1] & !key[0]}; age <= age + 1; end
    always @* assert (!(seen == 4'b1011 && age == 3)); endmodule`;
  const prepare = `read_verilog -formal ${scratch('lock.v', source)}; prep; chformal -lower`;
  yosys(`${prepare}; techmap; dffunmap; aigmap; opt_clean; write_aiger -map lock.map lock.aig`);
  scratch('lock.aiw', await witnessOf(await load(scratch('lock.aig'))));
  expect(() => yosys(`${prepare}; sim -clock clk -r lock.aiw -map lock.map -assert`)).toThrow(/Assert.*failed/);
});

test.skipIf(lacks('yosys-abc'))('ABC finds the warm-up goal in the cycle that we do', async () => {
  const netlist = await load(shared('corpus/puzzle/warmup/01_netlist.v'));
  const file = await converted({ ...netlist, cellInitial: netlist.cellInitial.map(() => 0) }, 'warmup.aig', {
    goal: 'S',
  });
  expect(abc(`read ${file}; bmc3 -F 20`)).toMatch(/asserted in frame 8\b/);
});
