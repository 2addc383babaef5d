/** Lines and columns count from 1. A binary file gives a byte `offset` in their place. */
export interface SourcePosition {
  file: string;
  line?: number;
  column?: number;
  offset?: number;
}

/** An error as plain data, which survives the trip between processes. */
export interface Failure {
  kind: 'input' | 'internal';
  message: string;
  position?: SourcePosition;
}

/** Something that the user can mend. The message gives the cause and the likely mend, without the position. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly position?: SourcePosition,
  ) {
    super(message);
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof InputError) return { kind: 'input', message: error.message, position: error.position };
  return { kind: 'internal', message: error instanceof Error ? error.message : String(error) };
}

export function fromFailure({ kind, message, position }: Failure): Error {
  return kind === 'input' ? new InputError(message, position) : new Error(message);
}

export function describePosition({ file, line, column, offset }: SourcePosition): string {
  if (offset !== undefined) return `${file}: byte ${offset}`;
  return [file, line, column].filter((part) => part !== undefined).join(':');
}
