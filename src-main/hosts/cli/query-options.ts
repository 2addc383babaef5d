// The options that say what to solve, shared by `bound`, `solve` and `messages`.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../base/errors';
import type { FlagConstraint, PowerUp, Query, SolveOptions } from '../../solve/query';
import { collect, type CommonOptions, wholeNumber } from './options';
import { showProgress } from './progress';

export interface QueryOptions extends CommonOptions {
  goal?: string;
  assume?: string[];
  flag?: FlagConstraint[];
  powerUp?: PowerUp;
  engine?: Query['engine'];
  timeout?: number;
}

export const EXIT_NOT_REACHED = 1;
export const EXIT_UNKNOWN = 3;

export const reportProgress: SolveOptions = { onProgress: ({ activity }) => showProgress(activity) };

export const queryOf = ({ goal, assume, flag, powerUp, engine, timeout }: QueryOptions): Query => ({
  goal,
  assumptions: assume,
  flags: flag,
  powerUp,
  engine,
  timeoutSeconds: timeout,
});

export function addGoalOption(command: Command): void {
  command.option('--goal <expression>', 'what should hold, such as success or "O == 8\'h41"; an AIGER file needs none');
}

export function addAssumptionOptions(command: Command): void {
  const powerUp = 'flops that reset leaves unknown: work for every value (default), choose any, or start at zero';
  command
    .option('--assume <expression>', 'holds in every cycle, or as EXPR@5 or EXPR@40..44 (repeatable)', collect)
    .addOption(new Option('--power-up <mode>', powerUp).choices(['every', 'any', 'zero']));
}

function seconds(value: string): number {
  if (!(Number(value) > 0)) throw new InvalidArgumentError('It must be a number of seconds above 0.');
  return Number(value);
}

export function addEngineOptions(command: Command): void {
  command
    .addOption(new Option('--engine <name>', 'the SAT solver; auto is CaDiCaL').choices(['auto', 'z3', 'cadical']))
    .option('--timeout <seconds>', 'give up after this long', seconds);
}

function addFlag(value: string, earlier: FlagConstraint[] = []): FlagConstraint[] {
  const match = /^(.+)@(\d+)(?:\.\.(\d+))?$/.exec(value);
  if (!match) throw new InvalidArgumentError('It must be a signal and its cycles, such as I@0..63.');
  const [, signal, from, to = from] = match;
  return [...earlier, { signal, from: Number(from), to: Number(to) }];
}

function characterBits(value: string): 7 | 8 {
  if (value !== '7' && value !== '8') throw new InvalidArgumentError('It must be 7 or 8.');
  return value === '7' ? 7 : 8;
}

const FLAG_PARTS: [string, string, (value: string) => Partial<FlagConstraint>][] = [
  ['--printable', 'every character is printable ASCII', () => ({ printable: true })],
  ['--charset <set>', 'every character is in a set, such as a-z0-9_', (characterSet) => ({ characterSet })],
  ['--prefix <text>', 'the text starts so', (prefix) => ({ prefix })],
  ['--suffix <text>', 'the text ends so', (suffix) => ({ suffix })],
  ['--ones <count>', 'exactly this many bits are 1', (value) => ({ ones: wholeNumber(value) })],
  [
    '--char-bits <7|8>',
    'the bits in a character on a serial pin',
    (value) => ({ characterBits: characterBits(value) }),
  ],
  ['--lsb-first', "a character's least significant bit comes first", () => ({ leastSignificantFirst: true })],
];

export function addFlagOptions(command: Command): void {
  command
    .optionsGroup('What is known of a flag; each option describes the --flag before it:')
    .option('--flag <signal@from..to>', 'a bus or serial pin, and the cycles that carry a text (repeatable)', addFlag);
  for (const [spelling, description, partOf] of FLAG_PARTS) {
    command.option(spelling, description, (value: string) => {
      const flag = (command.getOptionValue('flag') as FlagConstraint[] | undefined)?.at(-1);
      if (!flag)
        throw new InputError(`${spelling.split(' ')[0]} describes a flag. Put --flag SIGNAL@FROM..TO before it.`);
      return Object.assign(flag, partOf(value));
    });
  }
}
