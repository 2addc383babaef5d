import type { Setting } from '../../src-main/trace/play';
import { shared } from '../state/shared.svelte';
import type { Line } from './lines';
import type { Palette } from './paint/palette';
import { ROW_HEIGHT } from './paint/row';
import { RULER_HEIGHT, type Scene, type SceneLine } from './paint/scene';
import type { WaveSession } from './session.svelte';
import { shown } from './shown.svelte';

function sceneLine(session: WaveSession, line: Line, palette: Palette): SceneLine {
  const data = session.cache.get(line.request);
  const { pins = [], forces = [] } = session.readings.overview.value ?? {};
  const isOther = line.kind === 'other';
  const own = (settings: Setting[]): Setting[] =>
    isOther ? [] : settings.filter(({ net }) => data?.nets.includes(net));
  return {
    row: isOther ? data?.compared?.other : data?.row,
    color: isOther ? palette.other : data?.role === 'clock' || data?.role === 'reset' ? palette[data.role] : undefined,
    isPicked: session.pickedKeys.includes(line.key),
    isHeading: line.kind === 'group',
    differs: data?.compared?.differs,
    captions: isOther ? [] : (data?.captions ?? []),
    activeLevel: data?.activeLevel,
    pins: own(pins),
    forces: own(forces),
  };
}

/** Reactive: it reads all that a frame shows. */
export function sceneOf(session: WaveSession, palette: Palette): Scene {
  const { timeline, firstLine, lastLine } = session;
  return {
    ...timeline.view,
    ...timeline.extent,
    height: session.height + RULER_HEIGHT,
    offset: firstLine * ROW_HEIGHT - session.scrollTop,
    lines: session.lines.slice(firstLine, lastLine).map((line) => sceneLine(session, line, palette)),
    cursorSize: timeline.isInCycles ? 1 : 0,
    cursor: timeline.cursor,
    markers: shown.layout.markers.filter((time) => time <= timeline.extent.end),
    goal: shown.recording ? undefined : shared.trace?.goalCycle,
    hasReset: timeline.hasReset(),
    resets: session.readings.overview.value?.resets ?? [],
    describe: timeline.describe,
  };
}
