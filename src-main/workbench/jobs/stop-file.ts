// Asks a job to finish with what it has. A solver holds its thread and so hears no message, but it can look for a file.
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { writeStateFile } from '../files';
import { inStateFolder } from '../places';

/** Stop must take effect within a second, whether or not the job heeds it. */
const GRACE_MS = 800;

/** `stopFile` comes into being when `stop` is aborted, and the signal given to `run` is aborted a little later. */
export async function withStopFile<Result>(
  stop: AbortSignal,
  run: (stopFile: string, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopFile = inStateFolder(`stop-${randomUUID()}`);
  const killer = new AbortController();
  let written: Promise<void> | undefined;
  const ask = (): void => {
    written = writeStateFile(stopFile, '').catch(() => killer.abort());
    setTimeout(() => killer.abort(), GRACE_MS).unref();
  };
  stop.addEventListener('abort', ask);
  try {
    return await run(stopFile, killer.signal);
  } finally {
    stop.removeEventListener('abort', ask);
    await written?.then(() => rm(stopFile, { force: true })).catch(() => undefined);
  }
}
