// Opening files, with the progress or the failure of the latest attempt.
import type { Failure } from '../../src-main/base/errors';
import type { CallOptions } from '../../src-main/workbench/api/table';
import type { JobProgress } from '../../src-main/workbench/jobs/job';
import type { DesignSource } from '../../src-main/workbench/open-design';
import { baseName } from '../widgets/words';
import { api, failureOf, onEvent } from './api';
import { chooseFiles } from './files';
import { shared } from './shared.svelte';
import { views } from './views.svelte';

type Settings = Partial<Omit<DesignSource, 'file'>>;

interface Attempt {
  name: string;
  /** Tries again, with more libraries if any are given. */
  retry(libs: string[]): Promise<void>;
  cancel(): void;
  progress?: JobProgress;
  failure?: Failure;
}

const LIBRARY = /\.lib(erty)?(\.gz)?$/i;

let attempt = $state.raw<Attempt>();

export const currentAttempt = (): Attempt | undefined => attempt;

async function load(
  name: string,
  send: (libs: string[], options: CallOptions) => Promise<void>,
  libs: string[] = [],
): Promise<void> {
  attempt?.cancel();
  const controller = new AbortController();
  const { signal } = controller;
  const started: Attempt = {
    name,
    retry: (more) => load(name, send, [...libs, ...more]),
    cancel() {
      controller.abort();
      attempt = undefined;
    },
  };
  attempt = started;
  try {
    await send(libs, { signal, onProgress: (progress) => (attempt = { ...started, progress }) });
    attempt = undefined;
  } catch (error) {
    if (!signal.aborted) attempt = { ...started, failure: failureOf(error) };
  }
}

export function openDesign(file: string, settings: Settings = {}): Promise<void> {
  return load(baseName(file), (more, options) => {
    const libs = more.length > 0 ? [...(settings.libs ?? []), ...more] : settings.libs;
    return api.design.open({ file, settings: { ...settings, libs } }, options);
  });
}

/** Reads the open design again with another top module, libraries, clock or reset. */
export async function configureDesign(change: Settings): Promise<void> {
  if (!shared.design) return;
  const settings = { ...shared.design.source, ...change };
  await load(shared.design.fileName, (more, options) =>
    api.design.configure({ ...settings, libs: [...new Set([...settings.libs, ...more])] }, options),
  );
}

export const chooseLibraries = (): Promise<string[]> =>
  chooseFiles('Add a Liberty file, Verilog cells or a process description');

export async function addLibraries(libs: string[]): Promise<void> {
  if (libs.length === 0) return;
  if (attempt?.failure) await attempt.retry(libs);
  else if (shared.design) await configureDesign({ libs: [...shared.design.source.libs, ...libs] });
  else await openDesign(libs[0]);
}

/** Opens what was chosen or dropped together: a project or a design, its libraries, and files that views open. */
export async function openFiles(files: string[]): Promise<void> {
  const openerOf = (file: string): ((file: string) => unknown) | undefined =>
    views.all.find(({ opens }) => opens?.pattern.test(file))?.opens?.open;
  // Beside a layout, a JSON file describes its process.
  const hasLayout = files.some((file) => /\.(gds|oas)\w*(\.gz)?$/i.test(file));
  const libs = files.filter((file) => LIBRARY.test(file) || (hasLayout && /\.json$/i.test(file)));
  const designs = files.filter((file) => !libs.includes(file) && !openerOf(file));
  const project = designs.find((file) => /\.unroll$/i.test(file));
  if (project) await openDesign(project);
  else if (designs.length > 0) await openDesign(designs[0], libs.length > 0 ? { libs } : {});
  else await addLibraries(libs);
  for (const file of files) await openerOf(file)?.(file);
}

onEvent('open', ({ file, settings }) => {
  const hasSettings = Object.values(settings).some((value) => value !== undefined);
  void (hasSettings ? openDesign(file, settings) : openFiles([file]));
});
