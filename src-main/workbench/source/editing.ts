// The design's text between the editor and the disk. Unsaved edits live in the document's draft, with a digest of
// the text that they started from: if the file no longer holds that text, someone else has changed it, and neither
// side is overwritten until the user says which.
import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { InputError } from '../../base/errors';
import { readBytes } from '../../base/read-file';
import type { Call } from '../api/method';
import type { Document, Draft } from '../document';
import { digest, isBundled, isUpload, type SavedFile } from '../files';
import { loadDesign } from '../opening';

/** A byte-order mark stays in the draft, to be saved again, but does not go to the editor. */
const MARK = /^\ufeff/;

const textOnDisk = ({ design }: Document): string => readBytes(design.source.file).toString();

export const hasConflict = (document: Document): boolean =>
  document.draft !== undefined &&
  existsSync(document.design.source.file) &&
  digest(textOnDisk(document)) !== document.draft.base;

export function openText(document: Document): Draft {
  const text = document.draft?.text ?? textOnDisk(document);
  return { text: text.replace(MARK, ''), base: document.draft?.base ?? digest(text) };
}

/** The editor's text as a draft. */
export function toDraft(document: Document, { text, base }: Draft): Draft {
  const before = document.draft?.text ?? (existsSync(document.design.source.file) ? textOnDisk(document) : '');
  return { text: (MARK.exec(before)?.[0] ?? '') + text, base: document.draft?.base ?? base };
}

export function setDraft(document: Document, draft: Draft | undefined): void {
  document.draft = draft && digest(draft.text) !== draft.base ? draft : undefined;
  document.edited();
}

/** Makes the draft, or without one the file, the open design. Results stay fresh if nothing has changed. */
export async function reload(call: Call): Promise<void> {
  const { document, design } = call;
  const next = await loadDesign(call, design.source, document.draft?.text);
  call.signal.throwIfAborted();
  if (next.contentDigest !== document.design.contentDigest) document.replaceDesign(next);
}

export type SaveMode = 'plain' | 'overwrite' | 'copy';

export async function saveDraft({ document, design, workbench }: Call, mode: SaveMode): Promise<SavedFile | undefined> {
  const { file } = design.source;
  if (mode === 'plain' && hasConflict(document))
    throw new InputError('This file has changed on disk, so it was not saved. Overwrite it, or save a copy.', { file });
  const text = document.draft?.text ?? textOnDisk(document);
  const contents = (target: string): string | Uint8Array => (/\.gz$/i.test(target) ? gzipSync(text) : text);
  // The editor cannot give back bytes that are not UTF-8, so such a file is not replaced unasked.
  const isCopy = mode === 'copy' || (existsSync(file) && !isUtf8(readBytes(file)));
  const saved = await (isCopy ? workbench.files.saveAs(file, contents) : workbench.files.save(file, contents));
  // Typing may have gone on during the write.
  if (saved?.file === file) setDraft(document, { text: document.draft?.text ?? text, base: digest(text) });
  else if (saved && document.draft?.text === text && (isBundled(file) || isUpload(file)))
    setDraft(document, { ...document.draft, savedAs: saved.name });
  return saved;
}
