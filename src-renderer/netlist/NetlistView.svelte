<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import Search from '@lucide/svelte/icons/search';
  import type { Draft } from '../../src-main/workbench/document';
  import { api } from '../state/api';
  import { registerCommands, runCommand, viewCommands } from '../state/commands.svelte';
  import { announceSaved, saveFile } from '../state/files';
  import { Request } from '../state/request.svelte';
  import type { ViewProps } from '../state/views.svelte';
  import Banner from '../widgets/Banner.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Toolbar from '../widgets/Toolbar.svelte';
  import { counted, describeFailure } from '../widgets/words';
  import Editor from './Editor.svelte';
  import { source } from './source.svelte';

  const { design, isVisible }: ViewProps = $props();

  const file = $derived(design.source.file);
  let generatedFrom = $state<string>();
  /** Generated text follows the design. The user's own text is what the design follows. */
  const edition = $derived(`${source.version} ${generatedFrom && design.revision}`);

  let content = $state.raw<Draft>();
  const reading = new Request((options) => (edition ? api.source.read(undefined, options) : undefined));
  $effect(() => {
    if (reading.value) [content, generatedFrom] = [reading.value, reading.value.generatedFrom];
  });

  async function save(mode: 'plain' | 'overwrite' | 'copy'): Promise<void> {
    if (generatedFrom) return saveFile(`${design.name}.v`, content?.text ?? '');
    await source.flush?.();
    announceSaved(await api.source.save({ file, mode }));
    source.version++;
    await source.poll();
  }

  $effect(() => {
    const isEdited = (): boolean => source.isEdited;
    const commands = [
      {
        id: 'save',
        title: 'Save the netlist',
        shortcut: 'Mod+S',
        isEnabled: () => source.isEdited || source.isMissing,
        run: () => save('plain'),
      },
      { id: 'saveCopy', title: 'Save a copy of the netlist…', run: () => save('copy') },
      {
        id: 'revert',
        title: 'Revert the netlist to the file on disk',
        isEnabled: isEdited,
        run: () => source.discard(file),
      },
    ];
    return registerCommands(viewCommands('netlist', 'Netlist', commands));
  });
</script>

<Toolbar label="Netlist">
  <span class="mono truncate name">{generatedFrom ? `${design.name}.v` : design.fileName}</span>
  {#if generatedFrom}
    <span class="badge">Generated from {generatedFrom}, read-only</span>
  {:else if source.isEdited && source.savedAs}
    <span class="badge" title="An example or an upload is never overwritten">Saved as a copy, {source.savedAs}</span>
  {:else if source.isEdited}
    <span class="badge warning">Unsaved</span>
  {/if}
  {#if source.isReading}<LoaderCircle class="spin muted" aria-label="Checking" />{/if}
  <span class="spacer"></span>
  {#if !generatedFrom && (source.failure || design.problemCount > 0)}
    <button class="button quiet" title="Go to the next problem (F8)" onclick={() => runCommand('netlist.problem')}>
      {counted(source.failure ? 1 : design.problemCount, 'problem')}
    </button>
  {/if}
  <IconButton icon={Search} command="netlist.find" label="Find in the netlist" />
  {#if generatedFrom}
    <button class="button" onclick={() => save('copy')}>Save a copy…</button>
  {:else}
    {#if source.isEdited}<button class="button quiet" onclick={() => source.discard(file)}>Revert</button>{/if}
    <button class="button" disabled={!source.isEdited && !source.isMissing} onclick={() => save('plain')}>Save</button>
  {/if}
</Toolbar>

{#if source.hasConflict}
  <Banner>
    <span class="spacer">{design.fileName} changed on disk while you had unsaved edits.</span>
    <button class="button" onclick={() => save('overwrite')}>Overwrite it</button>
    <button class="button" onclick={() => save('copy')}>Save a copy…</button>
    <button class="button" title="Undo brings your edits back" onclick={() => source.discard(file)}>Load it</button>
  </Banner>
{:else if source.isMissing}
  <Banner>{design.fileName} is no longer on disk.{generatedFrom ? '' : ' Save to write it again.'}</Banner>
{/if}

{#if content}
  <Editor {design} {content} {isVisible} isReadOnly={generatedFrom !== undefined} />
{:else if reading.failure}
  <EmptyState kind="failed" title="The text could not be read" detail={describeFailure(reading.failure)} />
{:else}
  <EmptyState kind="busy" title="Reading the netlist" />
{/if}

{#if source.failure}
  <Banner kind="danger">
    <span class="selectable">
      {describeFailure(source.failure)}
      {design.isUnread
        ? 'The design opens as soon as this is mended.'
        : 'The other views show the design as it last was.'}
    </span>
  </Banner>
{/if}

<style>
  .name {
    padding-left: 4px;
  }
</style>
