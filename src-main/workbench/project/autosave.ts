// All work is written to the state folder soon after each change, and is restored when the same file is next opened.
// So closing never needs a question, and a crash loses a moment's work at most.
import { existsSync, renameSync, statSync } from 'node:fs';
import * as z from 'zod';
import { toFailure } from '../../base/errors';
import type { Document } from '../document';
import { digest, writeStateFile } from '../files';
import { inStateFolder } from '../places';
import { project, projectText, readProject } from './format';

const DELAY_MS = 300;

const autosaved = project.extend({
  draft: z.object({ text: z.string(), base: z.string(), savedAs: z.string().optional() }).optional(),
  isEdited: z.boolean(),
  /** Of the project file that this work started from. */
  projectDigest: z.string().optional(),
});

export type Autosaved = z.infer<typeof autosaved>;

const autosaveFile = (openedFile: string): string => inStateFolder('autosave', `${digest(openedFile)}.json`);

const timeOf = (openedFile: string): number | undefined =>
  existsSync(autosaveFile(openedFile)) ? statSync(autosaveFile(openedFile)).mtimeMs : undefined;

export class Autosave {
  private timer?: NodeJS.Timeout;
  private writing = Promise.resolve();
  private hasFailed = false;
  /** By opened file, when this process last read or wrote its autosave. */
  private readonly knownTimes = new Map<string, number | undefined>();

  constructor(
    private readonly openDocument: () => Document | undefined,
    private readonly onTrouble: (text: string) => void,
  ) {}

  schedule(): void {
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  flush(): Promise<void> {
    const document = this.timer && this.openDocument();
    clearTimeout(this.timer);
    this.timer = undefined;
    if (document) this.writing = this.writing.then(() => this.write(document));
    return this.writing;
  }

  /** The work last done on a design or project file. */
  read(openedFile: string): Autosaved | undefined {
    const file = autosaveFile(openedFile);
    this.knownTimes.set(openedFile, timeOf(openedFile));
    try {
      return existsSync(file) ? readProject(file, autosaved) : undefined;
    } catch {
      this.setAside(openedFile, 'Earlier work on this file could not be read.');
      return undefined;
    }
  }

  /** Keeps work that cannot be restored from being overwritten. */
  setAside(openedFile: string, cause: string): void {
    const kept = autosaveFile(openedFile).replace(/json$/, `${Date.now()}.unroll`);
    renameSync(autosaveFile(openedFile), kept);
    this.onTrouble(`${cause} It is kept in ${kept}.`);
  }

  private async write(document: Document): Promise<void> {
    const { draft, isEdited, projectFile, projectDigest, design } = document;
    const openedFile = projectFile ?? design.source.file;
    try {
      const time = timeOf(openedFile);
      if (time !== undefined && this.knownTimes.has(openedFile) && time !== this.knownTimes.get(openedFile))
        this.setAside(openedFile, 'Another window has work on this file too.');
      await writeStateFile(
        autosaveFile(openedFile),
        projectText(document.toProject(), { draft, isEdited, projectDigest }),
      );
      this.knownTimes.set(openedFile, timeOf(openedFile));
      this.hasFailed = false;
    } catch (error) {
      if (!this.hasFailed) this.onTrouble(`Autosave failed. ${toFailure(error).message} Save the project elsewhere.`);
      this.hasFailed = true;
    }
  }
}
