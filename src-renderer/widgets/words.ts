import type { Failure } from '../../src-main/base/errors';

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

export const baseName = (file: string): string => file.replace(/.*[/\\]/s, '');

export function describeSeconds(seconds: number): string {
  if (seconds < 1) return `${Math.max(1, Math.round(seconds * 1000))} ms`;
  return seconds < 60 ? `${seconds.toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}

export function describeFailure({ message, position }: Failure): string {
  if (!position) return message;
  const { file, line, column, offset } = position;
  const place = [baseName(file), line, column, offset === undefined ? offset : ` byte ${offset}`];
  return `${place.filter((part) => part !== undefined).join(':')}: ${message}`;
}
