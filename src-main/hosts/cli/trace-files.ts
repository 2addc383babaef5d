// The files that `solve` and `sim` can write of a trace.
import type { Command } from 'commander';
import type { Signal } from '../../netlist/netlist';
import type { Design } from '../../solve/query';
import type { Findings } from '../../trace/report';
import { harmless } from './terminal';
import { writeOutput } from './write-output';

export interface TraceFileOptions {
  vcd?: string;
  testbench?: string;
  report?: string;
}

export function addTraceFileOptions(command: Command): void {
  command
    .optionsGroup('Files to write:')
    .option('--vcd <file>', 'the waveform')
    .option('--testbench <file>', 'a self-checking Verilog test bench')
    .option('--report <file>', 'an HTML report');
}

/** `watched` are signals for the VCD beside the ports. */
export async function writeTraceFiles(
  design: Design,
  findings: Findings,
  { vcd, testbench, report }: TraceFileOptions,
  inputs: string[],
  watched: Signal[] = [],
): Promise<void> {
  const { stimulus, verdict, goalCycle } = findings;
  const write = async (file: string | undefined, make: () => Promise<string | Buffer | undefined>): Promise<void> => {
    if (file === undefined) return;
    const data = await make();
    if (data === undefined) process.stderr.write(`There is no trace, so ${harmless(file)} was not written.\n`);
    else await writeOutput(file, data, inputs);
  };
  await write(
    vcd,
    async () => stimulus && (await import('../../trace/vcd-export')).exportVcd(design, stimulus, watched),
  );
  await write(
    testbench,
    async () =>
      stimulus && (await import('../../trace/testbench')).writeTestbench(design, stimulus, verdict, goalCycle),
  );
  await write(report, async () => (await import('../../trace/report')).writeReport(design, findings));
}
