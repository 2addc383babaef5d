// The project file: JSON, described in docs/projects.md. It holds only names, numbers and paths that are read.
import path from 'node:path';
import * as z from 'zod';
import { InputError } from '../../base/errors';
import { readBytes, toText } from '../../base/read-file';
import type { DesignSource } from '../open-design';
import { namedStimulus, savedRun } from './runs';

const FORMAT = 1;
export const PROJECT_EXTENSION = '.unroll';

const work = z.object({
  /** The user's names for nets and buses, most significant bit first. */
  names: z.array(z.object({ name: z.string(), nets: z.array(z.string()).min(1) })),
  notes: z.array(z.object({ net: z.string(), text: z.string() })),
  runs: z.array(savedRun),
  /** The trace on show. */
  trace: z
    .object({
      label: z.string(),
      goalCycle: z.int().nonnegative().optional(),
      origin: z.object({ run: z.int(), solution: z.int() }).optional(),
      fingerprint: z.string(),
      stimulus: namedStimulus,
    })
    .optional(),
  /** Each view's own state, which that view checks. */
  views: z.record(z.string(), z.json()),
});

export const designSettings = z.object({
  top: z.string().optional(),
  libs: z.array(z.string()),
  clock: z.string().optional(),
  reset: z.string().optional(),
});

export const project = work.extend({ design: designSettings.extend({ file: z.string() }) });

export type Work = z.infer<typeof work>;
export type Project = z.infer<typeof project>;

export const emptyWork = (): Work => ({ names: [], notes: [], runs: [], views: {} });

export const isProjectFile = (file: string): boolean => path.extname(file).toLowerCase() === PROJECT_EXTENSION;

export const mapPaths = (source: DesignSource, map: (file: string) => string): DesignSource => ({
  ...source,
  file: map(source.file),
  libs: source.libs.map(map),
});

export function projectText({ design, ...rest }: Project, extra: object = {}): string {
  return `${JSON.stringify({ format: FORMAT, design, ...rest, ...extra }, null, 2)}\n`;
}

/** Reads a file in the project format, or in an extension of it. */
export function readProject<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  const refuse = (cause: string): never => {
    throw new InputError(`${cause} The file was not changed.`, { file });
  };
  const text = toText(readBytes(file));
  let json: { format?: unknown } | null = null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    refuse(`This project is damaged: it is not JSON (${(error as Error).message}).`);
  }
  if (typeof json?.format !== 'number') return refuse('This is not an Unroll project: it has no format number.');
  if (json.format > FORMAT)
    refuse(`This project has format ${json.format}, from a newer Unroll. Update Unroll to open it.`);
  const checked = schema.safeParse(json);
  if (checked.success) return checked.data;
  const [issue] = checked.error.issues;
  return refuse(`This project is damaged at ${z.core.toDotPath(issue.path)}: ${issue.message}.`);
}
