// Nothing here calls process.exit, which would cut off output that a pipe has not yet taken.
import { statSync } from 'node:fs';
import { describePosition, type Failure, type SourcePosition, toFailure } from '../../base/errors';
import { readBytes, toText } from '../../base/read-file';
import { clearProgress } from './progress';
import { harmless } from './terminal';

const EXIT_BAD_INPUT = 2;
const EXIT_INTERNAL = 4;
const EXCERPT_WIDTH = 100;

/** Prints a command's result: `data` with --json, or else the lines for people. */
export function printResult(options: { json?: boolean }, data: object, lines: () => string[]): void {
  printLines(process.stdout, options.json ? [JSON.stringify(data)] : lines());
}

export function printFailure(error: unknown, isJson = false): void {
  const failure = toFailure(error);
  process.exitCode = failure.kind === 'input' ? EXIT_BAD_INPUT : EXIT_INTERNAL;
  if (isJson) printLines(process.stdout, [JSON.stringify({ error: failure })]);
  const stack = error instanceof Error ? (error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) ?? []) : [];
  const internal = [`unroll: internal error: ${failure.message}`, ...stack];
  printLines(process.stderr, failure.kind === 'input' ? inputErrorLines(failure) : internal);
}

/** For text of our own, such as help. */
export const printText = (text: string): void => write(process.stdout, text);

function printLines(stream: NodeJS.WriteStream, lines: string[]): void {
  write(stream, lines.map((line) => `${harmless(line)}\n`).join(''));
}

function write(stream: NodeJS.WriteStream, text: string): void {
  clearProgress();
  // A reader such as `head` may leave early.
  stream.once('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  stream.write(text);
}

function inputErrorLines({ message, position }: Failure): string[] {
  return position ? [`${describePosition(position)}: ${message}`, ...excerpt(position)] : [`unroll: ${message}`];
}

/** The source line, or the part of it round the column, over a caret. */
function excerpt({ file, line, column = 1 }: SourcePosition): string[] {
  const text = line ? sourceLine(file, line) : undefined;
  if (!text?.trim()) return [];
  const start = Math.max(0, column - 1 - (EXCERPT_WIDTH * 3) / 4);
  const shown = (end: number): string => harmless(text.slice(start, end).replace(/[\t\r]/g, ' '));
  const gutter = ` ${line} | `;
  return [
    gutter + shown(start + EXCERPT_WIDTH).trimEnd(),
    `${'| '.padStart(gutter.length)}${' '.repeat(shown(column - 1).length)}^`,
  ];
}

function sourceLine(file: string, line: number): string | undefined {
  try {
    // A pipe or device could not be read again, or would never end.
    if (!statSync(file).isFile()) return undefined;
    return toText(readBytes(file)).split('\n', line)[line - 1];
  } catch {
    // A position may name a file that is gone, or one from another machine.
    return undefined;
  }
}
