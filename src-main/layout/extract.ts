import { InputError } from '../base/errors';
import type { CellLibrary } from '../cells/cell-type';
import { NetlistBuilder } from '../netlist/builder';
import type { Netlist } from '../netlist/netlist';
import { type Die, drawDie } from './die';
import type { Drawing } from './drawing';
import { healthReport } from './health';
import { hierarchyOf } from './hierarchy';
import { Masters } from './masters';
import { buildNets, type Nets } from './nets';
import { type Process, recogniseProcess } from './process';
import { type Survey, surveyLayout } from './survey';
import { wireUp, type Wiring } from './wiring';

export interface ExtractOptions {
  file: string;
  library: CellLibrary;
  /** The user's own. */
  processes: Process[];
  top?: string;
  wantsLayout?: boolean;
  onProgress?: (activity: string, fraction?: number) => void;
}

/** All that was worked out on the way, for the health report and the view. */
export interface Extraction {
  process: Process;
  unitsPerMicron: number;
  survey: Survey;
  masters: Masters;
  wiring: Wiring;
  nets: Nets;
  netlist: Netlist;
  /** By root node: its net in the netlist, or NO_NET. */
  netOfRoot: Int32Array;
}

export function extract(
  drawing: Drawing,
  options: ExtractOptions,
): { netlist: Netlist; tops: string[]; process: string; layout?: Die } {
  const { file, library, wantsLayout = false, onProgress = () => undefined } = options;
  const hierarchy = hierarchyOf(drawing.structures, file);
  const process = recogniseProcess(drawing, options.processes);
  const survey = surveyLayout(hierarchy, process, library, options.top);
  const masters = new Masters(process, wantsLayout);
  const wiring = wireUp(survey, masters, onProgress);

  onProgress('Naming the nets', 0.9);
  const builder = new NetlistBuilder(survey.top.name);
  const nets = buildNets(builder, wiring, process);
  const netlist = builder.finish();
  if (netlist.ports.length === 0) throw new InputError(noPorts(survey));
  const netOfRoot = nets.netOfRoot.map((net) => builder.finalNet(net));
  const extraction = {
    process,
    unitsPerMicron: drawing.unitsPerMicron,
    survey,
    masters,
    wiring,
    nets,
    netlist,
    netOfRoot,
  };
  netlist.problems = healthReport(extraction, library, file);
  return { netlist, tops: survey.tops, process: process.name, layout: wantsLayout ? drawDie(extraction) : undefined };
}

function noPorts({ top, tops }: Survey): string {
  const others = tops.filter((name) => name !== top.name);
  const mend =
    others.length > 0 ? `Choose another top cell, such as ${others[0]}, with --top.` : 'Open a copy that keeps them.';
  return `The port names of ${top.name} were stripped: no label or pin shape lies on any of its wires. ${mend}`;
}
