<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import CircuitBoard from '@lucide/svelte/icons/circuit-board';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import { untrack } from 'svelte';
  import { boundsOf, centreOf } from '../diagram/geometry';
  import Viewport from '../diagram/Viewport.svelte';
  import { solveForm } from '../solve/form.svelte';
  import { api } from '../state/api';
  import { findCommand, isEnabled, registerCommands, runCommand } from '../state/commands.svelte';
  import { Request } from '../state/request.svelte';
  import { type Selected, selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import { cycleValues } from '../state/values.svelte';
  import type { ViewProps } from '../state/views.svelte';
  import Banner from '../widgets/Banner.svelte';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { selectionMenu } from '../widgets/menu';
  import Toolbar from '../widgets/Toolbar.svelte';
  import { counted } from '../widgets/words';
  import { pinMenu, sheetCommands } from './commands';
  import { goalSubject } from './goal-subject';
  import { takeRequestedSubject } from './open.svelte';
  import { type Page, Pages } from './pages.svelte';
  import PinHandles from './PinHandles.svelte';
  import { arrange, type PlacedPart, type Scene } from './scene';
  import SceneGraphic from './SceneGraphic.svelte';
  import { selectedPartIn } from './select';

  const { design, isVisible }: ViewProps = $props();

  const GOAL_PAUSE_MS = 400;

  let pane: HTMLElement;
  const pages = new Pages(
    () => design,
    () => pane,
  );
  let viewport = $state<Viewport>();

  /** Stands still behind other tabs, where an edit need not be drawn. */
  let wanted = $state.raw<Page>();
  $effect(() => {
    if (isVisible) wanted = pages.current;
  });

  const drawn = new Request(({ signal }) => {
    const page = wanted;
    if (!page || page.design !== design || !shared.annotations) return undefined;
    return api.schematic
      .draw(page.sheet, { signal })
      .then(async (drawing) => ({ page, scene: await arrange(drawing, { signal }) }));
  });
  const scene = $derived(drawn.value?.scene);
  const page = $derived(drawn.value?.page);

  const problem = $derived.by(() => {
    const shown = new Set(scene?.nets.map(({ net }) => net));
    const undriven = scene?.parts.flatMap(({ inputs }) =>
      inputs.flatMap(({ net, label }) => (label === 'undriven' ? net : [])),
    );
    // An unknown cell's problem lists all its nets, the clock among them. Only those that it may drive are at fault.
    const isAtFault = (kind: string, net: number): boolean =>
      kind.startsWith('unknown') ? !!undriven?.includes(net) : shown.has(net);
    return design.problems.find(({ kind, nets }) => nets.some((net) => isAtFault(kind, net)));
  });

  const showGoal = async (): Promise<void> => pages.open({ ...(await goalSubject(design)), direction: 'fanin' });

  const isInput = (net: number): boolean =>
    design.ports.some(({ direction, nets }) => direction === 'input' && nets.includes(net));

  function follow({ cells, nets, label, origin }: Selected): void {
    const part = selectedPartIn(scene);
    if (part && cells.every((cell) => page?.sheet.cells.includes(cell))) viewport?.lookAt(part);
    // A register's flops alone would show nothing of what it does.
    else if (nets.length === 0 || (cells.length > 1 && origin !== 'structure')) void pages.open({ label, cells });
    else void pages.open({ label, nets, direction: isInput(nets[0]) ? 'fanout' : 'fanin' });
  }

  let followed = untrack(() => ({ design, selected: pages.current && selection.current }));
  $effect(() => {
    if (!isVisible) return;
    const [subject, selected] = [takeRequestedSubject(), selection.current];
    // An edit makes a new selection of the old one, with new ids.
    const isChanged =
      design === followed.design ? selected !== followed.selected : selected.label !== followed.selected?.label;
    const isNew = isChanged && selected.label !== '' && selected.origin !== 'schematic';
    untrack(() => {
      if (subject) void pages.open(subject);
      else if (isNew) follow(selected);
    });
    followed = { design, selected };
  });

  // Until the user goes elsewhere, the sheet follows the goal. One is proposed a moment after a design opens.
  $effect(() => {
    if (!isVisible || !pages.isUntouched) return;
    const start = async (): Promise<void> => {
      const { isGoal, ...subject } = await goalSubject(design);
      if (isGoal ? subject.label !== pages.current?.label : !pages.current) await pages.startAt(subject);
    };
    const timer = setTimeout(start, solveForm.goal && !untrack(() => pages.current) ? 0 : GOAL_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function place(before: typeof drawn.value, { scene, page }: { scene: Scene; page: Page }): void {
    const earlier = (part: PlacedPart): PlacedPart | undefined =>
      before?.scene.parts.find(({ key }) => key === part.key);
    const isSameSubject = before?.page.label === page.label && (page.total === undefined || before.page === page);
    const root = scene.parts.find(({ inputs }) => inputs.some(({ name }) => name === '')) ?? scene.parts[0];
    const pivot = scene.parts.find(({ key }) => key === page.pivot) ?? root;
    const was = pivot && isSameSubject && earlier(pivot);
    if (!was) return root && viewport?.start(centreOf(page.cone?.direction === 'fanout' ? scene.parts[0] : root));
    viewport?.hold(was, pivot);
    const added = scene.parts.filter((part) => !earlier(part));
    if (added.length > 0) viewport?.reveal(boundsOf([pivot, ...added]));
  }

  let placed: typeof drawn.value;
  $effect(() => {
    const now = drawn.value;
    if (now && viewport) untrack(() => place(placed, now));
    placed = now;
  });

  $effect(() =>
    registerCommands([
      {
        id: 'schematic.goal',
        title: 'Show the cone of the goal',
        group: 'Schematic',
        view: 'schematic',
        shortcut: 'G',
        run: showGoal,
      },
      ...sheetCommands(
        pages,
        () => scene,
        (part) => viewport?.reveal(part),
      ),
    ]),
  );

  function onpick(event: MouseEvent, part?: PlacedPart): void {
    if (event.type === 'dblclick') runCommand('schematic.fanin');
    if (event.type !== 'contextmenu') return;
    const ids = ['grow.fanin', 'grow.fanout', 'fold.fanin', 'fold.fanout', 'hide'];
    const own = ids.flatMap((id) => findCommand(`schematic.${id}`) ?? []).filter(isEnabled);
    const pins = part ? pinMenu(pages, part) : [];
    showContextMenu(event, [
      ...own,
      ...(pins.length > 1 ? [{ title: 'At one pin', items: pins }] : []),
      'separator',
      ...selectionMenu(),
    ]);
  }

  function describeSize({ sheet, total = 0 }: Page): string {
    const shown = sheet.cells.length;
    return total > shown ? `${shown} of ${counted(total, 'cell')}` : counted(shown, 'cell');
  }
</script>

<Toolbar label="Schematic">
  <IconButton icon={ArrowLeft} command="schematic.back" />
  <IconButton icon={ArrowRight} command="schematic.forward" />
  <IconButton icon={Crosshair} command="schematic.goal" />
  <hr />
  {#if page}
    <span class="truncate">
      {#if page.cone}<span class="muted">{page.cone.direction === 'fanin' ? 'Fan-in' : 'Fan-out'} of</span>{/if}
      <span class="mono">{page.label}</span>
    </span>
    <span class="badge" role="status" title="Where the sheet is cut, pins are marked with +">{describeSize(page)}</span>
    {#if pages.canShowMore}<button class="button quiet" onclick={() => pages.showMore()}>More</button>{/if}
  {/if}
  {#if drawn.isBusy && scene}<LoaderCircle class="spin muted" aria-label="Laying out" />{/if}
  <span class="spacer"></span>
  <button
    class="button quiet"
    title="Follow the cone through flops, over any number of cycles (T)"
    aria-pressed={pages.current?.cone?.throughFlops ?? false}
    disabled={!pages.current?.cone}
    onclick={() => runCommand('schematic.throughFlops')}
  >
    Through flops
  </button>
  <button
    class="button quiet"
    title="Show buffers (B)"
    aria-pressed={!pages.hidesBuffers}
    onclick={() => pages.toggleBuffers()}
  >
    Buffers
  </button>
</Toolbar>

{#if problem}<Banner><span class="selectable">{problem.message}</span></Banner>{/if}
<div class="pane" bind:this={pane}>
  {#if drawn.failure}
    <EmptyState kind="failed" title="This could not be drawn" detail={drawn.failure.message}>
      <button class="button" onclick={showGoal}>Show the cone of the goal</button>
    </EmptyState>
  {:else if !scene}
    <EmptyState kind="busy" title="Laying out the schematic" />
  {:else if scene.parts.length === 0}
    <EmptyState
      icon={CircuitBoard}
      title="Nothing is on this sheet"
      detail="Select a net or cell anywhere to see its cone."
    >
      <button class="button" onclick={showGoal}>Show the cone of the goal</button>
    </EmptyState>
  {:else}
    <Viewport
      bind:this={viewport}
      view="schematic"
      group="Schematic"
      label="Schematic sheet"
      size={scene}
      onclear={() => selection.select()}
    >
      {#snippet children(sight)}<SceneGraphic {scene} {sight} view="schematic" values={cycleValues.byNet} {onpick}>
          {#snippet overlay(part)}
            <PinHandles
              {part}
              ongrow={({ net }, direction, toFlops) => pages.grow([net], direction, toFlops, part.key)}
              onfold={({ net }, direction) => pages.fold([net], direction, part.cell, part.key)}
            />
          {/snippet}
        </SceneGraphic>{/snippet}
    </Viewport>
  {/if}
</div>

<style>
  .pane {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
