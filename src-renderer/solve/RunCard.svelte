<!-- One run: its progress and Stop, and then its verdict and what can be asked next. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { RunInfo } from '../../src-main/workbench/solving/runs';
  import { api } from '../state/api';
  import { announceSaved } from '../state/files';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import type { MenuItem } from '../widgets/menu';
  import Menu from '../widgets/Menu.svelte';
  import { describeSeconds } from '../widgets/words';
  import { copyCommandLine } from './commands';
  import { solveForm } from './form.svelte';
  import Reasons from './Reasons.svelte';
  import RunProgress from './RunProgress.svelte';
  import Solutions from './Solutions.svelte';
  import { describeQuestion, followUps, verdictOf } from './verdict';

  interface Props {
    run: RunInfo;
    isOpen: boolean;
    hasWitness: boolean;
    onopen: () => void;
  }

  const ICONS = { good: CircleCheck, warning: CircleDashed, proved: Ban, danger: TriangleAlert };
  const ENGINE_NAMES = { cadical: 'CaDiCaL', z3: 'z3' };

  const { run, isOpen, hasWitness, onopen }: Props = $props();
  const { id, question, answer } = $derived(run);
  const verdict = $derived(answer && verdictOf(question, answer));
  const Icon = $derived(verdict ? ICONS[verdict.tone] : LoaderCircle);
  const isShown = $derived(shared.trace?.origin?.run === id);
  const isCompared = $derived(selection.comparedTrace?.origin?.run === id);
  const hasSolution = $derived(!!answer?.solutions.length);

  const isDone = $derived(answer !== undefined);

  /** When it is opened, and again when its answer makes it taller. */
  function keepInSight(card: HTMLElement): void {
    void isDone;
    if (isOpen) card.scrollIntoView({ block: 'nearest' });
  }

  function open(): void {
    onopen();
    if (hasSolution && !isShown) void api.solve.show({ run: id, solution: 0 });
  }

  async function compare(): Promise<void> {
    const solution = (isShown && shared.trace?.origin?.solution) || 0;
    selection.comparedTrace = isCompared ? undefined : await api.solve.traceOf({ run: id, solution });
  }

  const menu: MenuItem[] = $derived([
    {
      title: isCompared ? 'Stop comparing' : 'Compare with the trace on show',
      isEnabled: () => hasSolution && !!shared.trace,
      run: compare,
    },
    { title: 'Put this query back in the form', run: () => solveForm.load(question) },
    { title: 'Copy as a command line', run: () => copyCommandLine(question) },
    ...(hasWitness && question.kind === 'solve'
      ? [
          {
            title: 'Export an AIGER witness…',
            run: async () => announceSaved(await api.solve.exportWitness({ run: id })),
          },
        ]
      : []),
    'separator',
    { title: 'Remove', run: () => api.solve.remove({ runs: [id] }) },
  ]);
</script>

<article class={[verdict?.tone, { shown: isShown }]} aria-busy={!answer} {@attach keepInSight}>
  <header>
    <button class="title" aria-expanded={isOpen} onclick={open}>
      <Icon class={verdict ? '' : 'spin'} />
      <b class="truncate" aria-live="polite">{verdict?.title ?? 'Solving'}</b>
      {#if run.isStale}<span class="badge warning" title="The design has changed since this run">stale</span>{/if}
      {#if isCompared}<span class="badge">compared</span>{/if}
    </button>
    {#if answer}
      <Menu label="More about this result" icon={Ellipsis} items={menu} />
    {:else}
      <button class="button" onclick={() => api.solve.stop({ run: id })}>Stop</button>
    {/if}
  </header>
  <p class={['question mono muted selectable', { truncate: !isOpen }]} title={describeQuestion(question)}>
    {describeQuestion(question)}
  </p>
  {#if !answer}
    <RunProgress {run} />
  {:else if isOpen}
    {#if verdict?.meaning}<p>{verdict.meaning}</p>{/if}
    {#each answer.notes as note, place (place)}<p class="note selectable">{note}</p>{/each}
    <Solutions run={id} solutions={answer.solutions} />
    {#if answer.seconds > 0}
      <Reasons reasons={answer.reasons}>
        {describeSeconds(answer.seconds)}{answer.engine ? ` with ${ENGINE_NAMES[answer.engine]}` : ''}.
      </Reasons>
    {/if}
    <div class="next">
      {#each followUps(run) as next (next.id)}<button class="button" onclick={next.run}>{next.title}</button>{/each}
    </div>
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 4px 9px 8px;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--canvas);
    scroll-margin: 10px;
    --tone: var(--accent);
  }

  .good {
    --tone: var(--good);
  }

  article.warning {
    --tone: var(--warning);
  }

  .danger {
    --tone: var(--danger);
  }

  .shown {
    border-color: color-mix(in srgb, var(--tone) 55%, var(--border));
  }

  header,
  .title {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  header {
    margin-right: -5px;
  }

  .title {
    flex: 1;
    min-width: 0;
    height: var(--control-height);
    border-radius: 3px;
    color: var(--tone);
    outline-offset: 0;
  }

  b {
    font-weight: 600;
  }

  .question {
    max-height: 4.4em;
    margin-top: -6px;
    overflow: hidden;
    font-size: 11px;
  }

  .note {
    padding: 4px 7px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--tone) 10%, transparent);
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font-size: var(--text-size-small);
  }

  .next:empty {
    display: none;
  }

  .next .button {
    padding: 0 5px;
  }
</style>
