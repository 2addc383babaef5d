<!-- The commands of a picture that pans and zooms, and their buttons in its corner. -->
<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Scan from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { type Command, registerCommands } from '../state/commands.svelte';
  import IconButton from '../widgets/IconButton.svelte';

  interface Props {
    /** The id and the title of the view that it is in. */
    view: string;
    group: string;
    /** What `save` writes. */
    format: 'SVG' | 'PNG';
    zoomBy(factor: number): void;
    /** Looks this many pixels further right and down. */
    panBy(x: number, y: number): void;
    fit(): void;
    save(): unknown;
  }

  const { view, group, format, zoomBy, panBy, fit, save }: Props = $props();

  const ZOOM_STEP = 1.3;
  const PAN_STEP = 80;

  const pan = (side: string, x: number, y: number): Omit<Command, 'group'> => ({
    id: `${view}.pan${side}`,
    title: `Pan ${side.toLowerCase()}`,
    shortcut: `Shift+Arrow${side}`,
    run: () => panBy(x * PAN_STEP, y * PAN_STEP),
  });

  $effect(() => {
    const commands = [
      { id: `${view}.zoomIn`, title: 'Zoom in', shortcut: '+', run: () => zoomBy(ZOOM_STEP) },
      { id: `${view}.zoomOut`, title: 'Zoom out', shortcut: '-', run: () => zoomBy(1 / ZOOM_STEP) },
      { id: `${view}.fit`, title: 'Zoom to fit', shortcut: 'F', run: () => fit() },
      { id: `${view}.export`, title: `Export as ${format}…`, run: () => save() },
      ...[pan('Left', -1, 0), pan('Right', 1, 0), pan('Up', 0, -1), pan('Down', 0, 1)],
    ];
    return registerCommands(commands.map((command) => ({ ...command, group, view })));
  });
</script>

<div>
  <IconButton icon={ZoomOut} command="{view}.zoomOut" />
  <IconButton icon={ZoomIn} command="{view}.zoomIn" />
  <IconButton icon={Scan} command="{view}.fit" />
  <IconButton icon={ImageDown} command="{view}.export" />
</div>

<style>
  div {
    position: absolute;
    right: 8px;
    bottom: 8px;
    display: flex;
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--raised);
  }
</style>
