// What is remembered between sessions apart from work on a design: recent files, the theme, the sizes of panes.
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { writeStateFile } from './files';
import { inStateFolder } from './places';

const MOST_RECENT_FILES = 12;

const settingsFile = z.object({
  recent: z.array(z.object({ file: z.string(), openedAt: z.number() })),
  preferences: z.record(z.string(), z.json()),
});

type Stored = z.infer<typeof settingsFile>;
export type Json = Stored['preferences'][string];

function readSettings(): Stored {
  try {
    return settingsFile.parse(JSON.parse(readFileSync(inStateFolder('settings.json'), 'utf8')));
  } catch {
    return { recent: [], preferences: {} };
  }
}

export class Settings {
  readonly stored = readSettings();
  /** Settles when all changes so far are on disk. */
  written = Promise.resolve();

  setPreference(key: string, value: Json): void {
    this.stored.preferences[key] = value;
    this.write();
  }

  noteOpened(file: string): void {
    const others = this.stored.recent.filter((entry) => entry.file !== file);
    this.stored.recent = [{ file, openedAt: Date.now() }, ...others].slice(0, MOST_RECENT_FILES);
    this.write();
  }

  private write(): void {
    // None of this is the user's work, and the autosave reports a disk that cannot be written.
    this.written = this.written
      .then(() => writeStateFile(inStateFolder('settings.json'), JSON.stringify(this.stored, null, 2)))
      .catch(() => undefined);
  }
}
