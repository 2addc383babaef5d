import type { Command } from 'commander';
import { counted } from '../../../base/words';
import { DEFAULT_MESSAGE_LIMIT, listMessages } from '../../../solve/messages';
import { characterOf } from '../../../trace/decode';
import { stimulusWords } from '../../../trace/signals';
import { portWaves } from '../../../trace/wave';
import { openToSolve } from '../open-to-solve';
import { addExamples, wholeNumber } from '../options';
import { printResult } from '../output';
import {
  addAssumptionOptions,
  addEngineOptions,
  addFlagOptions,
  EXIT_UNKNOWN,
  queryOf,
  type QueryOptions,
  reportProgress,
} from '../query-options';
import { portLines } from '../trace-lines';

interface MessagesOptions extends QueryOptions {
  from: number;
  length: number;
  limit: number;
  stimuli?: boolean;
}

export function define(command: Command): void {
  command
    .description('Lists every text that a bus can print, each with a stimulus, and proves that there are no more.')
    .argument('<file>', 'a netlist or layout')
    .argument('<bus>', 'a bus with a byte in each cycle, or a serial pin')
    .requiredOption('--from <cycle>', "the message's first cycle", wholeNumber)
    .requiredOption('--length <cycles>', 'how many cycles to read', wholeNumber)
    .option('--limit <count>', 'list no more than this', wholeNumber, DEFAULT_MESSAGE_LIMIT)
    .option('--stimuli', 'print the inputs for each text (--json always has them)')
    .action(printMessages);
  addAssumptionOptions(command);
  addEngineOptions(command);
  addFlagOptions(command);
  addExamples(command, ['messages chip.v O --assume enable --from 122 --length 16']);
}

async function printMessages(file: string, bus: string, options: MessagesOptions): Promise<void> {
  const design = await openToSolve(file, options);
  const { from, length, limit } = options;
  const result = await listMessages(design, { ...queryOf(options), bus, from, length, limit }, reportProgress);
  const { complete, notes, seconds } = result;
  const found = result.messages.map(({ text, stimulus }) => ({ text, waves: portWaves(design, stimulus) }));
  const messages = found.map(({ text, waves }) => ({ text, stimulus: stimulusWords(waves) }));
  const isAtLimit = found.length >= limit;
  if (!complete && !isAtLimit) process.exitCode = EXIT_UNKNOWN;

  const ending = complete
    ? 'It is proved that there are no more.'
    : isAtLimit
      ? 'There are more; raise --limit.'
      : 'The search stopped early, so there may be more.';
  printResult(options, { texts: found.map(({ text }) => text), complete, messages, notes, seconds }, () => [
    `${bus} can print ${counted(found.length, 'text')} in cycles ${from} to ${from + length - 1}. ${ending}`,
    ...notes,
    '',
    ...found.flatMap(({ text, waves }) => {
      const line = `"${Array.from(text, (letter) => characterOf(letter.charCodeAt(0))).join('')}"`;
      return options.stimuli
        ? [line, ...portLines(waves.filter(({ direction }) => direction === 'input')).slice(2), '']
        : line;
    }),
  ]);
}
