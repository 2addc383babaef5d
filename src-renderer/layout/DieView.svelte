<!-- Joins the die to the shared selection, the trace and the commands. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Layers from '@lucide/svelte/icons/layers';
  import SquareDashed from '@lucide/svelte/icons/square-dashed-mouse-pointer';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import type { Box } from '../../src-main/layout/geometry/pieces';
  import type { CellId, NetId, Problem } from '../../src-main/netlist/netlist';
  import type { LayoutScene } from '../../src-main/workbench/api/layout';
  import ViewportControls from '../diagram/ViewportControls.svelte';
  import { openInSchematic } from '../schematic/open.svelte';
  import { registerCommands } from '../state/commands.svelte';
  import { saveFile } from '../state/files';
  import { notify } from '../state/notices.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import { theme } from '../state/theme.svelte';
  import { cycleValues } from '../state/values.svelte';
  import type { ViewProps } from '../state/views.svelte';
  import Banner from '../widgets/Banner.svelte';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { selectionMenu } from '../widgets/menu';
  import Toolbar from '../widgets/Toolbar.svelte';
  import { counted } from '../widgets/words';
  import { type Camera, cellsIn, extentOf, type Hit, hitsAt, onDie, POWER_NET } from './die-geometry';
  import DieCanvas from './DieCanvas.svelte';
  import { CELLS, display, EXTRAS, FILL, LABELS, layerColors, SUPPLIES, VALUES } from './display.svelte';
  import LayerPanel from './LayerPanel.svelte';
  import { Names } from './names';
  import { MARKER_RADIUS, markerOf, type Overlay } from './overlay';
  import type { LitStyle, WiresStyle } from './painter.worker';

  const { scene, design, isVisible }: ViewProps & { scene: LayoutScene } = $props();

  let canvas = $state<DieCanvas>();
  let marksRegions = $state(false);
  let pointed = $state.raw<{ hit?: Hit; place: string }>();
  let revealed: unknown;

  const { die } = $derived(scene);
  const names = $derived(new Names(design, scene, shared.annotations.signals));
  const values = $derived(display.isShown(VALUES) ? cycleValues.byNet : undefined);
  const problem = $derived(design.problems.find(({ nets }) => nets === selection.current.nets));
  const wires = $derived<WiresStyle>({
    kind: 'wires',
    layerColors: layerColors(die).map((color, index) => (display.isShown(die.layers[index].name) ? color : undefined)),
    colors: { edge: theme.color('dont-care'), cell: theme.color('border') },
    shows: { cells: display.isShown(CELLS), fill: display.isShown(FILL), supplies: display.isShown(SUPPLIES) },
  });
  const lit = $derived.by((): LitStyle | undefined => {
    const { nets, cells } = selection.current;
    if (nets.length + cells.length === 0) return undefined;
    return {
      kind: 'lit',
      nets,
      cells: cells.length > 0 ? cells : driversOf(nets),
      color: theme.color('accent'),
      layerColors: layerColors(die),
    };
  });
  const overlay = $derived<Overlay>({
    scene,
    cellName: names.ofCell.bind(names),
    values,
    litCells: lit && new Set(lit.cells),
    showsLabels: display.isShown(LABELS),
    problems: design.problems,
  });

  const outputsOf = (cell: CellId): NetId[] =>
    Array.from(scene.outputs.items.subarray(scene.outputs.start[cell], scene.outputs.start[cell + 1]));

  function driversOf(nets: readonly NetId[]): CellId[] {
    const wanted = new Set(nets);
    return Array.from(design.cellNames.keys()).filter((cell) => outputsOf(cell).some((net) => wanted.has(net)));
  }

  function isSelected(hit: Hit): boolean {
    const { nets, cells } = selection.current;
    return 'cell' in hit
      ? cells.length === 1 && cells[0] === hit.cell
      : cells.length === 0 && nets.length === 1 && nets[0] === hit.net;
  }

  function select(hit: Hit | undefined): void {
    const chosen = !hit ? {} : 'cell' in hit ? { cells: [hit.cell], nets: outputsOf(hit.cell) } : { nets: [hit.net] };
    selection.select({ ...chosen, origin: 'layout' });
  }

  function selectProblem({ nets, cells }: Problem, origin?: string): void {
    selection.select({ nets, cells, label: design.netNames[nets[0]], origin });
  }

  function onpoint(event: MouseEvent, camera: Camera): void {
    if (event.type === 'pointerleave') return void (pointed = undefined);
    const { offsetX: x, offsetY: y } = event;
    const hits = hitsAt(
      die,
      camera,
      x,
      y,
      (layer, net) => display.isShown(layer) && (net > POWER_NET || display.isShown(SUPPLIES)),
    );
    const place = onDie(camera, [x, y, 0, 0])
      .slice(0, 2)
      .map((units) => (units / die.unitsPerMicron).toFixed(2));
    const choices = hits.filter((hit) => 'cell' in hit || hit.net >= 0);
    const marked = design.problems.find((each) => {
      const at = markerOf(camera, scene, each);
      return at && Math.hypot(at[0] - x, at[1] - y) <= MARKER_RADIUS;
    });
    if (event.type === 'contextmenu') {
      if (choices.length > 0 && !choices.some(isSelected)) select(choices[0]);
      showContextMenu(event, selectionMenu());
    } else if (event.type === 'click') {
      // Each further click goes one deeper.
      if (marked && marked !== problem) selectProblem(marked, 'layout');
      else select(choices[(choices.findIndex(isSelected) + 1) % choices.length]);
    }
    pointed = { hit: choices.find(isSelected) ?? hits[0], place: `${place.join(', ')} µm` };
  }

  function openRegion(region: Box): void {
    const cells = cellsIn(die, region);
    marksRegions = false;
    if (cells.length === 0) return notify('There are no logic cells in that region.');
    const label = `${counted(cells.length, 'cell')} of the die`;
    selection.select({ cells, label, origin: 'layout' });
    openInSchematic({ label, cells });
  }

  function selectedExtent(): Box | undefined {
    const [x, y] = problem?.place?.map((microns) => microns * die.unitsPerMicron) ?? [];
    return problem?.place ? [x, y, x, y] : extentOf(die, selection.current.cells, selection.current.nets);
  }

  function nextProblem(): void {
    const { problems } = design;
    selectProblem(problems[(problems.findIndex((each) => each === problem) + 1) % problems.length]);
  }

  $effect(() => {
    const { current } = selection;
    if (!isVisible || !canvas?.isReady() || current === revealed) return;
    revealed = current;
    untrack(() => {
      const extent = current.origin === 'layout' ? undefined : selectedExtent();
      if (extent) canvas?.reveal(extent);
    });
  });

  $effect(() => {
    const switches = [...EXTRAS, ...die.layers.map(({ name }) => name)].map((name, index) => ({
      id: `layout.switch${index}`,
      title: `Show or hide ${EXTRAS.includes(name) ? name.trim().toLowerCase() : `layer ${name}`}`,
      run: () => display.setShown([name], !display.isShown(name)),
    }));
    const commands = [
      {
        id: 'layout.panel',
        title: 'Show or hide the list of layers',
        shortcut: 'L',
        run: () => (display.hasPanel.value = !display.hasPanel.value),
      },
      {
        id: 'layout.region',
        title: 'Drag round a region to open it as a schematic',
        shortcut: 'R',
        run: () => (marksRegions = !marksRegions),
      },
      {
        id: 'layout.openVisible',
        title: 'Open what is in sight as a schematic',
        shortcut: 'Shift+R',
        run: () => canvas && openRegion(canvas.visibleArea()),
      },
      {
        id: 'layout.zoomToSelection',
        title: 'Zoom to the selection',
        shortcut: 'Z',
        isEnabled: () => lit !== undefined,
        run: () => canvas?.zoomTo(selectedExtent() ?? die.bounds),
      },
      {
        id: 'layout.nextProblem',
        title: 'Go to the next problem on the die',
        shortcut: 'N',
        isEnabled: () => design.problemCount > 0,
        run: nextProblem,
      },
      {
        id: 'layout.clear',
        title: 'Clear the selection',
        shortcut: 'Escape',
        run: () => (marksRegions ? (marksRegions = false) : select(undefined)),
      },
      ...switches,
    ];
    return registerCommands(commands.map((command) => ({ ...command, group: 'Layout', view: 'layout' })));
  });
