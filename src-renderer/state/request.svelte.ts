import { getAbortSignal } from 'svelte';
import type { Failure } from '../../src-main/base/errors';
import type { CallOptions } from '../../src-main/workbench/api/table';
import type { JobProgress } from '../../src-main/workbench/jobs/job';
import { failureOf } from './api';

/**
 * The answer to a call that is made again whenever the state that it reads changes. The call before is cancelled, and
 * its value stays until the next arrives. `ask` returns undefined when there is nothing to ask. Make one in a component.
 */
export class Request<Value> {
  value = $state.raw<Value>();
  failure = $state.raw<Failure>();
  progress = $state.raw<JobProgress>();
  isBusy = $state(false);

  constructor(ask: (options: Required<CallOptions>) => Promise<Value> | undefined) {
    $effect(() => {
      const signal = getAbortSignal();
      const settle = (value: Value | undefined, failure?: Failure): void => {
        if (!signal.aborted) Object.assign(this, { value, failure, progress: undefined, isBusy: false });
      };
      const answer = ask({ signal, onProgress: (progress) => (this.progress = progress) });
      if (!answer) return settle(undefined);
      this.isBusy = true;
      answer.then(settle, (error) => settle(undefined, failureOf(error)));
    });
  }
}

/** To put before a call that should wait. If the request is cancelled meanwhile, the call is never made. */
export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));
