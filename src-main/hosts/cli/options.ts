import { type Command, InvalidArgumentError } from 'commander';

export interface CommonOptions {
  json?: boolean;
  top?: string;
  lib?: string[];
  clock?: string;
  reset?: string;
  names?: string;
}

/** The parser of an option that may be given several times. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The parser of an option that takes a count or a cycle. */
export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}

export function addCommonOptions(command: Command): void {
  command
    .optionsGroup('Options of every command:')
    .option('--json', 'print one JSON object')
    .option('--top <module>', 'the top module or cell')
    .option('--lib <file>', 'a Liberty file, Verilog cell definitions or a process description (repeatable)', collect)
    .option('--names <project>', 'a project file, whose names for nets and registers then work here too')
    .option('--clock <net>', 'the clock, in place of the one that is found')
    .option('--reset <net=level>', 'the reset as NET=0, NET=1 or none, in place of the one that is found');
}

/** Each example is what follows `unroll`. */
export function addExamples(command: Command, examples: string[]): void {
  command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  unroll ${example}`).join('\n')}`);
}
