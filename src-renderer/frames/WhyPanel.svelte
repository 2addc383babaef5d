<!-- The input bits that force a value, and the steps that lead back to them. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Question } from '../../src-main/workbench/frames/questions';
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { counted } from '../widgets/words';
  import { why } from './asking.svelte';
  import WhyStep from './WhyStep.svelte';

  const { question }: { question: Question } = $props();

  /** More bits than this are shown as strips, and not one by one. */
  const MOST_LISTED = 12;

  const answer = new Request((options) => {
    const asked = question;
    return api.frames.why(asked, options).then((found) => ({ ...found, asked }));
  });
  const bits = $derived(
    (answer.value?.inputs ?? []).flatMap(({ net, values }) =>
      [...values.matchAll(/[^-]/g)].map((match) => ({ net, cycle: match.index, value: match[0] })),
    ),
  );

  function describe(isUnknown: boolean): string {
    if (isUnknown) return 'It is unknown. The steps below lead to where the x comes from.';
    if (bits.length > 0)
      return `${counted(bits.length, 'input bit forces', 'input bits force')} it, whatever the others are.`;
    return answer.value?.unknowns.length
      ? 'No input bit has a say in it.'
      : 'It follows from reset alone, whatever the inputs.';
  }

  function pick(net: number, cycle: number): void {
    selection.select({ nets: [net], origin: 'frames' });
    selection.cycle = cycle;
  }
</script>

<section aria-label="Why">
  <header>
    <h2 class="truncate">
      {#if answer.value}
        {const { name, cycle, value } = $derived(answer.value.fact)}
        Why is <code>{name}</code>
        {'01x'[value]} in cycle {cycle}?
      {:else}Why?{/if}
    </h2>
    <IconButton icon={X} label="Close the explanation" onclick={why.close} />
  </header>
  {#if answer.failure}
    <EmptyState kind="failed" title="This cannot be followed back" detail={answer.failure.message} />
  {:else if !answer.value}
    <EmptyState kind="busy" title="Following it back" />
  {:else}
    {const { fact, inputs, unknowns, asked } = $derived(answer.value)}
    <div class="body">
      <div class="summary">
        <p role="status">{describe(fact.value === 2)}</p>
        {#if bits.length <= MOST_LISTED}
          <p class="bits">
            {#each bits as { net, cycle, value } (`${net} ${cycle}`)}
              <button class="mono" onclick={() => pick(net, cycle)}>
                {shared.design?.netNames[net]}@{cycle} = {value}
              </button>
            {/each}
          </p>
        {:else}
          {#each inputs as { net, values } (net)}
            <p class="strip mono">
              <b>{shared.design?.netNames[net]}</b> <span class="selectable">{values.replaceAll('-', '·')}</span>
            </p>
          {/each}
        {/if}
        {#each unknowns as { net, name, value, source } (net)}
          <p class="muted">
            It also rests on <code>{name} = {'01x'[value]}</code>, which {source === 'state'
              ? 'reset does not set'
              : 'nothing drives'}.
          </p>
        {/each}
      </div>
      {#key asked}<ul aria-label="Steps"><WhyStep question={asked} reason={fact} depth={0} levels={3} /></ul>{/key}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    background: var(--surface);
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    padding: 4px 4px 2px 10px;
  }

  h2 {
    font-weight: 600;
  }

  .body {
    overflow-y: auto;
  }

  .summary {
    display: grid;
    gap: 6px;
    margin-bottom: 4px;
    padding: 0 10px 10px;
    border-bottom: 1px solid var(--border);
  }

  .bits {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .bits button {
    padding: 1px 6px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--goal) 18%, transparent);
  }

  .strip {
    font-size: 11px;
  }

  .strip span {
    display: block;
    max-height: 96px;
    overflow-y: auto;
    color: var(--text-muted);
    word-break: break-all;
  }
</style>
