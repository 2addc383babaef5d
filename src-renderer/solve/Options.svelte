<script lang="ts">
  import Segmented from '../widgets/Segmented.svelte';
  import { SOLUTION_LIMIT, solveForm } from './form.svelte';

  const ENGINES = [
    { value: 'auto', title: 'Auto' },
    { value: 'cadical', title: 'CaDiCaL' },
    { value: 'z3', title: 'z3' },
  ] as const;

  const { fields } = solveForm;
</script>

<section>
  <h2 class="heading">Options</h2>
  <div class="grid">
    <span>Engine</span>
    <Segmented label="Engine" options={ENGINES} bind:value={fields.engine} />
    <span title="For flops that reset leaves unknown">Power-up</span>
    <select aria-label="Power-up" bind:value={fields.powerUp}>
      <option value="every">Must work for every state</option>
      <option value="any">Any lucky state will do</option>
      <option value="zero">All zero</option>
    </select>
    <span>Give up after</span>
    <label>
      <input
        type="number"
        min="0"
        aria-label="Timeout in seconds"
        placeholder="never"
        bind:value={fields.timeoutSeconds}
      />seconds
    </label>
    {#if fields.kind === 'solve'}
      <span title="Left empty, until the outputs go quiet">Run on for</span>
      <label>
        <input
          type="number"
          min="0"
          aria-label="Cycles after the goal"
          placeholder="auto"
          bind:value={fields.tail}
        />cycles
      </label>
    {/if}
  </div>
  {#if fields.kind === 'solve'}
    <label><input type="checkbox" bind:checked={fields.findsAll} />List all solutions, up to {SOLUTION_LIMIT}</label>
    <label><input type="checkbox" bind:checked={fields.crossCheck} />Check with the other engine</label>
  {/if}
</section>

<style>
  .grid {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 5px 10px;
    color: var(--text-muted);
  }
</style>
