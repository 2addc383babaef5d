// A workbench with real job processes, called as a page would call it. It needs `npm run build:cli`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Encoder } from 'cbor-x/index-no-eval';
import { onTestFinished, vi } from 'vitest';
import { startJobProcess } from '../../src-main/hosts/browser/job-process';
import { Connection } from '../../src-main/workbench/connection';
import { Workbench } from '../../src-main/workbench/workbench';

const codec = new Encoder({ useRecords: false });

/** A folder for one test, which also holds the state of every session in that test. */
export function testFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'unroll-'));
  vi.stubEnv('UNROLL_STATE_FOLDER', path.join(folder, 'state'));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  return folder;
}

export function startSession(desktop?) {
  const workbench = new Workbench({ startJobProcess, desktop });
  onTestFinished(() => workbench.shutDown());
  const state = {};
  const events = [];
  const replies = [];
  const connection = new Connection(workbench, (bytes) => {
    const message = codec.decode(bytes);
    if (message.state) Object.assign(state, message.state);
    else if (message.event) events.push(message);
    else if (!message.progress) replies[message.id](message);
  });

  async function call(method, input?) {
    const { result, failure } = await new Promise((resolve) =>
      connection.receive(codec.encode({ id: replies.push(resolve) - 1, method, input })),
    );
    if (failure) throw new Error(failure.message);
    return result;
  }

  const open = (file) => call('design.open', { file: workbench.files.choose(file), settings: {} });
  return { workbench, connection, state, events, call, open };
}
