import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { pruneUploads } from '../../src-main/workbench/uploads';
import { LOCK, write } from '../e2e/designs';
import { startSession, testFolder } from './session';

const FIXTURE = path.resolve(import.meta.dirname, '../fixtures/project-format-1');

function copyFixture() {
  const folder = testFolder();
  for (const name of readdirSync(FIXTURE)) copyFileSync(path.join(FIXTURE, name), path.join(folder, name));
  return { folder, design: path.join(folder, 'lock.v'), project: path.join(folder, 'lock.unroll') };
}

const noteOn = ({ call, state }, name, text) =>
  call('annotations.note', { net: state.design.netNames.indexOf(name), text });
const notesOf = ({ state }) => [...state.annotations.notes.values()];

test('a project of format 1 opens with all its work, and is saved as it was', async () => {
  const { project } = copyFixture();
  const before = JSON.parse(readFileSync(project, 'utf8'));
  const { open, call, state } = startSession();
  await open(project);
  expect(state.annotations.signals).toMatchObject([{ name: 'history', range: { left: 1, right: 0 } }]);
  expect(notesOf({ state })).toEqual(['The serial key.']);
  expect(state.runs).toMatchObject([{ isStale: false, answer: { verdict: 'reached', cycle: 2 } }]);
  expect(state.project).toEqual({ name: 'lock.unroll', isEdited: false });
  const net = state.design.netNames.indexOf('open');
  expect([...(await call('trace.values', { id: state.trace.id, nets: [net] })).get(net).slice(0, 3)]).toEqual([
    0, 0, 1,
  ]);
  await call('project.save', { askWhere: false });
  expect(JSON.parse(readFileSync(project, 'utf8'))).toEqual(before);
});

test('a newer or damaged project is refused and left as it is', async () => {
  const { project } = copyFixture();
  const text = readFileSync(project, 'utf8');
  const { open, workbench, state } = startSession();
  for (const [damaged, cause] of [
    [text.replace('"format": 1', '"format": 2'), /format 2, from a newer Unroll/],
    [text.slice(0, 200), /not JSON/],
    ['null', /not an Unroll project/],
    [text.replace(/"bits": "./, '"bits": "?'), /damaged at runs\[0\].answer.solutions\[0\]/],
    [text.replace('"lock.v"', '"gone.v"'), /needs gone.v/],
  ]) {
    writeFileSync(project, damaged);
    await expect(open(project)).rejects.toThrow(cause);
    await workbench.autosave.flush();
    expect(readFileSync(project, 'utf8')).toBe(damaged);
  }
  expect(state.design).toBeUndefined();
});

test('after the design is edited, results are stale and names and stimulus follow their nets', async () => {
  const { project, design } = copyFixture();
  writeFileSync(
    design,
    readFileSync(design, 'utf8').replace('input en, input key', 'input extra, input key, input en'),
  );
  const { open, call, state } = startSession();
  await open(project);
  expect([state.runs[0].isStale, state.trace.isStale]).toEqual([true, true]);
  const values = await call('trace.valuesInCycle', { id: state.trace.id, cycle: 2 });
  expect(state.annotations.signals[0].nets.map((net) => values[net])).toEqual([1, 0]);
});

test('unsaved work comes back, and a project that changed elsewhere is not overwritten', async () => {
  const { project } = copyFixture();
  const first = startSession();
  await first.open(project);
  await noteOn(first, 'key', 'unsaved');
  await first.workbench.shutDown();

  const second = startSession();
  await second.open(project);
  expect(notesOf(second)).toEqual(['unsaved']);
  const theirs = readFileSync(project, 'utf8').replace('The serial key.', 'theirs');
  writeFileSync(project, theirs);
  await second.call('project.save', { askWhere: false });
  expect(second.events).toMatchObject([{ event: 'download' }]);
  expect(readFileSync(project, 'utf8')).toBe(theirs);
});

test("two windows on one design do not lose each other's work", async () => {
  const { design } = copyFixture();
  const sessions = [startSession(), startSession()];
  for (const { open } of sessions) await open(design);
  for (const [place, session] of sessions.entries()) {
    await noteOn(session, 'key', `from window ${place}`);
    await session.workbench.autosave.flush();
  }
  const [, kept] = /kept in (.*)\.$/.exec(sessions[1].events[0].data.text);
  await sessions[0].open(kept);
  expect(notesOf(sessions[0])).toEqual(['from window 0']);
});

test('a project cannot choose where anything is written', async () => {
  const { project, design } = copyFixture();
  const before = readFileSync(design, 'utf8');
  const chooseSaveFile = vi.fn(async () => undefined);
  const { open, call } = startSession({ chooseSaveFile });
  await open(project);
  await call('source.edit', { file: design, text: `// changed\n${before}` });
  await call('source.save', { file: design, mode: 'plain' });
  expect(chooseSaveFile).toHaveBeenCalledOnce();
  expect(readFileSync(design, 'utf8')).toBe(before);
});

test('a kill during a save leaves a whole file', async () => {
  const file = write(testFolder(), 'work.unroll', 'a'.repeat(8e6));
  const writer = path.resolve(import.meta.dirname, '../../src-main/base/write-file.ts');
  const script = `const { writeBytes } = require(process.argv[1]);
    (async () => { for (let n = 0; ; n++) { await writeBytes(process.argv[2], 'ab'[n % 2].repeat(8e6)); console.log(); } })()`;
  for (const delay of [1, 7, 15]) {
    const child = spawn(process.execPath, ['--require', 'tsx/cjs', '-e', script, writer, file]);
    await once(child.stdout, 'data');
    setTimeout(() => child.kill('SIGKILL'), delay);
    await once(child, 'exit');
    const text = readFileSync(file, 'utf8');
    expect(text === text[0].repeat(8e6)).toBe(true);
  }
});

test('a fault in the design costs none of the work on it', async () => {
  const { design, project } = copyFixture();
  const before = JSON.parse(readFileSync(project, 'utf8'));
  const text = readFileSync(design, 'utf8');
  writeFileSync(design, text.replace('endmodule', ''));
  const { open, call, state } = startSession();
  await open(project);
  expect(state.design.isUnread).toBe(true);
  await call('project.save', { askWhere: false });
  expect(JSON.parse(readFileSync(project, 'utf8'))).toEqual(before);

  writeFileSync(design, text);
  await call('source.reload');
  expect(state.runs).toMatchObject([{ isStale: false }]);
  expect(state.trace).toMatchObject({ goalCycle: 2, isStale: false });
});

test('old uploads are deleted, unless recent files or autosaved work name them', async () => {
  testFolder();
  const session = startSession();
  const upload = (name) => session.call('files.upload', { name, bytes: Buffer.from(`${LOCK}// ${name}`) });
  const [worked, recent, fresh, unused] = await Promise.all(['a.v', 'b.v', 'c.v', 'd.v'].map(upload));
  await session.open(worked);
  await noteOn(session, 'open', 'Mine.');
  await session.workbench.shutDown();
  for (const file of [worked, recent, unused]) utimesSync(path.dirname(file), 0, 0);
  await pruneUploads([recent]);
  expect([worked, recent, fresh, unused].map((file) => existsSync(file))).toEqual([true, true, true, false]);
});
