// Lists every text that a bus can carry over a span of cycles. The solver is asked for any run, the values on the bus
// are ruled out, and it is asked again until there is none, which proves the list complete. That search lets the
// solver choose the power-up, so that it misses nothing; each text is then kept only if some stimulus gives it always.
import { InputError } from '../base/errors';
import { checkLimit } from '../base/limits';
import { counted } from '../base/words';
import { equal } from '../expression/arithmetic';
import type { NetExpression } from '../expression/condition';
import { findNeededBits } from './answer/needed-bits';
import { replay } from './answer/replay';
import { poseProblem, type Problem, withRequirements } from './problem/problem';
import type { Requirement } from './problem/requirement';
import { findBreakingScenario } from './problem/scenarios';
import type { Design, MessagesQuery, MessagesResult, SolveOptions } from './query';
import { restoreWitness } from './reduce/reduced';
import { Run } from './run';
import { searchOneCycle } from './search/decide';
import { oneCycle, prepare } from './search/prepare';
import { decideProblem } from './search/withstand';
import type { Session } from './session';
import type { Witness } from './system/system';

export const DEFAULT_MESSAGE_LIMIT = 100;
/** Zero bytes are dropped, so one text can come in many timings. This many are tried for each that may be listed. */
const TIMINGS_PER_MESSAGE = 50;

/** A serial pin gives a byte for every 8 cycles, and a bus wider than 8 bits several bytes in each. */
function textOf(words: number[][]): string {
  const groups = words[0].length === 1 ? [words.flat()] : words;
  const bytes = groups.flatMap((bits) => {
    const padded = [...new Array<number>((8 - (bits.length % 8)) % 8).fill(0), ...bits];
    return Array.from({ length: padded.length / 8 }, (_, index) =>
      parseInt(padded.slice(8 * index, 8 * index + 8).join(''), 2),
    );
  });
  return String.fromCharCode(...bytes.filter((byte) => byte !== 0));
}

const carries = (bus: NetExpression, word: number[], cycle: number): Requirement => ({
  text: `${bus.text} carries the message`,
  nets: bus.nets,
  from: cycle,
  to: cycle,
  holds: (logic, valueAt) =>
    equal(
      logic,
      bus.bits(logic, (net) => valueAt(net)),
      word.map((bit) => logic.constant(bit === 1)),
    ),
});

/** The candidate if it works in every scenario, or else another witness that does. */
function reliableWitness(problem: Problem, candidate: Witness, run: Run, session: Session): Witness | undefined {
  if (findBreakingScenario(problem, candidate, session) === undefined) return candidate;
  const decision = decideProblem(problem, oneCycle(candidate.cycle), run, session);
  return decision.kind === 'hit' ? decision.witness : undefined;
}

export async function listMessages(
  design: Design,
  query: MessagesQuery,
  options?: SolveOptions,
): Promise<MessagesResult> {
  const { from, length, limit = DEFAULT_MESSAGE_LIMIT } = query;
  if (length < 1) throw new InputError('A message is at least one cycle long.');
  const last = from + length - 1;
  checkLimit('bound', last);
  const run = await Run.start(query, options);
  const problem = poseProblem(design, { ...query, goal: '1' }, run.session, query.bus);
  checkLimit('flagBits', length * problem.system.observed.length);
  const messages = new Map<string, MessagesResult['messages'][number]>();
  const unreliable = new Set<string>();
  const notes = new Set<string>();

  const list = (session: Session): boolean => {
    const prepared = prepare(problem.system, oneCycle(last), session);
    const search = searchOneCycle(prepared, last, session);
    const { solver, unrolling } = search;
    solver.require([search.hit(last)]);
    const terms = Array.from({ length }, (_, offset) => unrolling.frame(from + offset).observed);
    solver.include(terms.flat());
    for (let tries = 0; solver.solve([]) === 'sat'; tries++) {
      const words = terms.map((word) => word.map((term) => solver.value(term)));
      const candidate = restoreWitness(prepared.reduced, search.witness(last));
      solver.require(terms.flatMap((word, offset) => word.map((term, place) => term ^ words[offset][place])));
      const text = textOf(words);
      if (tries >= limit * TIMINGS_PER_MESSAGE) return false;
      if (messages.has(text)) continue;
      const exact = withRequirements(
        problem,
        words.map((word, offset) => carries(problem.watched as NetExpression, word, from + offset)),
      );
      const witness = reliableWitness(exact, candidate, run, session);
      if (!witness) {
        unreliable.add(text);
        continue;
      }
      if (messages.size >= limit) return false;
      messages.set(text, {
        text,
        ...replay(exact, { witness, needed: findNeededBits(exact, witness, session) }, 0, notes),
      });
      run.activity = `Looking for more messages, ${messages.size} so far`;
    }
    return true;
  };

  run.activity = 'Looking for messages';
  const complete = run.session.attempt(() => false, list) ?? false;
  const luckyCount = [...unreliable].filter((text) => !messages.has(text)).length;
  if (luckyCount > 0)
    notes.add(
      `${counted(luckyCount, 'other text needs', 'other texts need')} a lucky power-up or an x. Set power-up to "any" to see more.`,
    );
  const sorted = [...messages.values()].sort((a, b) => (a.text < b.text ? -1 : 1));
  if (sorted.some(({ neededUndriven }) => neededUndriven.size > 0))
    notes.add('Some of these texts rest on the value of an undriven net.');
  return { messages: sorted, complete, seconds: run.seconds, notes: [...notes] };
}
