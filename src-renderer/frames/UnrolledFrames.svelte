<!-- A few frames of a cone side by side. One frame is laid out and repeated; each flop is a wire to the next frame. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NetId } from '../../src-main/netlist/netlist';
  import { centreOf } from '../diagram/geometry';
  import Viewport from '../diagram/Viewport.svelte';
  import { arrange, type PlacedPart, type Scene } from '../schematic/scene';
  import SceneGraphic from '../schematic/SceneGraphic.svelte';
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import { selectionMenu } from '../widgets/menu';
  import { counted } from '../widgets/words';

  const { targets, count, most }: { targets: NetId[]; count: number; most: number } = $props();

  const GAP = 22;
  const HEADER = 22;

  let viewport = $state<Viewport>();
  /** The frames move only when the selected cycle would leave them. */
  let firstBefore = 0;
  const first = $derived.by(() => {
    firstBefore = Math.min(selection.cycle, Math.max(firstBefore, selection.cycle - count + 1));
    return firstBefore;
  });
  const cycles = $derived(Array.from({ length: count }, (_, place) => first + place));
  const spareCharacters = $derived(`@${first + count}`.length);

  const frame = new Request(({ signal }) => {
    const options = { spareCharacters, signal };
    if (!shared.annotations) return undefined;
    return api.frames
      .draw({ targets, most }, { signal })
      .then(async ({ drawing, ...size }) => ({ ...size, scene: await arrange(drawing, options) }));
  });
  const scene = $derived(frame.value?.scene);

  const values = new Request((options) => {
    const nets = scene?.nets.map(({ net }) => net).filter((net) => shared.design?.netNames[net] !== undefined);
    return nets && shared.trace && api.trace.values({ id: shared.trace.id, nets }, options);
  });

  function valuesIn(cycle: number): number[] {
    const byNet: number[] = [];
    for (const [net, bits] of values.value ?? []) byNet[net] = bits[cycle];
    return byNet;
  }

  const flagsOf = ({ parts }: Scene, role: string): PlacedPart[] =>
    parts.filter(({ shape }) => shape.kind === 'flag' && shape.role === role);

  /** From each flop's next value in one frame to its output in the frame after. */
  function carries(scene: Scene): string {
    const { width } = scene;
    const outputs = new Map(flagsOf(scene, 'state').map((flag) => [flag.cell, flag]));
    const paths = flagsOf(scene, 'next').map((next) => {
      const output = outputs.get(next.cell) ?? next;
      const [fromY, toY] = [next, output].map((flag) => centreOf(flag).y);
      const [start, middle, end] = [width - 10, width + GAP / 2, width + GAP + 10];
      return `M${next.x + next.width} ${fromY}H${start}C${middle} ${fromY} ${middle} ${toY} ${end} ${toY}H${width + GAP + output.x}`;
    });
    return paths.join('');
  }

  function onpick(event: MouseEvent, cycle: number): void {
    selection.cycle = cycle;
    if (event.type === 'contextmenu') showContextMenu(event, selectionMenu());
  }

  $effect(() => {
    const place = untrack(() => selection.cycle - first) + 0.5;
    if (scene && count) viewport?.start({ x: place * (scene.width + GAP), y: scene.height / 2 });
  });
</script>

{#if frame.failure}
  <EmptyState kind="failed" title="The frames could not be drawn" detail={frame.failure.message} />
{:else if !scene || !frame.value}
  <EmptyState kind="busy" title="Laying out a frame" />
{:else}
  {const { shown, total } = $derived(frame.value)}
  {const size = $derived({ width: count * (scene.width + GAP) - GAP, height: scene.height + HEADER })}
  {const wires = $derived(carries(scene))}
  <Viewport
    bind:this={viewport}
    view="frames"
    group="Frames"
    label="Frames side by side"
    {size}
    onclear={() => selection.select()}
  >
    {#snippet children(sight)}
      {#each cycles as cycle, place (place)}
        <g transform="translate({place * (scene.width + GAP)} 0)">
          <rect class={{ current: cycle === selection.cycle }} width={scene.width} height={size.height} rx="6" />
          <text x="12" y="14">
            frame {cycle}{#if shown < total}<tspan x={scene.width - 12}>
                {shown} of {counted(total, 'cell')}
              </tspan>{/if}
          </text>
        </g>
      {/each}
      {#each cycles as cycle, place (place)}
        {const x = $derived(place * (scene.width + GAP))}
        <g transform="translate({x} {HEADER})">
          {#if place < count - 1}<path class="carry" d={wires} />{/if}
          <SceneGraphic
            {scene}
            sight={{ ...sight, left: sight.left - x, right: sight.right - x, top: sight.top - HEADER }}
            view="frames"
            values={valuesIn(cycle)}
            suffix="@{cycle}"
            onpick={(event) => onpick(event, cycle)}
          />
        </g>
      {/each}
    {/snippet}
  </Viewport>
{/if}

<style>
  rect {
    fill: none;
    stroke: var(--border-strong);
  }

  rect.current {
    stroke: var(--accent);
  }

  text {
    fill: var(--text);
    font-size: 11px;
    font-weight: 700;
  }

  tspan {
    fill: var(--text-faint);
    font-size: 9px;
    font-weight: 400;
    text-anchor: end;
  }

  .carry {
    fill: none;
    stroke: var(--goal);
    stroke-width: 1.5;
  }
</style>
