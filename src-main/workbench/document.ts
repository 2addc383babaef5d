// The open design and the user's work on it.
import path from 'node:path';
import type { NetId, Signal } from '../netlist/netlist';
import type { Design } from '../solve/query';
import type { JobProgress } from './jobs/job';
import { bindNames, netsByName, type OpenDesign } from './open-design';
import type { Project, Work } from './project/format';
import { bindStimulus, nameStimulus } from './project/named-stimulus';
import type { Topic } from './shared-state';
import { Traces } from './traces';

/** The editor's unsaved text, and a digest of the file when editing began. It survives a crash, but is in no project. */
export interface Draft {
  text: string;
  base: string;
  /** The copy that holds this very text, where the file is an example or an upload and cannot be written. */
  savedAs?: string;
}

export class Document {
  readonly traces = new Traces(
    () => this.design,
    () => this.edited('trace'),
  );
  /** By run id. */
  readonly running = new Map<number, { controller: AbortController; progress?: JobProgress }>();
  /** Call `edited()` after setting it. */
  draft?: Draft;
  projectFile?: string;
  /** Of the project file when it was last read or written. */
  projectDigest?: string;
  /** Whether there is work that the project file lacks. It is autosaved all the same. */
  isEdited = false;

  constructor(
    public design: OpenDesign,
    readonly work: Work,
    private readonly onChange: (topics: Topic[]) => void,
  ) {
    this.restoreTrace();
    this.isEdited = false;
  }

  /** The saved trace waits in `work` until there are inputs to bind it to. */
  private restoreTrace(): void {
    const { trace } = this.work;
    if (!trace || this.design.isUnread) return;
    this.traces.show(this.traces.add({ ...trace, stimulus: bindStimulus(this.design, trace.stimulus) }));
  }

  /** Names whose nets the design no longer has are kept in `work`, in case the nets come back. */
  get userSignals(): Signal[] {
    return bindNames(this.design.netlist, this.work.names);
  }

  get notes(): Map<NetId, string> {
    const notes = new Map<NetId, string>();
    for (const { net: name, text } of this.work.notes) {
      const net = netsByName(this.design.netlist).get(name);
      if (net !== undefined) notes.set(net, text);
    }
    return notes;
  }

  /** The design with the user's names, and with nothing that a job does not need. */
  get plainDesign(): Design {
    return { netlist: this.design.netlist, clocking: this.design.clocking, userSignals: this.userSignals };
  }

  /** A path to suggest for something made from the design. */
  besideDesign(extension: string): string {
    const { dir, name } = path.parse(this.design.source.file.replace(/\.gz$/i, ''));
    return path.join(dir, name + extension);
  }

  /** After an edit or a change of settings. The work stays, and results become stale. */
  replaceDesign(design: OpenDesign): void {
    const wasUnread = this.design.isUnread;
    this.design = design;
    if (wasUnread) this.restoreTrace();
    this.edited('design', 'annotations', 'trace', 'runs');
  }

  /** Sends the topics to the page, and autosaves. */
  edited(...topics: Topic[]): void {
    this.isEdited = true;
    this.onChange([...topics, 'project']);
  }

  toProject(): Project {
    const { shown } = this.traces;
    const trace = shown && {
      label: shown.label,
      goalCycle: shown.goalCycle,
      origin: shown.origin,
      fingerprint: shown.fingerprint,
      stimulus: nameStimulus(shown.design, shown.stimulus),
    };
    return { ...this.work, design: this.design.source, trace: this.design.isUnread ? this.work.trace : trace };
  }

  stopRuns(): void {
    for (const { controller } of this.running.values()) controller.abort();
  }
}
