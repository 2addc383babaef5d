// The messages between a page and the workbench. Both hosts carry them as CBOR, so typed arrays and Maps arrive whole.
import type { Failure } from '../base/errors';
import type { JobProgress } from './jobs/job';
import type { DesignSource } from './open-design';
import type { SharedState } from './shared-state';

/** Things that happen once, as opposed to shared state. */
export interface WorkbenchEvents {
  /** The browser should save this file. */
  download: { name: string; bytes: Uint8Array };
  /** A native menu item was picked. */
  command: { id: string };
  /** The command line or the system asks for a file to be opened. */
  open: { file: string; settings: Partial<DesignSource> };
  notice: { kind: 'info' | 'error'; text: string };
  /** Another page has taken over this workbench. */
  replaced: undefined;
}

export type PageMessage = { id: number; method: string; input: unknown } | { cancel: number };

export type WorkbenchMessage =
  | { id: number; result: unknown }
  | { id: number; failure: Failure }
  | { id: number; progress: JobProgress }
  | { state: Partial<SharedState> }
  | { event: keyof WorkbenchEvents; data: unknown };

/** What Electron's preload script gives the page. */
export interface DesktopBridge {
  send(message: Uint8Array): void;
  connect(onMessage: (message: Uint8Array) => void): void;
  /** Takes dropped `File` objects, and gives their paths, which count as chosen from then on. */
  acceptDropped(files: unknown[]): Promise<string[]>;
}
