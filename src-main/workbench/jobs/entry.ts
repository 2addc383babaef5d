// A job process: runs one job and waits to be killed. It is a utility process in Electron and a child process elsewhere.
import { Worker } from 'node:worker_threads';
import { toFailure } from '../../base/errors';
import type { JobMessage, JobRequest, Report } from './job';
import { type JobName, JOBS } from './table';

interface ParentPort {
  postMessage(message: JobMessage): void;
  once(event: 'message', listener: (event: { data: JobRequest }) => void): void;
}

const { parentPort } = process as { parentPort?: ParentPort };

function send(message: JobMessage): void {
  if (parentPort) parentPort.postMessage(message);
  else process.send?.(message);
}

const fail = (error: unknown): void => send({ failure: toFailure(error) });

async function run({ name, input }: JobRequest): Promise<void> {
  const job = (await JOBS[name as JobName]()) as (input: unknown, report: Report) => unknown;
  send({ result: await job(input, (progress) => send({ progress })) });
}

/** A solver can hold this thread for hours, so it takes another thread to notice that the parent was killed. */
function dieWithParent(): void {
  // The parent gives its id, as it may be gone before this process can ask.
  const watch = `setInterval(() => {
    try { process.kill(${Number(process.argv[2])}, 0); } catch { process.kill(process.pid, 'SIGKILL'); }
    if (process.ppid !== ${process.ppid}) process.kill(process.pid, 'SIGKILL');
  }, 250)`;
  new Worker(watch, { eval: true });
}

process.on('uncaughtException', fail).on('unhandledRejection', fail);
if (parentPort) parentPort.once('message', ({ data }) => void run(data));
else process.once('message', (request: JobRequest) => void run(request));
dieWithParent();
