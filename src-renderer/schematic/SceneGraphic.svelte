<!-- A laid-out schematic, which shows and sets the shared selection. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type NetId } from '../../src-main/netlist/netlist';
  import type { Sight } from '../diagram/geometry';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import PartSymbol from './PartSymbol.svelte';
  import { selectNet, selectPart } from './select';
  import type { PlacedPart, Scene } from './scene';

  interface Props {
    scene: Scene;
    sight: Sight;
    view: string;
    /** By net, its `Bit`. */
    values?: ArrayLike<number>;
    suffix?: string;
    /** After a click has selected something, or a right click or a double click. */
    onpick?: (event: MouseEvent, part?: PlacedPart) => void;
    /** Drawn on top of each part. */
    overlay?: Snippet<[PlacedPart]>;
  }

  const { scene, sight, view, values, suffix = '', onpick, overlay }: Props = $props();

  /** Of more parts than this, only those in sight are drawn, and from afar only as outlines. */
  const FEW_PARTS = 40;

  const isInSight = ({ x, y, width, height, margin }: PlacedPart): boolean =>
    x + width + margin.right > sight.left &&
    x - margin.left < sight.right &&
    y + height + margin.bottom > sight.top &&
    y < sight.bottom;
  const isCrowded = $derived(scene.parts.length > FEW_PARTS);
  const isFar = $derived(isCrowded && sight.isFar);
  const detailed = $derived(isFar ? [] : isCrowded ? scene.parts.filter(isInSight) : scene.parts);
  const selectedNets = $derived(new Set(selection.current.nets));
  const selectedCells = $derived(new Set(selection.current.cells));
  const isSelected = ({ cell }: PlacedPart): boolean => cell !== undefined && selectedCells.has(cell);
  const valueOf = (net: NetId): string => '01x'[values?.[net] ?? -1] ?? '';

  function describeNet(net: NetId, name: string): string {
    const value = valueOf(net);
    return [value ? `${name} = ${value}` : name, shared.annotations.notes.get(net)].filter(Boolean).join('\n');
  }

  function describePart({ name, typeName, summary, inputs, outputs }: PlacedPart): string {
    const pins = [...inputs, ...outputs].map((pin) => `${pin.name}  ${describeNet(pin.net, pin.netName)}`.trim());
    return [`${name}  ${typeName}`, summary, ...pins].filter(Boolean).join('\n');
  }

  /** The same handler for each kind of click. */
  function clicks(pick: (event: MouseEvent) => void): Record<string, (event: MouseEvent) => void> {
    return { onclick: pick, oncontextmenu: pick, ondblclick: pick };
  }

  function pickNet(event: MouseEvent, net: NetId): void {
    selectNet(net, view);
    onpick?.(event);
  }

  function pickPart(event: MouseEvent, part: PlacedPart): void {
    const { net } = (event.target as SVGElement).dataset;
    if (net !== undefined) return pickNet(event, Number(net));
    selectPart(part, view);
    onpick?.(event, part);
  }
</script>

<g class={{ far: isFar }}>
  {#each scene.nets as { net, name, forward, feedback, junctions } (net)}
    <g
      class={[`net value-${valueOf(net)}`, { selected: selectedNets.has(net) }]}
      data-name={name}
      {...clicks((event) => pickNet(event, net))}
    >
      <title>{describeNet(net, name)}</title>
      <path class="control" d={forward + feedback} />
      {#if feedback}<path class="feedback" d={feedback} />{/if}
      <path d={forward} />
      {#if junctions}<path class="junctions" d={junctions} />{/if}
    </g>
  {/each}
  {#each isFar ? scene.parts : [] as part (part.key)}
    <path
      class={['outline', { selected: isSelected(part) }]}
      d={part.glyph.body}
      transform="translate({part.x} {part.y})"
      {...clicks((event) => pickPart(event, part))}
    />
  {/each}
</g>
{#each detailed as part (part.key)}
  <g class="placed" data-name={part.name}>
    <g {...clicks((event) => pickPart(event, part))}>
      <title>{describePart(part)}</title>
      <PartSymbol {part} {valueOf} {suffix} isSelected={isSelected(part)} />
    </g>
    {@render overlay?.(part)}
  </g>
{/each}

<style>
  .net {
    color: var(--wire);
    cursor: pointer;
    stroke-linecap: square;
  }

  path {
    fill: none;
    stroke: currentColor;
  }

  .value-0 {
    color: var(--value-zero);
  }

  .value-1 {
    color: var(--value-one);
    stroke-width: 1.7;
  }

  .value-x {
    color: var(--value-x);
    stroke-width: 1.4;
  }

  .feedback {
    stroke: var(--goal);
    stroke-dasharray: 5 2.5;
    stroke-linecap: butt;
  }

  .junctions {
    fill: currentColor;
    stroke: none;
  }

  /* Wide enough to hit, and a glow round the wire once it is. */
  .control {
    stroke: transparent;
    stroke-width: 6;
    stroke-linecap: round;
  }

  .far path:not(.control) {
    stroke-width: 0.5;
    vector-effect: non-scaling-stroke;
  }

  .outline {
    fill: var(--border-strong);
    stroke: var(--text);
  }

  .outline.selected {
    fill: var(--accent);
  }

  .net:hover .control {
    stroke: var(--accent-soft);
  }

  .net.selected .control {
    stroke: color-mix(in srgb, var(--accent) 35%, transparent);
  }
</style>
