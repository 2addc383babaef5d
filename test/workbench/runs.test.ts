import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { write } from '../e2e/designs';
import { startSession, testFolder } from './session';

const ECHO = `module echo(input [23:0] a, output [23:0] y, output odd);
  assign y = a;
  xor (odd, ${Array.from({ length: 24 }, (_, bit) => `a[${bit}]`).join(', ')});
endmodule`;

test.each([
  [{ kind: 'solve', query: { goal: 'odd', solutionLimit: 100_000 } }, /more solutions/],
  [{ kind: 'messages', query: { bus: 'y', from: 0, length: 1, limit: 100_000 } }, /more messages/],
])('a list that is stopped keeps what it has found: %j', async (question, activity) => {
  const folder = testFolder();
  const { open, call, state } = startSession();
  await open(write(folder, 'echo.v', ECHO));
  const run = await call('solve.start', question);
  await vi.waitFor(() => expect(state.progress.get(run)?.activity).toMatch(activity), { timeout: 20_000 });
  await call('solve.stop', { run });
  const { answer } = await vi.waitUntil(() => state.runs[0].answer && state.runs[0], { timeout: 20_000 });
  expect(answer).toMatchObject({ complete: false, notes: ['You stopped this run.'] });
  expect(answer.solutions.length).toBeGreaterThan(1);
  expect(readdirSync(`${folder}/state`).filter((name) => name.startsWith('stop'))).toEqual([]);
});
