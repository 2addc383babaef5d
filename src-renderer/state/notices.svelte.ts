// Short messages in the corner of the window. Errors stay until they are dismissed.
import { describeFailure } from '../widgets/words';
import { ApiError, failureOf, isCancellation, onEvent } from './api';

const INFO_MS = 4000;

interface Notice {
  kind: 'info' | 'error';
  text: string;
}

class Notices {
  all = $state.raw<Notice[]>([]);

  dismiss(notice: Notice): void {
    this.all = this.all.filter((other) => other !== notice);
  }
}

export const notices = new Notices();

export function notify(text: string, kind: Notice['kind'] = 'info'): void {
  const notice = { kind, text };
  notices.all = [...notices.all.filter((other) => other.text !== text), notice].slice(-4);
  if (kind === 'info') setTimeout(() => notices.dismiss(notice), INFO_MS);
}

/** Shows an error. True if it is one that the workbench explained, and false if it is a fault of the page. */
export function reportFailure(error: unknown): boolean {
  if (isCancellation(error)) return true;
  notify(describeFailure(failureOf(error)), 'error');
  return error instanceof ApiError;
}

export async function copyText(text: string, what: string): Promise<void> {
  await navigator.clipboard.writeText(text);
  notify(`Copied ${what}.`);
}

onEvent('notice', ({ text, kind }) => notify(text, kind));
