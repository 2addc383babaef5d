<!-- One value in an explanation. It unfolds into the values that decide it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import type { Question, Reason } from '../../src-main/workbench/frames/questions';
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import WhyStep from './WhyStep.svelte';

  interface Props {
    question: Question;
    reason: Reason;
    depth: number;
    /** How many more levels unfold by themselves. A value with one reason does not use one up. */
    levels: number;
    note?: string;
  }

  const { question, reason, depth, levels, note }: Props = $props();

  const MOST_INDENT = 14;
  const { net, cycle, name, value, source, typeName } = $derived(reason);
  const canUnfold = $derived(source === 'logic' || (source === 'state' && cycle > 0));
  let isOpen = $state(untrack(() => levels > 0));

  const step = new Request((options) =>
    isOpen && canUnfold ? api.frames.whyStep({ question, net, cycle }, options) : undefined,
  );

  function describeSource(): string {
    if (source === 'input') return 'input';
    if (source === 'state' && cycle === 0) return 'at the start';
    return typeName ?? '';
  }

  function pick(): void {
    selection.select({ nets: [net], label: name, origin: 'frames' });
    selection.cycle = cycle;
    isOpen = !isOpen;
  }
</script>

<li>
  <button
    class="row"
    style:padding-left="{4 + 10 * Math.min(depth, MOST_INDENT)}px"
    aria-expanded={canUnfold ? isOpen : undefined}
    onclick={pick}
  >
    <span class="twisty muted">
      {#if canUnfold}{#if isOpen}<ChevronDown />{:else}<ChevronRight />{/if}{/if}
    </span>
    <code class={['truncate', { input: source === 'input' }]}>{name}</code><code>
      @{cycle} = <b class="value-{value}">{'01x'[value]}</b>
    </code>
    <span class="source truncate">{note ?? describeSource()}</span>
  </button>
  {#if step.value}
    {const { reasons, heldSince } = $derived(step.value)}
    <ul>
      {#if heldSince < cycle}
        <WhyStep
          {question}
          reason={{ ...reason, cycle: heldSince }}
          depth={depth + 1}
          levels={0}
          note="held since then"
        />
      {/if}
      {#each reasons as next (`${next.net} ${next.cycle}`)}
        <WhyStep
          {question}
          reason={next}
          depth={depth + 1}
          levels={depth > MOST_INDENT ? 0 : levels - Number(reasons.length > 1 || source === 'state')}
        />
      {/each}
    </ul>
  {/if}
</li>

<style>
  .row {
    gap: 0;
  }

  .twisty {
    display: flex;
    flex: none;
    width: 18px;
  }

  code {
    white-space: pre;
  }

  .input {
    color: var(--series-6);
    font-weight: 700;
  }

  .source {
    flex: 1 1 0;
    padding-left: 8px;
    color: var(--text-faint);
    font-size: var(--text-size-small);
    text-align: right;
  }

  .value-1 {
    color: var(--value-one);
  }

  .value-2 {
    color: var(--value-x);
  }
</style>
