// Choosing and saving files. The desktop has dialogs; a browser uploads and downloads.
import type { FileFilter } from '../../src-main/workbench/host';
import { api, desktop, onEvent } from './api';
import { notify } from './notices.svelte';

/** Gives paths that API methods accept (through `workbench.files.check`), or none if the user cancels. */
export async function chooseFiles(title: string, filters: FileFilter[] = []): Promise<string[]> {
  if (desktop) return api.files.choose({ title, filters });
  const accept = filters.flatMap(({ extensions }) => extensions.map((extension) => `.${extension}`)).join();
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return acceptFiles([...(input.files ?? [])]);
}

export function acceptFiles(files: File[]): Promise<string[]> {
  if (desktop) return desktop.acceptDropped(files);
  const upload = async (file: File): Promise<string> =>
    api.files.upload({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  return Promise.all(files.map(upload));
}

/** Tells the user of a save that a method made with `workbench.files`. */
export function announceSaved(saved: { name: string } | undefined): void {
  if (saved) notify(`Saved ${saved.name}.`);
}

export async function saveFile(name: string, data: string | Uint8Array<ArrayBuffer>): Promise<void> {
  announceSaved(await api.files.save({ name, data }));
}

onEvent('download', ({ name, bytes }) => {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