</script>

<Toolbar label="Layout">
  <IconButton icon={Layers} command="layout.panel" pressed={display.hasPanel.value} />
  <IconButton icon={SquareDashed} command="layout.region" pressed={marksRegions} />
  <IconButton icon={Crosshair} command="layout.zoomToSelection" />
  <hr />
  {#if design.problemCount > 0}
    <button class="button quiet problems" title="Go to the next problem (N)" onclick={nextProblem}>
      <TriangleAlert />{counted(design.problemCount, 'problem')}
    </button>
  {/if}
  <span class="readout muted">
    {#if marksRegions}
      Drag round the cells to open
    {:else if pointed?.hit}
      {const [name, detail] = $derived(names.describe(pointed.hit))}
      {const value = $derived(
        cycleValues.describe(
          'cell' in pointed.hit ? outputsOf(pointed.hit.cell).slice(0, 1) : [pointed.hit.net].filter((net) => net >= 0),
        ),
      )}
      <b>{name}{value && ` = ${value}`}</b>
      {detail}
    {:else}
      {die.process} · {[2, 3]
        .map((side) => Math.round((die.bounds[side] - die.bounds[side - 2]) / die.unitsPerMicron))
        .join(' × ')} µm
    {/if}
  </span>
  {#if pointed}
    <span class="muted aside">{pointed.place}</span>
  {:else if values}
    <span class="muted aside">
      Flops in cycle {selection.cycle}
      {#each ['one', 'zero', 'x'] as token, index (token)}<i style:background="var(--value-{token})"></i>{'10x'[
          index
        ]}{/each}
    </span>
  {/if}
</Toolbar>
{#if problem}<Banner>{problem.message}</Banner>{/if}
<div class="body">
  {#if display.hasPanel.value}<LayerPanel {die} />{/if}
  <div class="stage">
    <DieCanvas bind:this={canvas} {overlay} {wires} {lit} {isVisible} {marksRegions} onregion={openRegion} {onpoint} />
    <ViewportControls
      view="layout"
      group="Layout"
      format="PNG"
      zoomBy={(factor) => canvas?.zoomBy(factor)}
      panBy={(x, y) => canvas?.panBy(x, y)}
      fit={() => canvas?.fit()}
      save={async () => canvas && saveFile(`${design.name}-layout.png`, await canvas.toPng())}
    />
  </div>
</div>

<style>
  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .stage {
    position: relative;
    flex: 1;
  }

  .readout {
    flex: 1;
    min-width: 0;
    padding-left: 4px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    margin-right: 4px;
    color: var(--text);
    font: 500 var(--text-size-mono) var(--font-mono);
  }

  .problems {
    color: var(--warning);
  }

  .aside {
    flex: none;
    padding-right: 4px;
    font-size: var(--text-size-small);
    font-variant-numeric: tabular-nums;
  }

  i {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin: 0 4px 0 8px;
    border-radius: 2px;
  }
</style>
