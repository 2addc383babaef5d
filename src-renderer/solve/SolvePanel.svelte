<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Play from '@lucide/svelte/icons/play';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { untrack } from 'svelte';
  import type { DesignInfo } from '../../src-main/workbench/shared-state';
  import { api } from '../state/api';
  import { registerCommands, runCommand } from '../state/commands.svelte';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import { describeShortcut } from '../state/shortcuts';
  import ExpressionInput from '../widgets/ExpressionInput.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Menu from '../widgets/Menu.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Assumptions from './Assumptions.svelte';
  import Bound from './Bound.svelte';
  import { solveCommands } from './commands';
  import { solveForm } from './form.svelte';
  import Options from './Options.svelte';
  import Results from './Results.svelte';

  const KINDS = [
    { value: 'solve', title: 'Reach a goal' },
    { value: 'messages', title: 'List messages' },
  ] as const;

  const { design }: { design: DesignInfo } = $props();
  const { fields } = solveForm;
  const proposals = new Request(() => design && api.solve.propose());
  const goals = $derived(proposals.value?.goals ?? []);
  const hasOptions = $derived(
    fields.engine !== 'auto' ||
      fields.powerUp !== 'every' ||
      fields.findsAll ||
      fields.crossCheck ||
      !!fields.timeoutSeconds ||
      fields.tail !== null,
  );
  let areOptionsShown = $state(untrack(() => hasOptions));

  $effect(() => registerCommands(solveCommands));
  $effect(() => void (solveForm.proposedGoal = goals[0] ?? ''));

  // A new answer opens at its goal.
  const shownAnswer = $derived(shared.trace?.origin && `${shared.trace.origin.run}`);
  $effect(() => {
    if (shownAnswer) untrack(() => (selection.cycle = shared.trace?.goalCycle ?? selection.cycle));
  });

  function setKind(kind: typeof fields.kind): void {
    if (kind === 'messages' && !fields.bus) void solveForm.proposeMessages();
    else fields.kind = kind;
  }

  const submit = (): void => runCommand('solve.run');
</script>

<aside class="panel" aria-label="Solve" data-view="solve" tabindex="-1">
  <header>
    <Segmented label="Kind of question" options={KINDS} bind:value={() => fields.kind, setKind} />
    <span class="spacer"></span>
    <Menu
      label="More about this query"
      icon={Ellipsis}
      items={solveCommands.filter(({ id }) => /^solve\.(copy|export|clear)/.test(id))}
    />
  </header>
  <div class="scroller">
    <div class="form">
      {#if fields.kind === 'solve'}
        <section>
          <h2 class="heading">Goal</h2>
          <div class="line">
            <ExpressionInput
              label="Goal"
              placeholder="A net, or O == 8'h41"
              bind:value={() => solveForm.goal, (goal) => (fields.goal = goal)}
              onenter={submit}
            />
            {#if goals.length > 1}
              <Menu
                label="Likely goals"
                icon={ChevronDown}
                items={goals.map((title) => ({ title, run: () => (fields.goal = title) }))}
              />
            {/if}
          </div>
        </section>
      {:else}
        <section>
          <h2 class="heading">Bus or serial pin</h2>
          <ExpressionInput label="Bus" bind:value={fields.bus} onenter={submit} />
          <div class="line">
            <label>From cycle <input type="number" min="0" bind:value={fields.from} /></label>
            <label>for <input type="number" min="1" aria-label="Length in cycles" bind:value={fields.length} /></label>
          </div>
        </section>
      {/if}
      <Assumptions holds={proposals.value?.holds ?? []} />
      {#if fields.kind === 'solve'}<Bound {design} />{/if}
      {#if areOptionsShown}<Options />{/if}
      <div class="line go">
        <button
          class="button primary spacer"
          title={describeShortcut('Mod+Enter')}
          disabled={!solveForm.isComplete}
          onclick={submit}
        >
          <Play />{fields.kind === 'solve' ? 'Solve' : 'List messages'}
        </button>
        <IconButton
          icon={SlidersHorizontal}
          label="Engine and options"
          pressed={areOptionsShown || hasOptions}
          onclick={() => (areOptionsShown = !areOptionsShown)}
        />
      </div>
    </div>
    <Results hasWitness={proposals.value?.hasWitness ?? false} />
  </div>
</aside>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    height: var(--bar-height);
    padding: 0 6px 0 10px;
    border-bottom: 1px solid var(--border);
  }

  .scroller {
    overflow: hidden auto;
  }

  .form,
  .form :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }

  .form {
    gap: 12px;
    padding: 10px 10px 12px;
    border-bottom: 1px solid var(--border);
  }

  .form :global(.line) {
    display: flex;
    align-items: start;
    gap: 5px;
  }

  .form :global([type='number']) {
    width: 72px;
  }

  .go {
    --control-height: 28px;
  }

  .go .primary {
    flex: 1;
    font-weight: 600;
  }
</style>
