<!-- The marks at a part's pins: + where the sheet is cut and can grow, and under the pointer, − to fold. -->
<script lang="ts">
  import type { Direction } from '../../src-main/workbench/schematic/wiring';
  import { counted } from '../widgets/words';
  import { HANDLE_OFFSET, type PlacedPart, type PlacedPin } from './scene';

  interface Props {
    part: PlacedPart;
    ongrow: (pin: PlacedPin, direction: Direction, toFlops: boolean) => void;
    onfold: (pin: PlacedPin, direction: Direction) => void;
  }

  const { part, ongrow, onfold }: Props = $props();

  const growTitle = ({ hiddenCount, netName }: PlacedPin, direction: Direction): string =>
    `Show ${direction === 'fanin' ? 'the driver' : counted(hiddenCount, 'more load')} of ${netName}`;
</script>

{#snippet handles(pin: PlacedPin, direction: Direction)}
  {const isInput = $derived(direction === 'fanin')}
  {const y = $derived(part.y + pin.y)}
  {#if pin.hiddenCount > 0}
    {const text = $derived(isInput ? '+' : `+${pin.hiddenCount}`)}
    {const width = $derived(4 + 5 * text.length)}
    {const x = $derived(isInput ? part.x - HANDLE_OFFSET - 4.5 : part.x + part.width + Math.max(12, pin.reach - width))}
    <!-- svelte-ignore a11y_click_events_have_key_events -->
    <g
      class={direction}
      role="button"
      tabindex="-1"
      aria-label={growTitle(pin, direction)}
      onclick={({ shiftKey }) => ongrow(pin, direction, shiftKey)}
    >
      <title class="control">{growTitle(pin, direction)}. With Shift, all the logic up to the next flops.</title>
      <rect {x} y={isInput ? y - 4.5 : y + 2} {width} height="9" rx="4.5" />
      <text x={x + width / 2} y={isInput ? y : y + 6.5}>{text}</text>
    </g>
  {/if}
  {#if pin.shownCount > 0 && !(isInput && pin.hiddenCount > 0)}
    {const x = $derived(isInput ? part.x - 5 : part.x + part.width + 5)}
    {const title = $derived(`Hide the ${isInput ? 'driver' : 'loads'} of ${pin.netName}`)}
    <!-- svelte-ignore a11y_click_events_have_key_events -->
    <g class="control fold" role="button" tabindex="-1" aria-label={title} onclick={() => onfold(pin, direction)}>
      <title>{title}</title>
      <circle cx={x} cy={y} r="5" />
      <text {x} {y}>−</text>
    </g>
  {/if}
{/snippet}

{#each part.inputs as pin, place (place)}{@render handles(pin, 'fanin')}{/each}
{#each part.outputs as pin, place (place)}{@render handles(pin, 'fanout')}{/each}

<style>
  g {
    cursor: pointer;
    outline: none;
  }

  rect,
  circle {
    fill: var(--canvas);
    stroke: var(--accent);
    stroke-width: 0.7;
  }

  text {
    fill: var(--accent);
    font-size: 7.5px;
    font-weight: 700;
    text-anchor: middle;
  }

  /* Nearly every net has loads elsewhere, so these stay quiet. */
  .fanout rect {
    stroke: var(--border-strong);
  }

  .fanout text {
    fill: var(--text-faint);
    font-weight: 500;
  }

  g:hover :is(rect, circle) {
    fill: var(--accent-fill);
  }

  g:hover text {
    fill: var(--on-accent);
  }

  .fold {
    opacity: 0;
  }

  :global(.placed:hover) > .fold {
    opacity: 1;
  }
</style>
