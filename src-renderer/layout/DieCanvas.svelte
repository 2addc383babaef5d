<!-- The die itself: draws it, pans and zooms it, and reports where the pointer is. -->
<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity } from 'd3-zoom';
  import { untrack } from 'svelte';
  import type { Box } from '../../src-main/layout/geometry/pieces';
  import { theme } from '../state/theme.svelte';
  import { type Camera, cellHeight, holds, inSight, nearestEdge, onDie, type Rectangle } from './die-geometry';
  import { drawOverlay, type Overlay } from './overlay';
  import type { LitStyle, WiresStyle } from './painter.worker';
  import { Pictures } from './pictures';

  interface Props {
    overlay: Overlay;
    wires: WiresStyle;
    lit: LitStyle | undefined;
    isVisible: boolean;
    /** Whether a plain drag marks a region, as it always does with Shift. */
    marksRegions: boolean;
    onregion(region: Box): void;
    onpoint(event: MouseEvent, camera: Camera): void;
  }

  const { overlay, wires, lit, isVisible, marksRegions, onregion, onpoint }: Props = $props();

  const PADDING = 14;
  const PORT_NAME_PIXELS = 82;
  const DIMMED = 0.4;
  /** Heights of a cell on the screen. */
  const READABLE_PIXELS = 44;
  const LARGEST_PIXELS = 3000;

  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let transform = $state.raw(zoomIdentity);
  let isFitted = $state(true);
  let pictures = $state.raw<Pictures>();
  let pictureCount = $state(0);
  let isSettled = $state(false);
  let drag = $state.raw<{ from: [number, number]; to: [number, number] }>();

  const die = $derived(overlay.scene.die);
  const camera = $derived<Camera>({ scale: transform.k, left: transform.x, top: transform.y, width, height });
  const region = $derived.by((): Rectangle | undefined => {
    if (!drag) return undefined;
    const [[x0, y0], [x1, y1]] = [drag.from, drag.to];
    return [Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0)];
  });

  const startsRegion = (event: MouseEvent): boolean => event.button === 0 && (marksRegions || event.shiftKey);

  const behaviour = zoom<HTMLCanvasElement, unknown>()
    .extent(() => [
      [0, 0],
      [width, height],
    ])
    .filter((event) => event.type === 'wheel' || (event.button !== 2 && !startsRegion(event)))
    .clickDistance(4)
    .on('zoom', (event) => {
      transform = event.transform;
      isFitted = false;
    });

  function scaleToFit([left, bottom, right, top]: Box): number {
    const room = (pane: number, axis: number): number => {
      const hasPorts = die.ports.some(({ x, y }) => nearestEdge(die, x, y) % 2 === axis);
      return Math.max(pane - 2 * (hasPorts ? PORT_NAME_PIXELS : PADDING), 0.65 * pane);
    };
    return Math.min(room(width, 0) / (right - left), room(height, 1) / (top - bottom));
  }

  function centre([left, bottom, right, top]: Box, scale: number): void {
    const [x, y] = [width / 2 - (scale * (left + right)) / 2, height / 2 + (scale * (bottom + top)) / 2];
    behaviour.transform(select(canvas), zoomIdentity.translate(x, y).scale(scale));
  }

  export function fit(): void {
    behaviour.scaleExtent([scaleToFit(die.bounds) / 3, LARGEST_PIXELS / cellHeight(die)]);
    centre(die.bounds, scaleToFit(die.bounds));
    isFitted = true;
  }

  export const zoomBy = (factor: number): void => behaviour.scaleBy(select(canvas), factor);

  export const panBy = (x: number, y: number): void =>
    behaviour.translateBy(select(canvas), -x / camera.scale, -y / camera.scale);

  export const visibleArea = (): Box => inSight(camera);

  export const isReady = (): boolean => pictureCount > 0;

  export function zoomTo(box: Box): void {
    centre(box, Math.min(scaleToFit(box), Math.max(camera.scale, READABLE_PIXELS / cellHeight(die))));
  }

  /** Moves only if the box is out of sight, or too small to find. */
  export function reveal(box: Box): void {
    if (Math.max(box[2] - box[0], box[3] - box[1]) * camera.scale < 8) zoomTo(box);
    else if (!holds(inSight(camera), box)) centre(box, Math.min(scaleToFit(box), camera.scale));
  }

  export async function toPng(): Promise<Uint8Array<ArrayBuffer>> {
    while (!isSettled) await new Promise(requestAnimationFrame);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return new Uint8Array((await blob?.arrayBuffer()) ?? []);
  }

  function draw(from: Pictures): void {
    const ratio = devicePixelRatio;
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    const exact = {
      scale: camera.scale * ratio,
      left: Math.round(camera.left * ratio),
      top: Math.round(camera.top * ratio),
      width: across,
      height: down,
    };
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    from.want(exact, lit ? [lit, wires] : [wires]);
    context.resetTransform();
    context.fillStyle = theme.color('canvas');
    context.fillRect(0, 0, across, down);
    context.globalAlpha = lit ? DIMMED : 1;
    from.draw(context, exact, wires);
    context.globalAlpha = 1;
    if (lit) from.draw(context, exact, lit);
    context.scale(ratio, ratio);
    drawOverlay(context, camera, overlay);
    isSettled = from.isSettled;
  }

  function startRegion(event: PointerEvent): void {
    if (!startsRegion(event)) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { from: [event.offsetX, event.offsetY], to: [event.offsetX, event.offsetY] };
  }

  function move(event: PointerEvent): void {
    if (drag) drag = { ...drag, to: [event.offsetX, event.offsetY] };
    else if (event.buttons === 0) onpoint(event, camera);
  }

  function click(event: MouseEvent): void {
    if (region && region[2] + region[3] > 8) onregion(onDie(camera, region));
    else onpoint(event, camera);
    drag = undefined;
  }

  $effect(() => {
    select(canvas).call(behaviour).on('dblclick.zoom', null);
  });

  $effect(() => {
    const made = new Pictures(die, () => pictureCount++);
    pictures = made;
    return () => made.close();
  });

  $effect(() => {
    if (die && width > 0 && height > 0 && untrack(() => isFitted)) untrack(fit);
  });

  $effect(() => {
    if (pictures && pictureCount >= 0 && isVisible && width > 0 && height > 0) draw(pictures);
  });
</script>

<!-- Behind another tab it has no size, and keeps the last. -->
<div
  class="die"
  bind:clientWidth={null, (size) => (width = size || width)}
  bind:clientHeight={null, (size) => (height = size || height)}
>
  <canvas
    bind:this={canvas}
    aria-label="The die"
    aria-busy={!isSettled}
    tabindex="0"
    class={{ marking: marksRegions }}
    onpointerdown={startRegion}
    onpointermove={move}
    onpointercancel={() => (drag = undefined)}
    onpointerleave={(event) => onpoint(event, camera)}
    onclick={click}
    oncontextmenu={(event) => onpoint(event, camera)}
  ></canvas>
  {#if region}
    <div
      class="region"
      style:left="{region[0]}px"
      style:top="{region[1]}px"
      style:width="{region[2]}px"
      style:height="{region[3]}px"
    ></div>
  {/if}
</div>

<style>
  .die {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  canvas.marking {
    cursor: crosshair;
  }

  canvas:focus-visible {
    outline-width: 1px;
    outline-offset: -1px;
  }

  .region {
    position: absolute;
    border: 1px solid var(--accent);
    background: var(--accent-soft);
    pointer-events: none;
  }
</style>
