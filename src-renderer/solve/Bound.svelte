<!-- How far to search, with what structure proves about it. -->
<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import type { DesignInfo } from '../../src-main/workbench/shared-state';
  import { api } from '../state/api';
  import { pause, Request } from '../state/request.svelte';
  import { shared } from '../state/shared.svelte';
  import { counted } from '../widgets/words';
  import { solveForm } from './form.svelte';
  import Reasons from './Reasons.svelte';

  const TYPING_PAUSE_MS = 250;

  const { design }: { design: DesignInfo } = $props();
  const { fields } = solveForm;
  /** As text, so that only a real change asks again. */
  const asked = $derived(solveForm.goal.trim() && JSON.stringify({ goal: solveForm.goal, ...solveForm.conditions }));

  const bound = new Request((options) => {
    if (!asked || !design || !shared.annotations) return undefined;
    const query = JSON.parse(asked);
    return pause(TYPING_PAUSE_MS).then(() => api.solve.bound(query, options));
  });
  const report = $derived(bound.value);
  /** An error in an expression is shown under its field. */
  const failure = $derived(
    /^(expression|assumption)$/.test(bound.failure?.position?.file ?? '') ? undefined : bound.failure,
  );

  $effect(() => void (solveForm.boundReport = report));
</script>

<section aria-label="Bound" aria-busy={bound.isBusy}>
  <h2 class="heading">Bound</h2>
  <div class="line">
    <select class="spacer" aria-label="How far to search" bind:value={fields.reach}>
      <option value="earliest">Deepen to the earliest cycle</option>
      <option value="bound">Only this many cycles</option>
      <option value="at">Exactly in cycle</option>
    </select>
    {#if fields.reach !== 'earliest'}
      <input
        type="number"
        min="0"
        aria-label="Cycles"
        placeholder={String(solveForm.proposedCycles)}
        bind:value={fields.cycles}
      />
    {/if}
  </div>
  {#if report}
    <div class={['report', { outdated: bound.isBusy }]}>
      <Reasons reasons={report.reasons}>
        {#if report.earliestCycle === null}
          The goal can never hold.
        {:else}
          Suggested: <b>{counted(solveForm.proposedBound, 'cycle')}</b>{report.earliestCycle > 0
            ? `, none before ${report.earliestCycle}`
            : ''}.
        {/if}
      </Reasons>
    </div>
  {:else if bound.isBusy}
    <p class="muted busy"><LoaderCircle class="spin" />Studying the circuit</p>
  {:else if failure}
    <p class="failure selectable" role="alert">{failure.message}</p>
  {:else}
    <p class="muted">
      {asked && !bound.failure
        ? 'No bound was found quickly. Solve needs none.'
        : 'A bound is proposed for a valid goal.'}
    </p>
  {/if}
</section>

<style>
  /* One line in every state, so that the Solve button does not move from under the pointer. */
  section > :is(p, .report) {
    min-height: 16px;
    font-size: var(--text-size-small);
    line-height: 16px;
  }

  .report :global(summary) {
    white-space: nowrap;
  }

  .busy {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .outdated {
    opacity: 0.55;
  }

  .failure {
    color: var(--danger);
  }

  b {
    color: var(--text);
    font-weight: 600;
  }
</style>
