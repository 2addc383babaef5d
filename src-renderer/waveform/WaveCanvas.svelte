<!-- The rows' canvas. A click sets the cursor, a drag pans, and a drag along the ruler zooms to that stretch. -->
<script lang="ts">
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import { editAtCursor, rowMenu } from './commands';
  import type { Line } from './lines';
  import { readPalette } from './paint/palette';
  import { ROW_HEIGHT } from './paint/row';
  import { paintScene, RULER_HEIGHT } from './paint/scene';
  import { setValue } from './play';
  import { changeFrom, kindOfRun, runAt } from './runs';
  import { sceneOf } from './scene-of';
  import type { WaveSession } from './session.svelte';
  import { timeAt } from './viewport';

  const { session }: { session: WaveSession } = $props();
  const timeline = $derived(session.timeline);

  const LEAST_DRAG = 4;
  const SNAP = 6;

  interface Drag {
    kind: 'pan' | 'zoom' | 'draw';
    line?: Line;
    firstX: number;
    from: number;
    to: number;
    hasMoved: boolean;
  }

  let canvas: HTMLCanvasElement;
  let drag = $state<Drag>();
  let isOverInput = $state(false);
  let fontsLoaded = $state(false);
  const palette = $derived(readPalette());
  const scene = $derived({
    ...sceneOf(session, palette),
    dragged: drag?.hasMoved && drag.kind !== 'pan' ? { ...drag } : undefined,
  });

  $effect(() => {
    void Promise.all([palette.font, palette.monoFont].map((font) => document.fonts.load(font))).then(
      () => (fontsLoaded = true),
    );
  });

  $effect(() => {
    void fontsLoaded;
    paintScene(canvas, scene, palette);
  });

  const lineAt = ({ offsetY }: MouseEvent): Line | undefined =>
    offsetY < RULER_HEIGHT
      ? undefined
      : session.lines[Math.floor((offsetY - RULER_HEIGHT + session.scrollTop) / ROW_HEIGHT)];

  const isInput = (line?: Line): boolean =>
    line?.kind !== 'other' && session.cache.get(line?.request)?.role === 'input';

  /** Outside cycles, the cursor goes to a change that is near. */
  function placeCursor(time: number, line?: Line): void {
    const row = timeline.isInCycles ? undefined : session.cache.get(line?.request)?.row;
    const changes = row ? [changeFrom(row, time, -1), changeFrom(row, time, 1)] : [];
    timeline.cursor =
      changes.find((change) => change !== undefined && Math.abs(change - time) * timeline.view.scale < SNAP) ?? time;
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button > 1) return;
    const line = lineAt(event);
    const time = timeAt(timeline.view, event.offsetX);
    const kind =
      event.offsetY < RULER_HEIGHT ? 'zoom' : session.isDrawing && isInput(line) && event.button === 0 ? 'draw' : 'pan';
    drag = { kind, line, firstX: event.offsetX, from: time, to: time, hasMoved: false };
    canvas.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    isOverInput = isInput(lineAt(event));
    if (!drag) return;
    drag.hasMoved ||= Math.abs(event.offsetX - drag.firstX) >= LEAST_DRAG;
    drag.to = timeAt(timeline.view, event.offsetX);
    if (drag.kind === 'pan' && drag.hasMoved) timeline.pan((drag.from - drag.to) * timeline.view.scale);
  }

  /** A pin takes the opposite of what it had where the stroke began. */
  function draw({ line, from, to }: Drag): unknown {
    const data = session.cache.get(line?.request);
    if (!line?.request || data?.nets.length !== 1) return editAtCursor(session);
    const [first, last] = [Math.min(from, to), Math.max(from, to)].map((time) => Math.max(0, Math.floor(time)));
    const isHigh = kindOfRun(data.row, runAt(data.row, from)).endsWith('high');
    return setValue(line.request, isHigh ? '0' : '1', { from: first, to: last });
  }

  function onpointerup(event: PointerEvent): void {
    const ended = drag && { ...drag, line: session.lines.find(({ key }) => key === drag?.line?.key) };
    drag = undefined;
    if (!ended) return;
    const { kind, line, from, to, hasMoved } = ended;
    if (hasMoved && kind === 'zoom') timeline.showSpan(Math.min(from, to), Math.max(from, to));
    if (hasMoved && kind !== 'draw') return;
    placeCursor(to, line);
    session.pick(line, event.shiftKey ? 'extend' : event.ctrlKey || event.metaKey ? 'add' : 'only');
    if (kind === 'draw' && from >= 0 && from < timeline.extent.end) draw(ended);
  }

  function oncontextmenu(event: MouseEvent): void {
    const line = lineAt(event);
    placeCursor(timeAt(timeline.view, event.offsetX), line);
    if (line && !session.picked.includes(line)) session.pick(line);
    showContextMenu(event, rowMenu(session));
  }

  function onwheel(event: WheelEvent): void {
    const { deltaX, deltaY, offsetX, offsetY } = event;
    const hasRowsToScroll = session.lines.length * ROW_HEIGHT > session.height && offsetY >= RULER_HEIGHT;
    if (event.shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) timeline.pan(deltaX || deltaY);
    else if (event.ctrlKey || event.metaKey || !hasRowsToScroll) timeline.zoom(2 ** (-deltaY / 240), offsetX);
    else return;
    event.preventDefault();
  }
</script>

<canvas
  bind:this={canvas}
  bind:clientWidth={timeline.width}
  aria-hidden="true"
  style:cursor={session.isDrawing && isOverInput
    ? 'cell'
    : drag?.hasMoved && drag.kind === 'pan'
      ? 'grabbing'
      : undefined}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={() => (drag = undefined)}
  ondblclick={(event) => !session.isDrawing && isInput(lineAt(event)) && editAtCursor(session)}
  {oncontextmenu}
  {onwheel}
></canvas>

<style>
  canvas {
    flex: 1;
    width: 0;
    height: 100%;
    touch-action: none;
  }
</style>
