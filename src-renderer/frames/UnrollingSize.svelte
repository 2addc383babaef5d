<!-- How large the formula is: unrolled plainly, and as the solver gets it. -->
<script lang="ts">
  import { api } from '../state/api';
  import { solveForm } from '../solve/form.svelte';
  import { Request } from '../state/request.svelte';
  import { shared } from '../state/shared.svelte';
  import { counted } from '../widgets/words';

  let { cycles = $bindable() }: { cycles: number } = $props();

  const size = new Request((options) => {
    const asked = { goal: solveForm.goal, assumptions: solveForm.conditions.assumptions ?? [], cycles };
    return shared.design && asked.goal.trim() ? api.frames.size(asked, options) : undefined;
  });

  function onchange({ currentTarget: field }: Event & { currentTarget: HTMLInputElement }): void {
    if (field.reportValidity()) cycles = field.valueAsNumber;
  }
</script>

<footer aria-label="Size of the unrolling" aria-busy={size.isBusy}>
  <label>
    <input type="number" min="1" max="1000000" required aria-label="Cycles to unroll" value={cycles} {onchange} /> cycles
  </label>
  {#if size.value}
    {const { plain, reduced } = $derived(size.value)}
    <dl>
      <dt>Unrolled</dt>
      <dd>{counted(plain.netVariables, 'net variable')}</dd>
      <dd>{counted(plain.freeInputs, 'free input')}</dd>
      <dd>{counted(plain.cellConstraints, 'cell constraint')}</dd>
      <dt>Reduced</dt>
      {#if reduced.variables === 0}
        <dd class="whole">Nothing is left to solve: over these cycles the goal folds to a constant.</dd>
      {:else}
        <dd>{counted(reduced.variables, 'variable')}</dd>
        <dd>{counted(reduced.freeInputs, 'free input')}</dd>
        <dd>{counted(reduced.clauses, 'clause')}</dd>
      {/if}
    </dl>
  {:else}
    <p class="muted truncate">
      {size.failure?.message ?? (size.isBusy ? 'Counting…' : 'Give a goal to see the size of its unrolling.')}
    </p>
  {/if}
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    align-items: center;
    flex-wrap: wrap;
    gap: 2px 18px;
    min-height: 44px;
    padding: 4px 10px;
    overflow-x: auto;
    border-top: 1px solid var(--border);
    background: var(--surface);
    font-size: var(--text-size-small);
  }

  input {
    width: 66px;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, auto);
    column-gap: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .whole {
    grid-column: span 3;
  }

  dt,
  [aria-busy='true'] dd {
    color: var(--text-muted);
  }
</style>
