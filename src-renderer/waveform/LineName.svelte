<!-- One line's name, and its value at the cursor. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Line } from './lines';
  import { canOpen, isOpen, toggleOpen } from './row-actions';
  import { kindOfRun, labelOfRun, runAt } from './runs';
  import type { WaveSession } from './session.svelte';

  const { session, line }: { session: WaveSession; line: Line } = $props();

  const data = $derived(session.cache.get(line.request));
  const row = $derived(line.kind === 'other' ? data?.compared?.other : data?.row);
  const run = $derived(row?.starts.length ? runAt(row, session.timeline.cursor) : undefined);
  const kind = $derived(row && run !== undefined ? kindOfRun(row, run) : undefined);
  const value = $derived.by(() => {
    if (!row || run === undefined) return data === null ? 'gone' : '';
    const label = labelOfRun(row, run);
    if (row.width < 2 || kind === 'free' || /^[xz]+$/.test(label)) return label;
    return { text: `"${label}"`, hex: `0x${label}` }[line.request?.radix as string] ?? label;
  });
  const ROLES = { input: 'in', output: 'out', clock: 'clock', reset: 'reset', inner: '' };
  const about = $derived(
    data === null
      ? `The design has no signal ${line.request?.signal} now.`
      : `${line.request?.signal ?? line.title}${value && ` = ${value}`}${kind?.includes('free') ? ", don't-care" : ''}`,
  );
</script>

<div class="name {line.kind}" style:padding-left="{2 + 12 * line.depth}px" title={about}>
  {#if line.kind === 'preview' || canOpen(session, line)}
    {const action = $derived(line.kind === 'preview' ? 'Keep' : isOpen(line) ? 'Fold' : 'Unfold')}
    <button
      tabindex="-1"
      aria-label="{action} {line.title}"
      title={action}
      onclick={() => toggleOpen(session, line)}
      ondblclick={(event) => event.stopPropagation()}
    >
      {#if line.kind === 'preview'}<Plus />{:else if isOpen(line)}<ChevronDown />{:else}<ChevronRight />{/if}
    </button>
  {:else}
    <span class="gap"></span>
  {/if}
  <span class={['title truncate', { mono: line.kind !== 'group' && line.kind !== 'other', gone: data === null }]}>
    {line.title}
  </span>
  {#if data && (line.kind === 'signal' || (line.kind === 'bit' && (data.role === 'clock' || data.role === 'reset')))}
    <span class="role">{[ROLES[data.role], line.request?.isReversed ? '⇄' : ''].join(' ')}</span>
  {/if}
  <span class="value mono truncate {kind}">{value}</span>
</div>

<style>
  .name {
    display: flex;
    align-items: center;
    height: 100%;
    padding-right: 8px;
  }

  button,
  .gap {
    display: grid;
    flex: none;
    place-items: center;
    width: 17px;
    color: var(--text-muted);
    --lucide-size: 13px;
  }

  button :global(.lucide) {
    width: 13px;
  }

  .group .title {
    font-weight: 600;
  }

  :is(.other, .preview, .bit) .title {
    color: var(--text-muted);
  }

  :is(.other, .preview) .title {
    font-style: italic;
  }

  .gone {
    text-decoration: line-through;
  }

  .role {
    flex: 0 1000 auto;
    overflow: hidden;
    padding-left: 6px;
    color: var(--text-faint);
    font-size: 10px;
    white-space: nowrap;
  }

  .value {
    flex: none;
    max-width: 50%;
    margin-left: auto;
    padding-left: 6px;
    color: var(--text-muted);
    white-space: pre;
  }

  .high {
    color: var(--value-one);
  }

  .word {
    color: var(--text);
  }

  .unknown {
    color: var(--value-x);
  }
</style>
