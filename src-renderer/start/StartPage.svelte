<script lang="ts">
  import FileIcon from '@lucide/svelte/icons/file';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Layers from '@lucide/svelte/icons/layers';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import logo from '../../resources/icon.svg';
  import { api } from '../state/api';
  import { runCommand } from '../state/commands.svelte';
  import { openDesign } from '../state/opening.svelte';
  import { Request } from '../state/request.svelte';
  import { shared } from '../state/shared.svelte';
  import { describeShortcut } from '../state/shortcuts';

  const examples = new Request(() => api.files.examples());
</script>

<main>
  <div class="page">
    <header>
      <img src={logo} alt="" width="52" height="52" />
      <div>
        <h1>Unroll</h1>
        <p class="muted">Find the inputs that make a chip say yes, and then see why.</p>
      </div>
    </header>

    <button class="open" onclick={() => runCommand('file.open')}>
      <span class="button primary"><FolderOpen />Open a design…</span>
      <span>or drop it anywhere on this window <kbd>({describeShortcut('Mod+O')})</kbd></span>
      <span class="muted">Verilog, GDS, OASIS, DEF, Yosys JSON, BLIF, bench or AIGER; a VCD; or a saved project</span>
    </button>

    <section aria-labelledby="examples">
      <h2 id="examples" class="heading">Examples</h2>
      {#each examples.value ?? [] as { file, title, description } (file)}
        <button class="row" onclick={() => openDesign(file)}>
          {#if /\.(gds|oas)/.test(file)}<Layers />{:else}<Puzzle />{/if}
          <span><b>{title}</b><span class="muted">{description}</span></span>
        </button>
      {/each}
    </section>

    <section aria-labelledby="recent">
      <h2 id="recent" class="heading">Recent</h2>
      {#each shared.recent.slice(0, 6) as { file, name, folder } (file)}
        <button class="row" title={folder && file} onclick={() => openDesign(file)}>
          <FileIcon />
          <span><b class="truncate">{name}</b><span class="muted truncate">{folder ?? 'Uploaded copy'}</span></span>
        </button>
      {:else}
        <p class="muted">Files that you open are listed here, and your work on them is kept.</p>
      {/each}
    </section>
  </div>
</main>

<style>
  main {
    display: flex;
    flex: 1;
    overflow-y: auto;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 28px 36px;
    width: 800px;
    margin: auto;
    padding: 24px 24px 8vh;
  }

  header,
  .open {
    grid-column: 1 / -1;
  }

  header {
    display: flex;
    align-items: center;
    gap: 16px;
  }

  h1 {
    font-size: 26px;
    font-weight: 650;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }

  header p {
    font-size: 14px;
  }

  .open {
    display: grid;
    justify-items: center;
    gap: 4px;
    padding: 28px;
    border: 1px dashed var(--border-strong);
    border-radius: 10px;
    background: var(--surface);
  }

  .open:hover {
    border-color: var(--accent);
  }

  .open .button {
    gap: 7px;
    height: 32px;
    margin-bottom: 8px;
    padding: 0 16px;
    font-size: 13.5px;
  }

  h2 {
    margin-bottom: 6px;
  }

  .row {
    align-items: start;
    gap: 10px;
    width: calc(100% + 16px);
    margin: 0 -8px;
    padding: 6px 8px;
    border-radius: 6px;
  }

  .row > :global(.lucide) {
    margin-top: 2px;
    color: var(--accent);
  }

  .row > span {
    display: grid;
  }

  b {
    font-weight: 600;
  }
</style>
