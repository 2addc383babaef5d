import type { Command } from 'commander';
import { type CommonOptions, wholeNumber } from '../options';
import { printResult } from '../output';

interface Options extends CommonOptions {
  browser?: boolean;
  port?: number;
}

export function define(command: Command): void {
  command
    .argument('[file]', 'a design, a waveform or a project')
    .option('--browser', 'serve the workbench to a browser on this machine, or through an SSH tunnel')
    .option('--port <number>', 'the port for --browser; any free one if left out', wholeNumber)
    .action(async (file: string | undefined, options: Options) => {
      const { openWorkbench } = await import('../../open-workbench');
      const { top, lib: libs, clock, reset } = options;
      const address = await openWorkbench({ file, top, libs, clock, reset }, options);
      if (address) printResult(options, { address }, () => [`Unroll is at ${address}`, 'Press Ctrl+C to stop it.']);
    });
}
