// Monaco is megabytes of code and dozens of services. Started at once it would freeze the window, so each stage gets a
// task of its own.
import { pause } from '../state/request.svelte';

export async function loadNetlistView(): Promise<typeof import('./NetlistView.svelte')> {
  await import('./monaco-core');
  await import('monaco-editor/editor');
  await import('./monaco');
  const view = await import('./NetlistView.svelte');
  await pause(0);
  // The first use of the editor's API starts its services.
  (await import('./appearance')).applyEditorTheme();
  await pause(0);
  return view;
}
