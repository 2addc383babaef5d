#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { InputError } from '../../base/errors';
import { addCommonOptions, addExamples } from './options';
import { printFailure, printText } from './output';

interface Subcommand {
  name: string;
  summary: string;
  /** `define` adds the arguments, options, examples and action. */
  load(): Promise<{ define(command: Command): void }>;
}

/** `open`, which is what runs when no subcommand is named, comes first. */
const SUBCOMMANDS: Subcommand[] = [
  { name: 'open', summary: 'open the workbench (the default)', load: () => import('./commands/open') },
  { name: 'info', summary: 'describe a design or a waveform', load: () => import('./commands/info') },
  { name: 'cone', summary: 'list what a net depends on, or what it drives', load: () => import('./commands/cone') },
  { name: 'bound', summary: 'say how many cycles a goal needs, and why', load: () => import('./commands/bound') },
  { name: 'solve', summary: 'find the inputs that reach a goal', load: () => import('./commands/solve') },
  { name: 'sim', summary: 'replay a waveform, change it, and see what follows', load: () => import('./commands/sim') },
  { name: 'messages', summary: 'list every text that a bus can print', load: () => import('./commands/messages') },
  { name: 'impulse', summary: 'show which registers notice each input bit', load: () => import('./commands/impulse') },
  {
    name: 'structure',
    summary: 'group the flops into registers, and say what each is',
    load: () => import('./commands/structure'),
  },
  { name: 'extract', summary: "get a layout's netlist", load: () => import('./commands/extract') },
  { name: 'compare', summary: 'say whether two designs are wired alike', load: () => import('./commands/compare') },
  { name: 'convert', summary: 'write a design in another format', load: () => import('./commands/convert') },
];

/** Otherwise a misspelt subcommand would be taken for a file to open. */
async function refuseMisspelling([first = '']: string[]): Promise<void> {
  const names = SUBCOMMANDS.map(({ name }) => name);
  if (!/^\w+$/.test(first) || first === 'help' || names.includes(first) || existsSync(first)) return;
  const { didYouMean } = await import('../../base/near-names');
  throw new InputError(`There is no command or file named ${first}.${didYouMean(first, names)} See unroll --help.`);
}

async function run(args: string[]): Promise<void> {
  await refuseMisspelling(args);
  const program = new Command('unroll')
    .description('Finds the inputs that make a chip reach a goal, and helps to understand why.')
    .usage('[FILE] | COMMAND [options]')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: printText, outputError: () => undefined });
  addExamples(program, ['chip.gds', 'info chip.v', 'solve chip.v --goal success', 'solve --help']);
  for (const { name, summary, load } of SUBCOMMANDS) {
    const command = program.command(name, { isDefault: name === 'open' }).summary(summary);
    // Only a subcommand that may run is imported, as start-up is much of a short command's time.
    const mayRun = args.includes(name) || (name === 'open' && !SUBCOMMANDS.some((other) => other.name === args[0]));
    if (!mayRun) continue;
    (await load()).define(command);
    addCommonOptions(command);
  }
  await program.parseAsync(args, { from: 'user' });
}

function usageError({ message }: CommanderError, args: string[]): InputError {
  const subcommand = SUBCOMMANDS.find(({ name }) => name === args[0]);
  const cause = message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()).replace(/\.?(\n|$)/, '. ');
  return new InputError(`${cause.trim()} See unroll ${subcommand ? `${subcommand.name} ` : ''}--help.`);
}

function main(args: string[]): void {
  const fail = (error: unknown): void => {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    printFailure(error instanceof CommanderError ? usageError(error, args) : error, args.includes('--json'));
  };
  process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
  });
  // People also write --json before the subcommand.
  run(args[0] === '--json' ? [...args.slice(1), args[0]] : args).catch(fail);
}

main(process.argv.slice(2));
