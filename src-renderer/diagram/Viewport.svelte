<!-- Pans, zooms, fits and exports a diagram. The children are SVG; those of class `control` stay out of the export. -->
<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
  import { type Snippet, tick, untrack } from 'svelte';
  import { saveFile } from '../state/files';
  import { shared } from '../state/shared.svelte';
  import { theme } from '../state/theme.svelte';
  import { toSvgFile } from './export-svg';
  import { type Box, centreOf, type Point, type Sight } from './geometry';
  import ViewportControls from './ViewportControls.svelte';

  interface Props {
    /** The id and the title of the view that it is in. */
    view: string;
    group: string;
    label: string;
    size: { width: number; height: number };
    /** On a click beside everything. */
    onclear?: () => void;
    children: Snippet<[Sight]>;
  }

  const { view, group, label, size, onclear, children }: Props = $props();

  const PADDING = 12;
  const LARGEST_FIT = 1.5;
  /** Scales: text is hard to read below the first, and is left out below the second. */
  const LEGIBLE = 0.72;
  const FAR = 0.38;
  /** What is in sight is rounded out to this, so that it seldom changes. */
  const TILE = 200;
  const EVERYTHING: Sight = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity, isFar: false };

  let svg: SVGSVGElement;
  let content: SVGGElement;
  let width = $state(0);
  let height = $state(0);
  let transform = $state.raw(zoomIdentity);
  /** Until the user moves the picture, this places it again whenever the pane changes size. */
  let framing = $state.raw<(() => void) | undefined>(fitWhole);

  let isExporting = $state(false);

  const left = $derived(TILE * Math.floor(transform.invertX(0) / TILE));
  const right = $derived(TILE * Math.ceil(transform.invertX(width) / TILE));
  const top = $derived(TILE * Math.floor(transform.invertY(0) / TILE));
  const bottom = $derived(TILE * Math.ceil(transform.invertY(height) / TILE));
  const isFar = $derived(transform.k < FAR);
  const sight = $derived(isExporting ? EVERYTHING : { left, right, top, bottom, isFar });

  const behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.02, 6])
    .extent(() => [
      [0, 0],
      [width, height],
    ])
    .clickDistance(4)
    .on('zoom', (event) => {
      transform = event.transform;
      if (event.sourceEvent) framing = undefined;
    });

  const moveTo = (next: ZoomTransform): void => behaviour.transform(select(svg), next);
  const fittingScale = (): number =>
    Math.min((width - 2 * PADDING) / size.width, (height - 2 * PADDING) / size.height, LARGEST_FIT);

  /** Centres a point, as far as that leaves no more of the pane empty than it must. */
  function frame(scale: number, { x, y }: Point): void {
    const offset = (pane: number, extent: number, at: number): number => {
      const spare = pane - extent * scale;
      return spare >= 2 * PADDING - 1 ? spare / 2 : Math.max(spare - PADDING, Math.min(PADDING, pane / 2 - at * scale));
    };
    moveTo(zoomIdentity.translate(offset(width, size.width, x), offset(height, size.height, y)).scale(scale));
  }

  function fitWhole(): void {
    frame(fittingScale(), { x: 0, y: 0 });
  }

  export function fit(): void {
    framing = () => fitWhole();
  }

  /** Fits the picture if it can then be read, and otherwise shows the part round a point. */
  export function start(focus: Point): void {
    framing = () => frame(Math.max(fittingScale(), LEGIBLE), focus);
  }

  /** Keeps a thing where it was on the screen, after a new layout has moved it. */
  export function hold(before: Point, after: Point): void {
    framing = undefined;
    moveTo(transform.translate(before.x - after.x, before.y - after.y));
  }

  /** Pans no further than it takes to see the box. */
  export function reveal(box: Box): void {
    const [boxLeft, boxTop] = transform.apply([box.x, box.y]);
    const shift = (from: number, extent: number, pane: number): number =>
      Math.max(2 * PADDING - from, Math.min(0, pane - 2 * PADDING - from - extent * transform.k)) / transform.k;
    const [x, y] = [shift(boxLeft, box.width, width), shift(boxTop, box.height, height)];
    if (box.width * transform.k > width || box.height * transform.k > height) return;
    if (boxLeft < 0 || boxTop < 0 || x < -PADDING || y < -PADDING) hold({ x, y }, { x: 0, y: 0 });
  }

  /** Brings the box to the middle, at a size that can be read, unless it is so already. */
  export function lookAt(box: Box): void {
    const { x, y } = centreOf(box);
    const [screenX, screenY] = transform.apply([x, y]);
    if (transform.k >= LEGIBLE && screenX > 0 && screenX < width && screenY > 0 && screenY < height) return;
    start({ x, y });
  }

  function zoomBy(factor: number): void {
    framing = undefined;
    behaviour.scaleBy(select(svg), factor);
  }

  async function exportSvg(): Promise<void> {
    isExporting = true;
    await tick();
    const file = toSvgFile(content, size, theme.color('canvas'));
    isExporting = false;
    await saveFile(`${shared.design?.name}-${view}.svg`, file);
  }

  const panBy = (x: number, y: number): void => hold({ x: 0, y: 0 }, { x: x / transform.k, y: y / transform.k });

  $effect(() => {
    select(svg).call(behaviour).on('dblclick.zoom', null);
  });

  $effect(() => {
    if (framing && width > 0 && height > 0) untrack(framing);
  });
</script>

<div class="viewport" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events -->
  <svg
    bind:this={svg}
    role="application"
    aria-label={label}
    tabindex="0"
    onclick={({ target }) => target === svg && onclear?.()}
  >
    <g bind:this={content} transform={transform.toString()}>{@render children(sight)}</g>
  </svg>
  <ViewportControls {view} {group} format="SVG" {zoomBy} {panBy} {fit} save={exportSvg} />
</div>

<style>
  .viewport {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: grab;
    font-family: var(--font-mono);
    /* Glyphs are scaled with the picture, and not fitted to pixels at each size. */
    text-rendering: geometricPrecision;
    dominant-baseline: central;
  }

  svg:not(:focus-visible) {
    outline: none;
  }

  svg:focus-visible {
    outline-width: 1px;
    outline-offset: -1px;
  }
</style>
