// Progress goes to stderr, and only once work has gone on long enough for someone to wonder.
import { harmless } from './terminal';

const QUIET_MILLISECONDS = 700;
const TERMINAL_INTERVAL = 100;
const LOG_INTERVAL = 5000;

let nextReport = Date.now() + QUIET_MILLISECONDS;
let isLineShown = false;

/** On a terminal this rewrites one line. Elsewhere it adds a line now and then. */
export function showProgress(activity: string, fraction?: number): void {
  if (Date.now() < nextReport) return;
  const { stderr } = process;
  nextReport = Date.now() + (stderr.isTTY ? TERMINAL_INTERVAL : LOG_INTERVAL);
  const percent = fraction === undefined ? '' : ` ${Math.round(100 * fraction)}%`;
  const line = `${harmless(activity)}${percent} (${Math.round(process.uptime())} s)`;
  isLineShown = stderr.isTTY;
  stderr.write(isLineShown ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
}

/** Lets the next report through, ahead of a long step that will make no other. */
export function expectLongWork(): void {
  nextReport = 0;
}

export function clearProgress(): void {
  if (isLineShown) process.stderr.write('\r\x1b[K');
  isLineShown = false;
}
