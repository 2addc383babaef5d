import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runUnroll } from '../support/command';
import { lacksShared, shared } from '../support/outside';

const cwd = mkdtempSync(path.join(tmpdir(), 'unroll-sim-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const vault = path.resolve('resources/examples/vault.v');

function json(...args) {
  const { stdout, status } = runUnroll([...args, '--json'], { cwd });
  return { ...JSON.parse(stdout), status };
}

const answer = (...args) => json('sim', vault, '--stimulus', 'answer.vcd', '--goal', 'success', ...args);
const textOf = (words) => String.fromCharCode(...words.map((word) => parseInt(word, 2))).replaceAll('\0', '');

let solved;
beforeAll(() => void (solved = json('solve', vault, '--goal', 'success', '--vcd', 'answer.vcd')));

test("a solve's waveform replays to the same signals", () => {
  expect(answer()).toMatchObject({ status: 0, mismatches: 0, unchecked: 0, goalCycle: 156, signals: solved.signals });
});

test('a wrong recording is a mismatch', () => {
  writeFileSync(
    path.join(cwd, 'wrong.vcd'),
    readFileSync(path.join(cwd, 'answer.vcd'), 'utf8').replace('b01001111', 'b01001110'),
  );
  expect(json('sim', vault, '--stimulus', 'wrong.vcd')).toMatchObject({
    mismatches: 1,
    firstMismatches: [{ signal: 'message', cycle: 156, simulated: '01001111', recorded: '01001110' }],
  });
  expect(json('compare', 'answer.vcd', 'wrong.vcd')).toMatchObject({
    status: 1,
    differences: 1,
    differingSignals: ['message'],
  });
});

test('a flipped bit changes the message, and shows in a comparison', () => {
  const { signals, goalCycle, firstDifferences, status } = answer('--flip', 'key@17', '--against', 'answer.vcd');
  expect([textOf(signals.message), goalCycle, status]).toEqual(['STILL LIT', null, 0]);
  expect(firstDifferences[0]).toMatchObject({ signal: 'key', cycle: 17 });
});

test('a forced trace says so', () => {
  expect(answer('--force', 'success=1@3..4')).toMatchObject({
    goalCycle: 3,
    isForced: true,
    notes: expect.arrayContaining(['success is forced to 1 in cycles 3..4.']),
  });
});

test('set bits are kept while the rest is solved', () => {
  const held = json('sim', vault, '--cycles', '8', '--set', 'key=0@0..3', '--solve-rest', '--goal', 'key');
  expect(held).toMatchObject({ verdict: 'reached', cycle: 4 });
  expect(held.stimulus.key.join('')).toMatch(/^00001/);
  expect(answer('--flip', 'key@65', '--solve-rest')).toMatchObject({
    verdict: expect.stringMatching(/^(not-|unreach)/),
    status: 1,
  });
});

test("a project's names work in goals, and are written into the netlist", () => {
  const [lock, project] = ['lock.v', 'lock.unroll'].map((name) => path.resolve('test/fixtures/project-format-1', name));
  expect(json('solve', lock, '--names', project, '--goal', 'history == 3')).toMatchObject({ cycle: 2 });
  json('convert', lock, '--names', project, '-o', 'named.v');
  expect(readFileSync(path.join(cwd, 'named.v'), 'utf8')).toContain('.Q(history[1])');
  expect(json('info', vault, '--names', project).error.message).toContain('lacks the nets of history');
});

test.each([
  [['--cycles', '4', '--set', 'enabel=1'], 'There is no signal enabel. Did you mean enable?'],
  [['--cycles', '4', '--set', 'key=1@9'], 'Run for longer with --cycles 10.'],
  [['--cycles', '4', '--set', 'success=1'], 'Force it instead.'],
  [['--stimulus', 'answer.vcd', '--vcd', 'answer.vcd'], 'would be lost'],
  [[], 'Name a waveform with --stimulus'],
])('sim %j is refused', (args, message) => {
  const { status, stderr } = runUnroll(['sim', vault, ...args], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test.skipIf(lacksShared)("the puzzle's example gives its pattern, and its impulse response the regions", () => {
  const [puzzle, example] = ['puzzle.v', 'example_inputs.vcd'].map((name) => shared('corpus/puzzle', name));
  const { pattern, impulse } = json('sim', puzzle, '--stimulus', example, '--impulse');
  expect(pattern).toEqual(['!enable@0', 'enable@1..121', '!enable@122..152']);
  expect([impulse.width, impulse.partitions[0].title]).toEqual([11, '11 irregular regions']);
  expect(json('solve', puzzle, '--goal', 'success', '--pattern', example)).toMatchObject({
    verdict: 'reached',
    cycle: 123,
  });
});
