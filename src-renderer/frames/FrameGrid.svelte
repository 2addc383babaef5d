<!-- Nets as rows and cycles as columns. Only the cells in sight exist. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NetId } from '../../src-main/netlist/netlist';
  import type { FrameRow } from '../../src-main/workbench/frames/rows';
  import { textWidth } from '../diagram/geometry';
  import { api } from '../state/api';
  import { solveForm } from '../solve/form.svelte';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import Banner from '../widgets/Banner.svelte';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import { selectionMenu } from '../widgets/menu';
  import { why } from './asking.svelte';

  interface Props {
    targets: NetId[];
    rows: FrameRow[];
    cycles: number;
    showsFormulas: boolean;
  }

  const { targets, rows, cycles, showsFormulas }: Props = $props();

  const ROW = 22;
  const NAMES = 148;
  const KINDS = { target: '', input: 'input', state: 'flop', logic: '' };
  const STEPS: Record<string, number[]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  let scroller: HTMLElement;
  let [width, height, left, top] = $state([0, 0, 0, 0]);

  const assumptions = $derived(solveForm.conditions.assumptions ?? []);
  const formulaKey = $derived(JSON.stringify([targets, assumptions]));
  /** Set by the first formulas that arrive, so that columns keep their width while they scroll. */
  let sized = $state.raw({ key: '', width: 96 });
  const column = $derived(showsFormulas ? sized.width : Math.max(24, 7 * String(cycles - 1).length + 5));
  const firstRow = $derived(Math.floor(top / ROW));
  const rowCount = $derived(Math.ceil(height / ROW));
  const from = $derived(Math.min(Math.floor(left / column), cycles));
  const count = $derived(Math.min(Math.ceil(width / column) + 1, cycles - from));
  const shownRows = $derived(rows.slice(firstRow, firstRow + rowCount));
  const shownCycles = $derived(Array.from({ length: count }, (_, place) => from + place));
  const nets = $derived(shownRows.map(({ net }) => net));
  const selectedRow = $derived(rows.findIndex(({ net }) => net === selection.current.nets[0]));

  const values = new Request((options) =>
    shared.trace && !showsFormulas ? api.trace.values({ id: shared.trace.id, nets }, options) : undefined,
  );
  const formulas = new Request((options) => {
    const asked = { targets, assumptions, nets, from, count };
    if (!showsFormulas || !shared.annotations) return undefined;
    return api.frames.formulas(asked, options).then((texts) => {
      const longest = Math.max(0, ...texts.flat().map((text) => text?.length ?? 0));
      if (sized.key !== formulaKey && longest > 0)
        sized = { key: formulaKey, width: Math.min(textWidth('0'.repeat(longest + 5), 12), 230) };
      return { from: asked.from, byNet: new Map(asked.nets.map((net, row) => [net, texts[row]])) };
    });
  });
  const path = new Request((options) => why.question && api.frames.whyPath({ question: why.question, nets }, options));

  /** Null for a formula that is too large, and undefined while it is on its way. */
  function textAt(net: NetId, cycle: number): string | null | undefined {
    if (showsFormulas) return formulas.value?.byNet.get(net)?.[cycle - formulas.value.from];
    return '01x'[values.value?.get(net)?.[cycle] ?? -1];
  }

  function pick(row: number, cycle: number): void {
    selection.select({ nets: [rows[row].net], label: rows[row].name, origin: 'frames' });
    selection.cycle = cycle;
  }

  function onkeydown(event: KeyboardEvent): void {
    const jumps: typeof STEPS = {
      PageUp: [2 - rowCount, 0],
      PageDown: [rowCount - 2, 0],
      Home: [0, -cycles],
      End: [0, cycles],
    };
    const step = STEPS[event.key] ?? jumps[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const within = (place: number, size: number): number => Math.max(0, Math.min(place, size - 1));
    pick(within(selectedRow + step[0], rows.length), within(selection.cycle + step[1], cycles));
  }

  const scrolled = (now: number, start: number, size: number, room: number): number =>
    Math.min(start, Math.max(now, start + size - room));

  /** Formulas are shortest in the first frames, so they open there, wherever the cursor is. */
  let shownCycle = untrack(() => (showsFormulas ? selection.cycle : undefined));
  $effect(() => {
    const { cycle } = selection;
    if (width === 0 || (showsFormulas && cycle === shownCycle)) return;
    shownCycle = cycle;
    const margin = showsFormulas ? 0 : 2 * column;
    scroller.scrollLeft = scrolled(scroller.scrollLeft, cycle * column - margin, column + 2 * margin, width - NAMES);
  });

  $effect(() => {
    if (selectedRow >= 0 && height > 0)
      scroller.scrollTop = scrolled(scroller.scrollTop, selectedRow * ROW, ROW, height - ROW);
  });

  const chosen = $derived(selectedRow < 0 ? undefined : textAt(rows[selectedRow].net, selection.cycle));
</script>

{#if formulas.failure ?? values.failure}<Banner>{(formulas.failure ?? values.failure)?.message}</Banner>{/if}
{#if showsFormulas}
  <p class="equation selectable" role="status">
    {#if chosen === undefined}
      <span class="muted">
        {formulas.isBusy
          ? 'Unrolling…'
          : 'Each cell is a net in one frame, in terms of the inputs. Hold an input to shorten them.'}
      </span>
    {:else}
      <code>{rows[selectedRow].name}@{selection.cycle}{chosen === null ? '' : ` = ${chosen}`}</code>
      {#if chosen === null}<span class="muted">
          is too large to write. Hold an input, or look at an earlier frame.
        </span>{/if}
    {/if}
  </p>
{/if}
<div
  class={['scroller mono', { formulas: showsFormulas, explaining: path.value }]}
  role="grid"
  aria-label="Nets by cycle"
  aria-rowcount={rows.length + 1}
  aria-colcount={cycles + 1}
  tabindex="0"
  style:--column="{column}px"
  style:--names="{NAMES}px"
  style:--skipped="{from * column}px"
  bind:this={scroller}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={() => ([left, top] = [scroller.scrollLeft, scroller.scrollTop])}
  {onkeydown}
>
  <div style:width="{NAMES + cycles * column}px" style:height="{(rows.length + 1) * ROW}px">
    <div class="line head" role="row" style:margin-bottom="{firstRow * ROW}px">
      <div class="name" role="columnheader">frame</div>
      {#each shownCycles as cycle (cycle)}
        <div
          class={{ current: cycle === selection.cycle, goal: cycle === shared.trace?.goalCycle }}
          role="columnheader"
        >
          {cycle}
        </div>
      {/each}
    </div>
    {#each shownRows as { net, name, kind }, place (net)}
      {const row = $derived(firstRow + place)}
      {const needed = $derived(path.value?.get(net))}
      <div
        class={[`line ${kind}`, { divided: row > 0 && rows[row - 1].kind !== kind }]}
        role="row"
        aria-selected={row === selectedRow}
      >
        <div class="name" role="rowheader" title={name}>
          <span class="truncate">{name}</span><small>{KINDS[kind]}</small>
        </div>
        {#each shownCycles as cycle (cycle)}
          {const text = $derived(textAt(net, cycle))}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
          <div
            role="gridcell"
            class={[
              `value-${text?.length === 1 ? text : 'other'}`,
              {
                current: cycle === selection.cycle,
                large: text === null,
                aside: needed && (needed[cycle] ?? '-') === '-',
              },
            ]}
            title={showsFormulas ? text : undefined}
            onclick={() => pick(row, cycle)}
            ondblclick={() => why.ask(net, cycle)}
            oncontextmenu={(event) => {
              pick(row, cycle);
              showContextMenu(event, selectionMenu());
            }}
          >
            {text === null ? '…' : text}
          </div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .equation {
    flex: none;
    min-height: 27px;
    padding: 4px 10px;
    border-bottom: 1px solid var(--border);
  }

  .scroller {
    flex: 1;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    outline: none;
  }

  .line {
    display: flex;
    height: 22px;
    line-height: 21px;
  }

  .line > div {
    flex: none;
    width: var(--column);
    overflow: hidden;
    border-right: 1px solid var(--grid);
    border-bottom: 1px solid var(--grid);
    text-align: center;
    white-space: nowrap;
  }

  .line > :nth-child(2) {
    margin-left: var(--skipped);
  }

  .formulas .line > div {
    padding: 0 8px;
    text-align: left;
    text-overflow: ellipsis;
  }

  .divided > div {
    box-shadow: 0 -1px var(--border-strong);
  }

  .line > .name {
    position: sticky;
    left: 0;
    display: flex;
    justify-content: space-between;
    gap: 6px;
    width: var(--names);
    padding: 0 8px 0 10px;
    border-right-color: var(--border);
    background: var(--surface);
  }

  small {
    color: var(--text-faint);
    font: 10.5px / 21px var(--font);
  }

  .target .name {
    font-weight: 700;
  }

  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
    color: var(--text-muted);
    font-size: 10.5px;
  }

  .head > div {
    border-bottom-color: var(--border);
  }

  .goal {
    color: var(--goal);
    font-weight: 700;
  }

  .value-0,
  .large {
    color: var(--text-faint);
  }

  .value-1 {
    background-color: var(--good-soft);
    color: var(--value-one);
    font-weight: 700;
  }

  .value-x {
    background-color: var(--danger-soft);
    color: var(--value-x);
  }

  .explaining .value-0 {
    color: var(--text);
  }

  .explaining .input [role='gridcell']:not(.aside) {
    background-color: color-mix(in srgb, var(--goal) 20%, transparent);
    color: var(--text);
  }

  .explaining .aside {
    background-color: transparent;
    color: var(--border-strong);
    font-weight: 400;
  }

  .current,
  [aria-selected='true'] > div {
    background-image: linear-gradient(var(--hover), var(--hover));
  }

  [aria-selected='true'] > .name {
    color: var(--accent);
  }

  [aria-selected='true'] > .current {
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }

  .scroller:focus-visible [aria-selected='true'] > .current {
    outline-width: 2px;
    outline-offset: -2px;
  }
</style>
