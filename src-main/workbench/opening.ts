// Opening a design or a project, and reading the open design again.
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../base/errors';
import { readBytes } from '../base/read-file';
import { findClocking } from '../circuit/clocking';
import { formatOf } from '../formats/table';
import { NetlistBuilder } from '../netlist/builder';
import type { Call } from './api/method';
import { Document } from './document';
import { digest, isUpload } from './files';
import { type DesignSource, type OpenDesign, toOpenDesign } from './open-design';
import { inPackage } from './places';
import type { Autosaved } from './project/autosave';
import { emptyWork, isProjectFile, mapPaths, type Project, project, readProject } from './project/format';
import { withAnswer } from './solving/runs';
import type { Workbench } from './workbench';

/** Reads a design without making it the open one. `text` stands in for the file's contents. */
export async function loadDesign(call: Call, source: DesignSource, text?: string): Promise<OpenDesign> {
  return toOpenDesign(source, await call.runJob('load', { ...source, text }));
}

/** If this fails, whatever was open stays open. */
export async function openFile(call: Call, file: string, settings: Partial<DesignSource>): Promise<void> {
  const { workbench } = call;
  await workbench.autosave.flush();
  const { design: source, draft, isEdited, projectDigest, ...work } = earlierWork(workbench, file);
  const design = await loadAsBefore(call, source, settings).catch((error: unknown) =>
    standInToMend({ ...source, ...settings }, error),
  );
  call.signal.throwIfAborted();
  work.runs = work.runs.map(withAnswer);
  const document = new Document(design, work, (topics) => workbench.documentChanged(topics));
  Object.assign(document, { draft, isEdited, projectDigest, projectFile: isProjectFile(file) ? file : undefined });
  workbench.settings.noteOpened(file);
  workbench.setDocument(document);
}

/** A top module, clock or library that was set on an earlier day must not lock the user out of a file that has changed. */
async function loadAsBefore(call: Call, before: DesignSource, settings: Partial<DesignSource>): Promise<OpenDesign> {
  try {
    return await loadDesign(call, { ...before, ...settings });
  } catch (error) {
    const hadSettings = before.libs.length > 0 || (before.top ?? before.clock ?? before.reset) !== undefined;
    if (!hadSettings || !(error instanceof InputError)) throw error;
    const afresh = { file: before.file, libs: before.libs.filter((lib) => existsSync(lib)), ...settings };
    const design = await loadDesign(call, afresh);
    call.workbench.tell('error', `The design's earlier settings no longer fit, and were dropped. ${error.message}`);
    return design;
  }
}

/** Verilog with a fault in its own text opens all the same, as an empty design, so that the editor can mend it. */
function standInToMend(source: DesignSource, error: unknown): OpenDesign {
  const { file } = source;
  const isInText = error instanceof InputError && error.position?.file === file && error.position.line !== undefined;
  if (!isInText || formatOf(file, readBytes(file))?.name !== 'Verilog') throw error;
  const netlist = new NetlistBuilder('').finish();
  const loaded = { netlist, format: 'Verilog', libraryCells: [] };
  return toOpenDesign(source, { loaded, clocking: findClocking(netlist, {}), contentDigest: '', isUnread: true });
}

function earlierWork(workbench: Workbench, file: string): Autosaved {
  if (!isProjectFile(file))
    return workbench.autosave.read(file) ?? { ...emptyWork(), design: { file, libs: [] }, isEdited: false };

  const saved = readProject(file, project);
  const projectDigest = digest(readBytes(file));
  const autosaved = workbench.autosave.read(file);
  const design = locateDesign(workbench, file, saved);
  if (autosaved?.projectDigest === projectDigest && existsSync(autosaved.design.file)) return autosaved;
  if (autosaved?.isEdited)
    workbench.autosave.setAside(file, 'This project changed on disk while you had unsaved work.');
  return { ...saved, design, draft: autosaved?.draft, isEdited: false, projectDigest };
}

/** A project names files relative to itself. An uploaded one has no folder, and can name only files opened before. */
function locateDesign({ files }: Workbench, projectFile: string, { design }: Project): DesignSource {
  return mapPaths(design, (named) => {
    const name = path.basename(named);
    const beside = [named, name].map((relative) => path.resolve(path.dirname(projectFile), relative));
    const places = [
      ...(isUpload(projectFile) ? [] : beside),
      ...files.chosenWithName(name),
      inPackage('resources/examples', name),
    ];
    const file = places.find((place) => existsSync(place) && statSync(place).isFile());
    if (file !== undefined) return file;
    throw new InputError(`This project needs ${named}, which was not found. Open both files together.`, {
      file: projectFile,
    });
  });
}
