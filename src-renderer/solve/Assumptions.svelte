<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Hold } from '../../src-main/workbench/solving/proposals';
  import { runCommand } from '../state/commands.svelte';
  import ExpressionInput from '../widgets/ExpressionInput.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Flag from './Flag.svelte';
  import { newFlag, solveForm } from './form.svelte';

  const FEW_HOLDS = 6;

  const { holds }: { holds: Hold[] } = $props();
  const { fields } = solveForm;
  let areAllHoldsShown = $state(false);

  const withItem = <Item,>(items: Item[], place: number, item: Item): Item[] =>
    Object.assign([...items], { [place]: item });
  const without = <Item,>(items: Item[], place: number): Item[] => items.filter((_, other) => other !== place);

  function toggleHold({ assumptions }: Hold, level: number): void {
    const others = fields.assumptions.filter((text) => !assumptions.includes(text));
    fields.assumptions = fields.assumptions.includes(assumptions[level]) ? others : [...others, assumptions[level]];
  }

  function addFlag(): void {
    const unheld = holds.filter(({ assumptions }) => !assumptions.some((text) => fields.assumptions.includes(text)));
    const widest = unheld
      .reverse()
      .sort((a, b) => b.nets.length - a.nets.length)
      .at(0);
    const cycles = Math.max(1, solveForm.proposedBound - 1);
    const length = widest?.nets.length === 1 ? Math.max(8, cycles - (cycles % 8)) : cycles;
    fields.flags = [...fields.flags, newFlag({ signal: widest?.spelling ?? '', from: 0, to: length - 1 })];
  }
</script>

<section>
  <div class="title">
    <h2 class="heading">Assumptions</h2>
    <button class="link" title="Say what is known of a text on an input or output" onclick={addFlag}>
      Add flag constraint
    </button>
  </div>
  <!-- The last field is always an empty one. -->
  {#each [...fields.assumptions, ''] as text, place (place)}
    <div class="line">
      <ExpressionInput
        label={place < fields.assumptions.length ? `Assumption ${place + 1}` : 'New assumption'}
        kind="assumption"
        placeholder="Add one: en, or !in@0..3"
        bind:value={() => text, (typed) => (fields.assumptions = withItem(fields.assumptions, place, typed))}
        oncommit={() => text === '' && (fields.assumptions = without(fields.assumptions, place))}
        onenter={() => runCommand('solve.run')}
      />
      {#if place < fields.assumptions.length}
        <IconButton
          icon={X}
          label="Remove assumption {place + 1}"
          onclick={() => (fields.assumptions = without(fields.assumptions, place))}
        />
      {/if}
    </div>
  {/each}
  {#if holds.length > 0}
    <div class="holds">
      <span class="muted">Hold</span>
      {#each areAllHoldsShown ? holds : holds.slice(0, FEW_HOLDS) as hold, place (place)}
        <span class="hold mono">
          <span class="truncate" title={hold.name}>{hold.name}</span>
          {#each [0, 1] as level (level)}
            {const label = $derived(`Hold ${hold.name} at ${level}`)}
            <button
              aria-label={label}
              title={label}
              aria-pressed={fields.assumptions.includes(hold.assumptions[level])}
              onclick={() => toggleHold(hold, level)}
            >
              {level}
            </button>
          {/each}
        </span>
      {/each}
      {#if holds.length > FEW_HOLDS}
        <button class="link" onclick={() => (areAllHoldsShown = !areAllHoldsShown)}>
          {areAllHoldsShown ? 'fewer' : 'more'}
        </button>
      {/if}
    </div>
  {/if}
  {#each fields.flags as flag, place (place)}
    <Flag
      {flag}
      onchange={(changed) => (fields.flags = withItem(fields.flags, place, changed))}
      onremove={() => (fields.flags = without(fields.flags, place))}
    />
  {/each}
</section>

<style>
  .title,
  .holds,
  .hold {
    display: flex;
    align-items: center;
  }

  .title {
    justify-content: space-between;
  }

  .holds {
    flex-wrap: wrap;
    gap: 4px 5px;
  }

  .holds,
  .link {
    font-size: var(--text-size-small);
  }

  .hold {
    max-width: 100%;
    height: 22px;
    padding-left: 6px;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 11px;
  }

  .hold span {
    margin-right: 6px;
  }

  .hold button {
    flex: 0 0 20px;
    width: 20px;
    height: 100%;
    border-left: 1px solid var(--border);
    color: var(--text-muted);
    text-align: center;
  }

  .hold button:hover {
    background: var(--hover);
  }

  .hold button[aria-pressed='true'] {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
