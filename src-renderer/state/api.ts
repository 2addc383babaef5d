// The page's end of the workbench API: `await api.design.search({...})` sends a message and waits for the reply.
import { Encoder } from 'cbor-x/index-no-eval';
import type { Failure } from '../../src-main/base/errors';
import type { Api, CallOptions } from '../../src-main/workbench/api/table';
import type { DesktopBridge, PageMessage, WorkbenchEvents, WorkbenchMessage } from '../../src-main/workbench/protocol';
import type { SharedState } from '../../src-main/workbench/shared-state';

/** What a call rejects with, unless it was cancelled. */
export class ApiError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export const isCancellation = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

export const failureOf = (error: unknown): Failure =>
  error instanceof ApiError
    ? error.failure
    : { kind: 'internal', message: error instanceof Error ? error.message : String(error) };

/** Present in Electron only. */
export const { desktop } = window as { desktop?: DesktopBridge };

interface Events extends WorkbenchEvents {
  state: Partial<SharedState>;
  disconnected: undefined;
}

interface PendingCall extends CallOptions {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const codec = new Encoder({ useRecords: false });
const events = new EventTarget();
const pending = new Map<number, PendingCall>();
let callCount = 0;
let sendBytes: (bytes: Uint8Array<ArrayBuffer>) => void;

const emit = (name: keyof Events, detail?: unknown): boolean => events.dispatchEvent(new CustomEvent(name, { detail }));

/** Returns a function that stops listening. */
export function onEvent<Name extends keyof Events>(name: Name, listener: (data: Events[Name]) => void): () => void {
  const handle = (event: Event): void => listener((event as CustomEvent).detail);
  events.addEventListener(name, handle);
  return () => events.removeEventListener(name, handle);
}

function receive(bytes: Uint8Array): void {
  const message = codec.decode(bytes) as WorkbenchMessage;
  if ('state' in message) emit('state', message.state);
  else if ('event' in message) emit(message.event, message.data);
  else if ('progress' in message) pending.get(message.id)?.onProgress?.(message.progress);
  else if ('failure' in message) pending.get(message.id)?.reject(new ApiError(message.failure));
  else pending.get(message.id)?.resolve(message.result);
}

export function connect(): void {
  if (desktop) {
    sendBytes = desktop.send;
    desktop.connect(receive);
    return;
  }
  const socket = new WebSocket(`ws://${location.host}/${location.search}`);
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => receive(new Uint8Array(data));
  socket.onclose = () => emit('disconnected');
  sendBytes = (bytes) => socket.readyState === WebSocket.OPEN && socket.send(bytes);
}

const send = (message: PageMessage): void => sendBytes(new Uint8Array(codec.encode(message)));

async function call(method: string, input: unknown, { signal, onProgress }: CallOptions = {}): Promise<unknown> {
  signal?.throwIfAborted();
  const id = ++callCount;
  const cancel = (): void => {
    send({ cancel: id });
    pending.get(id)?.reject(new DOMException('The call was cancelled.', 'AbortError'));
  };
  signal?.addEventListener('abort', cancel);
  try {
    return await new Promise((resolve, reject) => {
      pending.set(id, { resolve, reject, onProgress });
      send({ id, method, input });
    });
  } finally {
    pending.delete(id);
    signal?.removeEventListener('abort', cancel);
  }
}

const byName = (make: (name: string) => unknown): object => new Proxy({}, { get: (_, name: string) => make(name) });

export const api = byName((group) =>
  byName((name) => (input: unknown, options?: CallOptions) => call(`${group}.${name}`, input, options)),
) as Api;
