import { InputError } from '../../base/errors';
import { readBytes } from '../../base/read-file';
import type { Vcd } from '../../formats/vcd/model';
import { readVcd } from '../../formats/vcd/read';
import { writeVerilog } from '../../formats/verilog/write';
import type { Signal } from '../../netlist/netlist';
import { describeRace } from '../../sim/races';
import { simulateWithRaces } from '../../sim/simulate';
import type { Stimulus } from '../../sim/stimulus';
import type { Design } from '../../solve/query';
import { patternAssumptions } from '../../trace/assumptions';
import { type Replay, replayVcd } from '../../trace/replay';
import { type Findings, writeReport } from '../../trace/report';
import { writeTestbench } from '../../trace/testbench';
import { exportVcd } from '../../trace/vcd-export';
import { netsOf, portWaves } from '../../trace/wave';

const MOST_RACES = 3;

export interface ReplayFindings extends Pick<Replay, 'recorded' | 'notes'> {
  /** Its enables, as assumptions. */
  pattern: string[];
}

export type OpenedVcd = { stimulus: Stimulus; replay: ReplayFindings } | { vcd: Vcd; whyNotReplayed?: string };

/** Replays the file on the design if it can, and otherwise gives it as it is. */
export function openVcdJob({ file, design }: { file: string; design?: Design }): OpenedVcd {
  const vcd = readVcd(file, readBytes(file));
  if (!design) return { vcd };
  try {
    const { netlist, clocking } = design;
    const { stimulus, recorded, notes } = replayVcd(design, file, undefined, vcd);
    const { values, races } = simulateWithRaces(netlist, clocking, stimulus, netsOf(netlist.ports));
    notes.push(...races.slice(0, MOST_RACES).map((race) => describeRace(netlist, race)));
    const pattern = patternAssumptions(design, stimulus, portWaves(design, stimulus, values));
    return { stimulus, replay: { recorded, notes, pattern } };
  } catch (error) {
    if (error instanceof InputError) return { vcd, whyNotReplayed: error.message };
    throw error;
  }
}

export interface TraceFileRequest {
  kind: 'vcd' | 'testbench' | 'report' | 'netlist';
  design: Design;
  findings: Findings;
  /** For a VCD, beside the ports. */
  signals: Signal[];
}

export function traceFileJob({ kind, design, findings, signals }: TraceFileRequest): string | Uint8Array {
  const { stimulus, verdict, goalCycle } = findings;
  if (kind === 'netlist') return writeVerilog(design.netlist, design.userSignals);
  if (kind === 'report') return writeReport(design, findings);
  if (!stimulus) throw new InputError('There is no trace to write. Solve a goal first.');
  return kind === 'vcd' ? exportVcd(design, stimulus, signals) : writeTestbench(design, stimulus, verdict, goalCycle);
}
