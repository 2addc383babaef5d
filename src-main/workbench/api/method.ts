import * as z from 'zod';
import type { Document } from '../document';
import type { JobProgress } from '../jobs/job';
import type { JobInput, JobName, JobOutput } from '../jobs/table';
import type { OpenDesign } from '../open-design';
import type { Workbench } from '../workbench';

export interface Call {
  workbench: Workbench;
  /** These two throw if no design is open. */
  document: Document;
  design: OpenDesign;
  /** Aborted when the page cancels the call or goes away. */
  signal: AbortSignal;
  onProgress(progress: JobProgress): void;
  /** Runs a job in its own process, which reports progress to the caller and is killed if the call is cancelled. */
  runJob<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>>;
}

export interface Method<Schema extends z.ZodType, Output> {
  input: Schema;
  run(input: z.output<Schema>, call: Call): Output | Promise<Output>;
}

export function method<Schema extends z.ZodType, Output>(
  input: Schema,
  run: (input: z.output<Schema>, call: Call) => Output | Promise<Output>,
): Method<Schema, Output> {
  return { input, run };
}

/** An id, a cycle or a count. */
export const natural = z.int().nonnegative();
