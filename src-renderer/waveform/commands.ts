// The waveform's commands, and the menus that are made of them.
import type { Span } from '../../src-main/trace/compare';
import type { Radix } from '../../src-main/trace/radix';
import { type Command, findCommand, isEnabled } from '../state/commands.svelte';
import { type MenuItem, selectionMenu } from '../widgets/menu';
import * as play from './play';
import * as actions from './row-actions';
import { changeFrom, labelOfRun, runAt } from './runs';
import type { WaveSession } from './session.svelte';
import { RADIX_TITLES, shown } from './shown.svelte';

const ZOOM_STEP = 1.6;
const FIRST_GRID_WIDTH = 16;
const RADIXES = Object.keys(RADIX_TITLES) as Radix[];

type Entry = [id: string, title: string, shortcut: string | undefined, run: () => unknown, isEnabled?: () => boolean];

function timeCommands(session: WaveSession): Entry[] {
  const { timeline } = session;
  const hasMarkers = (): boolean => shown.layout.markers.length > 0;
  const hasRow = (): boolean => session.currentData !== undefined;
  const toChange = (direction: 1 | -1): void => {
    const { row, role } = session.currentData ?? {};
    const time =
      role === 'clock' && timeline.isInCycles
        ? timeline.cursor + direction
        : row && changeFrom(row, timeline.cursor, direction);
    if (time !== undefined) timeline.cursor = time;
  };
  const stride = (): number => (timeline.isInCycles ? 1 : Math.ceil(8 / timeline.view.scale));
  const differences = (): number[] =>
    (session.readings.overview.value?.comparison?.first ?? []).map(({ cycle }) => cycle);
  return [
    ['zoomIn', 'Zoom in', '+', () => timeline.zoom(ZOOM_STEP)],
    ['zoomOut', 'Zoom out', '-', () => timeline.zoom(1 / ZOOM_STEP), () => !timeline.isWhole],
    ['zoomWhole', 'Show the whole trace', '0', () => timeline.zoom(0), () => !timeline.isWhole],
    ['left', 'Move the cursor left', 'ArrowLeft', () => (timeline.cursor -= stride())],
    ['right', 'Move the cursor right', 'ArrowRight', () => (timeline.cursor += stride())],
    ['start', 'Go to the start', 'Home', () => (timeline.cursor = 0)],
    ['end', 'Go to the end', 'End', () => (timeline.cursor = Infinity)],
    ['previousChange', 'Previous change', 'Shift+ArrowLeft', () => toChange(-1), hasRow],
    ['nextChange', 'Next change', 'Shift+ArrowRight', () => toChange(1), hasRow],
    ['find', 'Find a value…', 'Mod+F', () => (session.isFinding = true)],
    ['marker', 'Set or remove a marker', 'M', () => timeline.toggleMarker()],
    ['nextMarker', 'Next marker', 'Shift+M', () => timeline.step(shown.layout.markers, 1), hasMarkers],
    ['clearMarkers', 'Remove all markers', undefined, () => shown.arrange({ markers: [] }), hasMarkers],
    ['nextDifference', 'Next difference', 'D', () => timeline.step(differences(), 1), () => differences().length > 0],
    [
      'previousDifference',
      'Previous difference',
      'Shift+D',
      () => timeline.step(differences(), -1),
      () => differences().length > 0,
    ],
  ];
}

function rowCommands(session: WaveSession): Entry[] {
  const hasRows = (): boolean => session.pickedRows.length > 0;
  const hasBits = (): boolean => !!session.currentData?.row.width;
  const isBus = (): boolean =>
    session.current?.kind === 'group' || (hasRows() && (session.currentData?.row.width ?? 0) > 1);
  const stream = (): { signal: string; from: number; to?: number } => {
    const { signal, from, to } = actions.readingOfRow(session);
    return { signal, from, to };
  };
  return [
    ['add', 'Add signals…', 'A', () => (session.dialog = 'add')],
    ['remove', 'Remove rows', 'Delete', () => actions.removeRows(session), hasRows],
    ['moveUp', 'Move rows up', 'Alt+ArrowUp', () => actions.nudgeRows(session, -1), hasRows],
    ['moveDown', 'Move rows down', 'Alt+ArrowDown', () => actions.nudgeRows(session, 1), hasRows],
    ['group', 'Group rows…', 'G', () => actions.askForGroup(session), hasRows],
    [
      'bus',
      'Build a bus from rows…',
      'B',
      () => actions.askForBus(session),
      () => session.picked.filter(({ request }) => request).length > 1,
    ],
    [
      'fold',
      'Fold or unfold',
      'Enter',
      () => session.current && actions.toggleOpen(session, session.current),
      () => !!session.current,
    ],
    ...RADIXES.map((radix): Entry => [
      radix,
      `Show as ${RADIX_TITLES[radix].toLowerCase()}`,
      undefined,
      () => actions.changeRows(session.pickedRows, { radix }),
      isBus,
    ]),
    [
      'reverse',
      'Reverse the bit order',
      'R',
      () => actions.changeRows(session.pickedRows, { isReversed: !session.pickedRows[0].isReversed }),
      isBus,
    ],
    ['readText', 'Decode the row as text', 'T', () => shown.arrange({ text: actions.readingOfRow(session) }), hasBits],
    [
      'readGrid',
      'Fold the row into a grid',
      'Shift+T',
      () => shown.arrange({ grid: { ...stream(), width: session.readings.grid?.width ?? FIRST_GRID_WIDTH } }),
      hasBits,
    ],
    ...actions.COPY_FORMS.map((as): Entry => [
      `copy.${as}`,
      `Copy the row as ${as}`,
      undefined,
      () => actions.copyReading(actions.readingOfRow(session), as),
      hasBits,
    ]),
  ];
}

