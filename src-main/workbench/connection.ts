// One page's side of the conversation: checks each message, runs the method that it names, and replies.
import { Encoder } from 'cbor-x/index-no-eval';
import * as z from 'zod';
import { toFailure } from '../base/errors';
import type { Call, Method } from './api/method';
import { API } from './api/table';
import type { JobProgress } from './jobs/job';
import type { WorkbenchMessage } from './protocol';
import type { Workbench } from './workbench';

const pageMessage = z.union([
  z.object({ id: z.int(), method: z.string(), input: z.unknown() }),
  z.object({ cancel: z.int() }),
]);

const METHODS = new Map<string, Method<z.ZodType, unknown>>(
  Object.entries(API).flatMap(([group, methods]) =>
    Object.entries(methods).map(([name, method]) => [`${group}.${name}`, method] as const),
  ),
);

const codec = new Encoder({ useRecords: false });

export class Connection {
  private readonly calls = new Map<number, AbortController>();

  constructor(
    private readonly workbench: Workbench,
    private readonly sendBytes: (bytes: Uint8Array) => void,
  ) {
    workbench.attach(this);
  }

  send(message: WorkbenchMessage): void {
    // The encoder's result is a view of a buffer that it goes on using.
    this.sendBytes(new Uint8Array(codec.encode(message)));
  }

  receive(bytes: Uint8Array): void {
    if (!this.workbench.isAttached(this)) return;
    let message: z.infer<typeof pageMessage>;
    try {
      message = pageMessage.parse(codec.decode(bytes));
    } catch {
      return this.workbench.tell('error', 'The window sent a message that could not be read.');
    }
    if ('cancel' in message) this.calls.get(message.cancel)?.abort();
    else void this.answer(message.id, message.method, message.input);
  }

  /** Stops the calls under way. Solver runs belong to the workbench, and go on. */
  close(): void {
    for (const call of this.calls.values()) call.abort();
    this.workbench.detach(this);
  }

  private async answer(id: number, name: string, input: unknown): Promise<void> {
    const controller = new AbortController();
    this.calls.set(id, controller);
    try {
      const method = METHODS.get(name);
      if (!method) throw new Error(`There is no method ${name}.`);
      const checked = method.input.safeParse(input);
      if (!checked.success) throw new Error(`Bad input to ${name}: ${z.prettifyError(checked.error)}`);
      const result = await method.run(checked.data, this.callFor(id, controller.signal));
      this.workbench.flushState();
      this.send({ id, result });
    } catch (error) {
      this.workbench.flushState();
      this.send({ id, failure: toFailure(error) });
    } finally {
      this.calls.delete(id);
    }
  }

  private callFor(id: number, signal: AbortSignal): Call {
    const { workbench } = this;
    const onProgress = (progress: JobProgress): void => this.send({ id, progress });
    return {
      workbench,
      signal,
      onProgress,
      get document() {
        return workbench.requireDocument();
      },
      get design() {
        return workbench.requireDocument().design;
      },
      runJob: (name, input) => workbench.jobs.run(name, input, { signal, onProgress }),
    };
  }
}
