// Asks a job to finish with what it has. A solver holds its thread and so hears no message, but it can look for a file.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { writeStateFile } from '../files';
import { inStateFolder } from '../places';

/** A job that has not heeded the file by then is killed, so that Stop takes effect within a second. */
const GRACE_MS = 800;

/** `stopFile` comes into being when `stop` is aborted. The job deletes it to say that it is finishing. */
export async function withStopFile<Result>(
  stop: AbortSignal,
  run: (stopFile: string, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopFile = inStateFolder(`stop-${randomUUID()}`);
  const killer = new AbortController();
  let written: Promise<void> | undefined;
  const ask = (): void => {
    written = writeStateFile(stopFile, '').catch(() => killer.abort());
    void Promise.all([written, setTimeout(GRACE_MS)]).then(() => existsSync(stopFile) && killer.abort());
  };
  stop.addEventListener('abort', ask);
  try {
    return await run(stopFile, killer.signal);
  } finally {
    stop.removeEventListener('abort', ask);
    await written?.then(() => rm(stopFile, { force: true })).catch(() => undefined);
  }
}
