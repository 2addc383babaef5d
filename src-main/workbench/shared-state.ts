// The state that the page mirrors. Each topic is sent whole when it changes.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { FoundClocking } from '../circuit/clocking';
import type { NetId, Netlist, Signal } from '../netlist/netlist';
import { isBundled, isUpload } from './files';
import type { JobProgress } from './jobs/job';
import type { DesignSource, OpenDesign } from './open-design';
import type { Json } from './settings';
import { describeRuns, type RunInfo } from './solving/runs';
import { describeTrace, type TraceInfo } from './traces';
import type { Workbench } from './workbench';

/** A design can have a problem on every net, and nobody reads past the first thousand. */
const MOST_PROBLEMS = 1000;

export interface DesignInfo extends Pick<Netlist, 'name' | 'ports' | 'netNames' | 'cellNames' | 'problems'> {
  /** Changes whenever ids may have. */
  revision: number;
  source: DesignSource;
  /** Without its folder. */
  fileName: string;
  tops: string[];
  clocking: FoundClocking;
  problemCount: number;
  flopCount: number;
  hasLayout: boolean;
  /** Only the editor has anything to show. */
  isUnread: boolean;
}

export interface RecentFile {
  file: string;
  name: string;
  /** Absent on an upload. */
  folder?: string;
  openedAt: number;
}

export interface SharedState {
  design: DesignInfo | undefined;
  annotations: { signals: Signal[]; notes: Map<NetId, string> };
  trace: TraceInfo | undefined;
  /** The latest first. */
  runs: RunInfo[];
  /** By run id. */
  progress: Map<number, JobProgress | undefined>;
  project: { name?: string; isEdited: boolean };
  /** These two are sent only when a document or a page is opened. From then on the page is their source. */
  views: Record<string, Json>;
  preferences: Record<string, Json>;
  recent: RecentFile[];
}

export type Topic = keyof SharedState;

function describeDesign({ netlist, clocking, source, revision, loaded, isUnread = false }: OpenDesign): DesignInfo {
  const { name, ports, netNames, cellNames, problems, types, cellTypeIndex } = netlist;
  return {
    revision,
    source,
    fileName: path.basename(source.file),
    tops: loaded.tops ?? [],
    name,
    ports,
    netNames,
    cellNames,
    clocking,
    problems: problems.slice(0, MOST_PROBLEMS),
    problemCount: problems.length,
    flopCount: cellTypeIndex.reduce((count, type) => count + Number(types[type].storage?.kind === 'flop'), 0),
    hasLayout: loaded.layout !== undefined,
    isUnread,
  };
}

const TOPICS: { [Name in Topic]: (workbench: Workbench) => SharedState[Name] } = {
  design: ({ document }) => document && describeDesign(document.design),
  annotations: ({ document }) => ({ signals: document?.userSignals ?? [], notes: document?.notes ?? new Map() }),
  trace: ({ document }) => document?.traces.shown && describeTrace(document.traces.shown),
  runs: ({ document }) => (document ? describeRuns(document) : []),
  progress: ({ document }) => new Map(Array.from(document?.running ?? [], ([id, { progress }]) => [id, progress])),
  project: ({ document }) => ({
    name: document?.projectFile && path.basename(document.projectFile),
    isEdited: document?.isEdited ?? false,
  }),
  views: ({ document }) => document?.work.views ?? {},
  preferences: ({ settings }) => settings.stored.preferences,
  recent: ({ settings }) =>
    settings.stored.recent
      .filter(({ file }) => !isBundled(file) && existsSync(file))
      .map((entry) => ({
        ...entry,
        name: path.basename(entry.file),
        folder: isUpload(entry.file) ? undefined : path.dirname(entry.file),
      })),
};

export const ALL_TOPICS = Object.keys(TOPICS) as Topic[];

export function readTopics(workbench: Workbench, topics: Iterable<Topic>): Partial<SharedState> {
  return Object.fromEntries(Array.from(topics, (topic) => [topic, TOPICS[topic](workbench)]));
}