/** Flips a pin at the cursor, and asks for a bus's new value. */
export function editAtCursor({ current, currentData, timeline }: WaveSession, isAsked = false): unknown {
  if (!current?.request || currentData?.role !== 'input') return undefined;
  const { row, nets } = currentData;
  const here: Span = { from: timeline.cursor, to: timeline.cursor };
  if (nets.length === 1 && !isAsked) return play.flip(nets, here);
  const label = labelOfRun(row, runAt(row, timeline.cursor)).replaceAll('-', '0');
  return play.askForValue(current.request, (isAsked && timeline.markedSpan) || here, label);
}

function playCommands(session: WaveSession): Entry[] {
  const { timeline, readings } = session;
  const isTrace = (): boolean => !shown.recording;
  const isInput = (): boolean => session.currentData?.role === 'input';
  const isEdited = (): boolean => readings.overview.value?.edited !== undefined;
  const pin = (): unknown =>
    play.flip(
      session.currentData?.nets ?? [],
      timeline.markedSpan ?? { from: timeline.cursor, to: timeline.cursor },
      true,
    );
  return [
    ['draw', 'Draw on inputs', 'E', () => (session.isDrawing = !session.isDrawing), isTrace],
    ['flip', 'Change the input at the cursor', 'Space', () => editAtCursor(session), isInput],
    ['set', 'Set the input…', 'S', () => editAtCursor(session, true), isInput],
    ['pin', 'Pin the input as it is', 'P', pin, isInput],
    [
      'force',
      'Force the net…',
      'F',
      () => (session.dialog = 'force'),
      () => isTrace() && !!session.currentData && session.currentData.role !== 'clock',
    ],
    ['release', 'Release all forces', undefined, () => play.release(), () => !!readings.overview.value?.forces.length],
    ['undo', 'Undo the last edit', 'Mod+Z', () => play.undo(), isEdited],
    ['revert', 'Undo all edits', undefined, () => play.undo(true), isEdited],
    [
      'solveRest',
      'Keep the edited bits and solve the rest',
      undefined,
      play.solveTheRest,
      () => !!readings.overview.value?.pins.length,
    ],
    ['resize', 'Change the length…', undefined, play.askToResize, isTrace],
  ];
}

export function waveformCommands(session: WaveSession): Command[] {
  return [...timeCommands(session), ...rowCommands(session), ...playCommands(session)].map(
    ([id, title, shortcut, run, isPossible]): Command => ({
      id: `waveform.${id}`,
      title,
      shortcut,
      run,
      group: 'Waveform',
      view: 'waveform',
      isEnabled: () => shown.source !== undefined && (isPossible?.() ?? true),
    }),
  );
}

const commands = (...ids: string[]): Command[] =>
  ids.flatMap((id) => findCommand(`waveform.${id}`) ?? []).filter(isEnabled);

const sections = (...groups: MenuItem[][]): MenuItem[] =>
  groups
    .filter((items) => items.length > 0)
    .flatMap((items, index) => (index > 0 ? ['separator' as const, ...items] : items));

export function notationMenu({ current }: WaveSession): MenuItem[] {
  const radixes = commands(...RADIXES).map((command, index) => ({
    ...command,
    title: RADIX_TITLES[RADIXES[index]],
    isChecked: current?.request?.radix === RADIXES[index],
  }));
  return sections(
    radixes,
    commands('reverse').map((command) => ({ ...command, isChecked: !!current?.request?.isReversed })),
  );
}

export function rowMenu(session: WaveSession): MenuItem[] {
  const submenu = (title: string, items: MenuItem[]): MenuItem[] => (items.length > 0 ? [{ title, items }] : []);
  return sections(
    [
      ...submenu('Show as', notationMenu(session)),
      ...submenu('Copy', commands('copy.bits', 'copy.hex', 'copy.text')),
      ...commands('readText', 'readGrid'),
    ],
    commands('set', 'pin', 'force'),
    commands('add', 'group', 'bus', 'remove'),
    session.currentData?.nets.length
      ? selectionMenu().filter((item) => item !== findCommand('waveform.addSelection'))
      : [],
  );
}

export const fileMenu = (): MenuItem[] =>
  sections(
    commands('open', 'view', 'compare'),
    commands('blank', 'resize'),
    commands('save.vcd', 'save.testbench', 'save.report', 'save.netlist'),
  );
