// Gives each job a fresh process and kills it afterwards, so that Stop is always immediate and a crash or a leak costs
// one job only. One process is started ahead, to hide the start-up time.
import { fromFailure, InputError } from '../../base/errors';
import type { Host, JobProcess } from '../host';
import { inPackage } from '../places';
import type { JobMessage, JobProgress, Report } from './job';
import type { JobInput, JobName, JobOutput } from './table';

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: Report;
}

const PROGRESS_INTERVAL_MS = 50;
const OUT_OF_MEMORY = /out of memory|\bOOM\b|allocation failed|bad_alloc|cannot enlarge memory/i;

const outOfMemory = (): Error =>
  new InputError('The job ran out of memory. Try a smaller bound or more assumptions. Nothing else was lost.');

const died = (cause: string): Error =>
  new Error(`The job's process died (${cause}), perhaps killed for lack of memory. Nothing else was lost.`);

export class JobRunner {
  private spare?: JobProcess;
  private readonly processes = new Set<JobProcess>();

  constructor(private readonly host: Host) {}

  warmUp(): void {
    this.spare ??= this.start();
  }

  async run<Name extends JobName>(name: Name, input: JobInput<Name>, options: JobOptions): Promise<JobOutput<Name>> {
    options.signal?.throwIfAborted();
    const child = this.spare ?? this.start();
    this.spare = undefined;
    try {
      child.send({ name, input });
      this.warmUp();
      return (await outcomeOf(child, options)) as JobOutput<Name>;
    } finally {
      child.kill();
    }
  }

  killAll(): void {
    for (const child of this.processes) child.kill();
  }

  private start(): JobProcess {
    const child = this.host.startJobProcess(inPackage('out/main/job.cjs'), [String(process.pid)]);
    this.processes.add(child);
    child.onExit(() => {
      this.processes.delete(child);
      if (this.spare === child) this.spare = undefined;
    });
    return child;
  }
}

function outcomeOf(child: JobProcess, { signal, onProgress }: JobOptions): Promise<unknown> {
  let latest: JobProgress | undefined;
  const reportLatest = (): void => {
    if (latest) onProgress?.(latest);
    latest = undefined;
  };
  const timer = setInterval(reportLatest, PROGRESS_INTERVAL_MS);
  return new Promise((resolve, reject) => {
    let isOutOfMemory = false;
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    child.onErrorOutput((text) => (isOutOfMemory ||= OUT_OF_MEMORY.test(text)));
    child.onExit((cause) => reject(isOutOfMemory ? outOfMemory() : died(cause)));
    child.onMessage((received) => {
      const message = received as JobMessage;
      if ('progress' in message) latest = message.progress;
      else if ('result' in message) resolve(message.result);
      else if (message.failure.kind === 'internal' && OUT_OF_MEMORY.test(message.failure.message))
        reject(outOfMemory());
      else reject(fromFailure(message.failure));
    });
  }).finally(() => {
    clearInterval(timer);
    reportLatest();
  });
}
