import type { Failure } from '../../base/errors';

export interface JobProgress {
  activity: string;
  /** From 0 to 1, where it is known. */
  fraction?: number;
  cyclesCovered?: number;
}

export type Report = (progress: JobProgress) => void;

export interface JobRequest {
  name: string;
  input: unknown;
}

export type JobMessage = { progress: JobProgress } | { result: unknown } | { failure: Failure };
