<!-- One cell or flag, with its caption and the names and values at its pins. -->
<script lang="ts">
  import type { NetId } from '../../src-main/netlist/netlist';
  import type { PlacedPart } from './scene';

  interface Props {
    part: PlacedPart;
    isSelected: boolean;
    /** By net: `0`, `1`, `x` or empty. */
    valueOf: (net: NetId) => string;
    /** Written after the name in a flag, such as `@3`. */
    suffix: string;
  }

  const { part, isSelected, valueOf, suffix }: Props = $props();
  const { glyph, shape, caption, inputs, outputs } = $derived(part);
  const kind = $derived(
    shape.kind === 'flag' ? `flag ${shape.role}` : shape.kind === 'box' && shape.isStorage ? 'storage' : '',
  );
  const isFlag = $derived(shape.kind === 'flag');
</script>

<g class={[`part ${kind}`, { selected: isSelected }]} transform="translate({part.x} {part.y})">
  {#if glyph.isCompound}
    <rect class="outline" x="-3" y="-3" width={glyph.width + 6} height={glyph.height + 6} rx="4" />
  {/if}
  {#if glyph.links}<path class="links" d={glyph.links} />{/if}
  <path class="body" d={glyph.body} />
  {#if glyph.marks}<path class="body marks" d={glyph.marks} />{/if}
  {#each glyph.texts as { x, y, text, anchor }, place (place)}
    <text class="inner" {x} {y} text-anchor={anchor}>{text}{isFlag ? suffix : ''}</text>
  {/each}
  {#if !isFlag}
    <text class="caption" x={glyph.width / 2} y={glyph.height + part.margin.bottom - 5}>
      <tspan class={{ named: part.userName }}>{caption.name}</tspan>
      <tspan class="type">{caption.typeName}</tspan>
    </text>
  {/if}
  {#each inputs as pin, place (place)}
    {#if pin.text}
      <text class="label {pin.label} value-{valueOf(pin.net)}" x={-pin.reach - 3} y={pin.y} data-net={pin.net}>
        {pin.text}
      </text>
    {/if}
  {/each}
  {#each outputs as pin, place (place)}
    {const value = $derived(valueOf(pin.net))}
    {#if pin.text}
      <text class="name {pin.label}" x={glyph.width + 5} y={pin.y - 6} data-net={pin.net}>
        {pin.text}
      </text>
    {/if}
    {#if value}<text class="value value-{value}" x={glyph.width + 5} y={pin.y + 6.5}>{value}</text>{/if}
  {/each}
</g>

<style>
  .part {
    cursor: pointer;
    stroke-linejoin: round;
  }

  .outline {
    fill: none;
    stroke: var(--border-strong);
    stroke-width: 0.7;
    pointer-events: all;
  }

  .links,
  .body {
    fill: var(--gate-fill);
    stroke: var(--text);
    stroke-width: 1.1;
  }

  .links {
    fill: none;
  }

  .marks {
    fill: var(--canvas);
  }

  .storage .body:not(.marks) {
    fill: color-mix(in srgb, var(--series-1) 14%, var(--canvas));
  }

  .flag .body {
    stroke: var(--wire);
  }

  .flag:is(.input, .output) .body {
    fill: color-mix(in srgb, var(--series-6) 14%, var(--canvas));
    stroke: var(--series-6);
  }

  .flag:is(.state, .next) .body {
    fill: color-mix(in srgb, var(--goal) 14%, var(--canvas));
    stroke: var(--goal);
  }

  .part:hover :is(.body, .outline) {
    stroke: var(--accent);
  }

  .part.selected :is(.body, .outline, .links) {
    stroke: var(--accent);
    stroke-width: 1.8;
  }

  text {
    fill: var(--text-muted);
    font-size: 8px;
  }

  .flag .inner {
    fill: var(--text);
    font-size: 10px;
    font-weight: 600;
  }

  .caption {
    text-anchor: middle;
  }

  .type {
    fill: var(--text-faint);
  }

  .named {
    fill: var(--accent);
    font-weight: 700;
  }

  .label,
  .name {
    fill: var(--text);
    font-size: 9px;
  }

  .label {
    text-anchor: end;
  }

  .wide {
    font-weight: 700;
  }

  .value {
    font-weight: 700;
  }

  .value-0 {
    fill: var(--text-faint);
  }

  .value-1 {
    fill: var(--value-one);
  }

  .value-x,
  .undriven {
    fill: var(--value-x);
  }

  .clock,
  .reset {
    fill: var(--reset);
  }
</style>
