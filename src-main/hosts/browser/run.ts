import type { DesignSource } from '../../workbench/open-design';
import { Workbench } from '../../workbench/workbench';
import { startJobProcess } from './job-process';
import { serve } from './server';

/** Serves the workbench until the process is told to stop, and gives its address. */
export async function runBrowserHost(source: Partial<DesignSource>, port: number): Promise<string> {
  const workbench = new Workbench({ startJobProcess });
  const address = await serve(workbench, port);
  workbench.jobs.warmUp();
  workbench.requestOpen(source);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => void workbench.shutDown().finally(() => process.exit()));
  return address;
}
