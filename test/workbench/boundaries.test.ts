import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { LOCK, write } from '../e2e/designs';
import { builtCommand, startServer } from '../e2e/hosts';
import { startSession, testFolder } from './session';

test('the browser host refuses a wrong token, Host or Origin', async () => {
  const { address, stop } = await startServer({ stateFolder: testFolder() });
  onTestFinished(stop);
  const { origin, hostname, port, search } = new URL(address);
  expect(hostname).toBe('127.0.0.1');
  const statusOf = async (target, headers = {}) =>
    (await once(get({ hostname, port, path: target, headers }), 'response'))[0].resume().statusCode;
  const connects = (query, headers) => {
    const socket = new WebSocket(`ws://${hostname}:${port}/${query}`, { headers });
    return once(socket, 'open').then(
      () => (socket.close(), true),
      () => false,
    );
  };

  expect(await statusOf(`/${search}`)).toBe(200);
  expect(await connects(search, { Origin: origin })).toBe(true);
  for (const query of ['', '?token=', `${search}x`, `${search.slice(0, -1)}!`]) {
    expect(await statusOf(`/${query}`)).toBe(403);
    expect(await connects(query, { Origin: origin })).toBe(false);
  }
  for (const headers of [
    { Origin: 'http://other.test' },
    { Origin: 'null' },
    { Host: 'other.test', Origin: 'http://other.test' },
  ]) {
    expect(await statusOf(`/${search}`, headers)).toBe(403);
    expect(await connects(search, headers)).toBe(false);
  }
  expect(await connects(search, {})).toBe(false);
  expect(await statusOf('/assets/../../main/unroll.cjs')).toBe(404);
});

test('without Electron, unroll serves a browser', async () => {
  const stateFolder = testFolder();
  const env = { ELECTRON_OVERRIDE_DIST_PATH: stateFolder };
  const { address, stop } = await startServer({ stateFolder, env, command: [process.execPath, builtCommand] });
  onTestFinished(stop);
  expect(await (await fetch(address)).text()).toContain('<title>Unroll</title>');
});

test('the page can name only files that the user chose', async () => {
  const folder = testFolder();
  const [chosen, other] = ['chosen.v', 'other.v'].map((name) => write(folder, name, LOCK));
  const { call, open, state } = startSession();
  await open(chosen);
  await expect(call('design.open', { file: other, settings: {} })).rejects.toThrow(/not chosen/);
  await expect(call('design.open', { file: chosen, settings: { libs: [other] } })).rejects.toThrow(/not chosen/);
  await expect(call('design.configure', { libs: [other] })).rejects.toThrow(/not chosen/);
  await call('files.save', { name: other, data: 'overwritten' });
  expect(readFileSync(other, 'utf8')).toBe(LOCK);

  const file = await call('files.upload', { name: '../../../up.v.gz', bytes: gzipSync(LOCK) });
  expect(path.relative(folder, file)).toMatch(/^state.uploads.\w+.up\.v\.gz$/);
  await call('design.open', { file, settings: {} });
  expect(state.design.name).toBe('lock');
});

test('malformed messages are refused', async () => {
  testFolder();
  const { call, connection, events } = startSession();
  await expect(call('design.constructor')).rejects.toThrow(/no method/);
  await expect(call('design.search', { text: 5 })).rejects.toThrow(/Bad input/);
  await expect(call('solve.propose')).rejects.toThrow(/No design is open/);
  connection.receive(Uint8Array.of(0xff, 0xff));
  expect(events).toMatchObject([{ event: 'notice', data: { kind: 'error' } }]);
});

test("a copied command spells out the user's names", async () => {
  const { call, open, state } = (testFolder(), startSession());
  await open(path.resolve(import.meta.dirname, '../fixtures/project-format-1/lock.unroll'));
  const query = { goal: 'history == "history" || history[1]', assumptions: ['history[0:0]@1'] };
  expect(await call('solve.commandLine', { kind: 'solve', query })).toContain(
    `--goal '{q1, q0} == "history" || q1' --assume q0@1`,
  );
  expect(state.project.isEdited).toBe(false);
});
