// The one API. Each feature has a module of methods; the page calls them as `api.group.method(input)`.
import type * as z from 'zod';
import type { JobProgress } from '../jobs/job';
import { annotationsApi } from './annotations';
import { appApi } from './app';
import { designApi } from './design';
import { filesApi } from './files';
import { framesApi } from './frames';
import { layoutApi } from './layout';
import { impulseApi } from './impulse';
import type { Method } from './method';
import { playApi } from './play';
import { projectApi } from './project';
import { solveApi } from './solve';
import { schematicApi } from './schematic';
import { sourceApi } from './source';
import { structureApi } from './structure';
import { traceApi } from './trace';
import { traceFilesApi } from './trace-files';
import { wavesApi } from './waves';

export const API = {
  annotations: annotationsApi,
  app: appApi,
  design: designApi,
  files: filesApi,
  frames: framesApi,
  layout: layoutApi,
  project: projectApi,
  solve: solveApi,
  schematic: schematicApi,
  source: sourceApi,
  structure: structureApi,
  trace: traceApi,
  play: playApi,
  impulse: impulseApi,
  traceFiles: traceFilesApi,
  waves: wavesApi,
};

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: JobProgress) => void;
}

type Caller<Entry> =
  Entry extends Method<infer Schema, infer Output>
    ? (input: z.input<Schema>, options?: CallOptions) => Promise<Output>
    : never;

/** The API as the page sees it. */
export type Api = {
  [Group in keyof typeof API]: { [Name in keyof (typeof API)[Group]]: Caller<(typeof API)[Group][Name]> };
};
