// What the keyboard, the palette and the context menu can do to a sheet.
import type { Direction } from '../../src-main/workbench/schematic/wiring';
import { centreOf } from '../diagram/geometry';
import { type Command, viewCommands } from '../state/commands.svelte';
import { selection } from '../state/selection.svelte';
import type { MenuItem } from '../widgets/menu';
import type { Pages } from './pages.svelte';
import type { PlacedPart, PlacedPin, Scene } from './scene';
import { selectedPartIn, selectPart } from './select';

type Side = 'Left' | 'Right' | 'Up' | 'Down';

const pinsOf = (part: PlacedPart, direction: Direction): PlacedPin[] =>
  direction === 'fanin' ? part.inputs : part.outputs;

/** Left and right follow wires where there are any. Otherwise it is the nearest part that lies that way. */
function neighbour({ parts }: Scene, from: PlacedPart, side: Side): PlacedPart | undefined {
  const isLevel = side === 'Left' || side === 'Right';
  const sign = side === 'Left' || side === 'Up' ? -1 : 1;
  const offsets = (part: PlacedPart): number[] => {
    const [x, y] = [centreOf(part).x - centreOf(from).x, centreOf(part).y - centreOf(from).y];
    return isLevel ? [sign * x, Math.abs(y)] : [sign * y, Math.abs(x)];
  };
  const isWired = (part: PlacedPart): boolean => {
    const [driver, load] = sign < 0 ? [part, from] : [from, part];
    return load.inputs.some(({ net }) => driver.outputs.some((pin) => pin.net === net));
  };
  const ahead = parts.filter((part) => offsets(part)[0] > 1);
  const wired = isLevel ? ahead.filter(isWired) : [];
  const distance = (part: PlacedPart): number => offsets(part)[0] + 3 * offsets(part)[1];
  return (wired.length > 0 ? wired : ahead).sort((a, b) => distance(a) - distance(b))[0];
}

export function sheetCommands(
  pages: Pages,
  scene: () => Scene | undefined,
  reveal: (part: PlacedPart) => void,
): Command[] {
  const selected = (): PlacedPart | undefined => selectedPartIn(scene());
  const isCell = (): boolean => selection.current.cells.length > 0;
  /** A selected cell's pins, or else the selected wire. */
  const netsAt = (direction: Direction, count: 'hiddenCount' | 'shownCount'): number[] => {
    const parts = isCell() ? [selected() ?? []].flat() : (scene()?.parts ?? []);
    const pins = parts.flatMap((part) => pinsOf(part, direction));
    return pins
      .filter((pin) => pin[count] > 0 && (isCell() || selection.current.nets.includes(pin.net)))
      .map(({ net }) => net);
  };
  const growAndFold = (direction: Direction, noun: string, grow: string, fold: string): Omit<Command, 'group'>[] => [
    {
      id: `grow.${direction}`,
      title: `Show ${noun}`,
      shortcut: grow,
      isEnabled: () => netsAt(direction, 'hiddenCount').length > 0,
      run: () => pages.grow(netsAt(direction, 'hiddenCount'), direction, false, selected()?.key),
    },
    {
      id: `fold.${direction}`,
      title: `Hide ${noun}`,
      shortcut: fold,
      isEnabled: () => netsAt(direction, 'shownCount').length > 0,
      run: () => pages.fold(netsAt(direction, 'shownCount'), direction, selection.current.cells[0], selected()?.key),
    },
  ];
  const move = (side: Side): Omit<Command, 'group'> => ({
    id: `move${side}`,
    title: `Select the next cell ${{ Left: 'to the left', Right: 'to the right', Up: 'above', Down: 'below' }[side]}`,
    shortcut: `Arrow${side}`,
    run() {
      const [shown, from] = [scene(), selected()];
      const next = shown && from ? neighbour(shown, from, side) : shown?.parts.at(-1);
      if (!next) return;
      selectPart(next, 'schematic');
      reveal(next);
    },
  });
  const commands: Omit<Command, 'group'>[] = [
    {
      id: 'back',
      title: 'Go back',
      shortcut: 'Alt+ArrowLeft',
      isEnabled: () => pages.canStep(-1),
      run: () => pages.step(-1),
    },
    {
      id: 'forward',
      title: 'Go forward',
      shortcut: 'Alt+ArrowRight',
      isEnabled: () => pages.canStep(1),
      run: () => pages.step(1),
    },
    {
      id: 'more',
      title: 'Show more of the cone',
      shortcut: 'M',
      isEnabled: () => pages.canShowMore,
      run: () => pages.showMore(),
    },
    { id: 'buffers', title: 'Show or hide buffers', shortcut: 'B', run: () => pages.toggleBuffers() },
    {
      id: 'throughFlops',
      title: 'Follow the cone through flops, or stop at them',
      shortcut: 'T',
      isEnabled: () => pages.current?.cone !== undefined,
      run: () => pages.changeCone({ throughFlops: !pages.current?.cone?.throughFlops }),
    },
    ...growAndFold('fanin', 'drivers', 'I', 'Shift+I'),
    ...growAndFold('fanout', 'loads', 'O', 'Shift+O'),
    {
      id: 'hide',
      title: 'Hide this cell',
      shortcut: 'Delete',
      isEnabled: () => isCell() && selected() !== undefined,
      run: () => pages.hide(selection.current.cells),
    },
    ...(['Left', 'Right', 'Up', 'Down'] as const).map(move),
  ];
  return viewCommands('schematic', 'Schematic', commands);
}

/** Each pin by name, for those who cannot or will not aim at its handle. */
export function pinMenu(pages: Pages, part: PlacedPart): MenuItem[] {
  return (['fanin', 'fanout'] as const).flatMap((direction) =>
    pinsOf(part, direction).flatMap(({ name, net, netName, hiddenCount, shownCount }) => {
      const what = `the ${direction === 'fanin' ? 'driver' : 'loads'} of ${name || netName}`;
      return [
        ...(hiddenCount > 0
          ? [{ title: `Show ${what}`, run: () => pages.grow([net], direction, false, part.key) }]
          : []),
        ...(shownCount > 0
          ? [{ title: `Hide ${what}`, run: () => pages.fold([net], direction, part.cell, part.key) }]
          : []),
      ];
    }),
  );
}
