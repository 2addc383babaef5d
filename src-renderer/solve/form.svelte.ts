// What the solve panel's fields say. It is kept in the project, and other views may add to it.
import * as z from 'zod';
import type { BoundReport, Query } from '../../src-main/solve/query';
import type { Question } from '../../src-main/workbench/project/runs';
import { api } from '../state/api';
import { projectState } from '../state/kept.svelte';
import { views } from '../state/views.svelte';

export const SOLUTION_LIMIT = 100;

const count = z.number().nullable().default(null);

const flagFields = z.object({
  signal: z.string(),
  from: count,
  to: count,
  characterBits: z.literal([7, 8]).default(8),
  leastSignificantFirst: z.boolean().default(false),
  printable: z.boolean().default(true),
  characterSet: z.string().default(''),
  prefix: z.string().default(''),
  suffix: z.string().default(''),
  ones: count,
});

const formFields = z.object({
  kind: z.enum(['solve', 'messages']).default('solve'),
  /** Null until the user changes the proposal. */
  goal: z.string().nullable().default(null),
  assumptions: z.array(z.string()).default([]),
  flags: z.array(flagFields).default([]),
  reach: z.enum(['earliest', 'bound', 'at']).default('earliest'),
  cycles: count,
  bus: z.string().default(''),
  from: count,
  length: count,
  engine: z.enum(['auto', 'cadical', 'z3']).default('auto'),
  powerUp: z.enum(['every', 'any', 'zero']).default('every'),
  timeoutSeconds: count,
  tail: count,
  findsAll: z.boolean().default(false),
  crossCheck: z.boolean().default(false),
});

export type FlagFields = z.infer<typeof flagFields>;
type Fields = z.infer<typeof formFields>;

export const newFlag = (start: z.input<typeof flagFields>): FlagFields => flagFields.parse(start);

const whole = (value: number | null): number | undefined =>
  value === null ? undefined : Math.max(0, Math.floor(value));

/** Something to bind fields to, for a value that can only be replaced whole. */
export function writingThrough<Value extends object>(read: () => Value, write: (changed: Value) => void): Value {
  return new Proxy({} as Value, {
    get: (_, name) => Reflect.get(read(), name),
    set(_, name, value) {
      write({ ...read(), [name]: value });
      return true;
    },
  });
}

const kept = projectState('solve', formFields, formFields.parse({}));

class SolveForm {
  /** These two are set by the panel. */
  proposedGoal = $state('');
  boundReport = $state.raw<BoundReport>();

  readonly fields = writingThrough<Fields>(
    () => kept.value,
    (changed) => (kept.value = changed),
  );

  readonly goal = $derived(kept.value.goal ?? this.proposedGoal);

  /** Enough cycles for the shift chain, and for the earliest cycle that is not ruled out. */
  readonly proposedBound = $derived(
    Math.max(this.boundReport?.suggestedBound ?? 1, (this.boundReport?.earliestCycle ?? 0) + 1),
  );

  /** Left empty, the field stands for the proposal. */
  readonly proposedCycles = $derived(
    kept.value.reach === 'at' ? (this.boundReport?.earliestCycle ?? 0) : this.proposedBound,
  );

  /** What holds of every run. */
  get conditions(): Pick<Query, 'assumptions' | 'flags' | 'powerUp'> {
    const { assumptions, flags, powerUp } = kept.value;
    return {
      assumptions: assumptions.filter((text) => text.trim()),
      flags: flags.map((flag) => ({
        ...flag,
        from: whole(flag.from) ?? 0,
        to: whole(flag.to) ?? whole(flag.from) ?? 0,
        characterBits: flag.characterBits === 7 ? 7 : undefined,
        characterSet: flag.characterSet || undefined,
        prefix: flag.prefix || undefined,
        suffix: flag.suffix || undefined,
        ones: whole(flag.ones),
      })),
      powerUp: powerUp === 'every' ? undefined : powerUp,
    };
  }

  private get effort(): Pick<Query, 'engine' | 'timeoutSeconds'> {
    const { engine, timeoutSeconds } = kept.value;
    return {
      engine: engine === 'auto' ? undefined : engine,
      timeoutSeconds: Math.max(0, timeoutSeconds ?? 0) || undefined,
    };
  }

  get query(): Query {
    const { reach, cycles, tail, findsAll, crossCheck } = kept.value;
    return {
      goal: this.goal,
      ...this.conditions,
      ...this.effort,
      ...(reach === 'earliest' ? {} : { [reach]: whole(cycles) ?? this.proposedCycles }),
      tail: whole(tail),
      solutionLimit: findsAll ? SOLUTION_LIMIT : undefined,
      crossCheck: crossCheck || undefined,
    };
  }

  get question(): Question {
    const { kind, bus, from, length } = kept.value;
    if (kind === 'solve') return { kind, query: this.query };
    return {
      kind,
      query: { bus, from: whole(from) ?? 0, length: whole(length) ?? 1, ...this.conditions, ...this.effort },
    };
  }

  get isComplete(): boolean {
    return (kept.value.kind === 'solve' ? this.goal : kept.value.bus).trim() !== '';
  }

  setGoal(goal: string): void {
    kept.value = { ...kept.value, goal, kind: 'solve' };
    views.setPanel('right', true);
  }

  assume(assumptions: string[]): void {
    this.fields.assumptions = [...new Set([...kept.value.assumptions, ...assumptions])];
    views.setPanel('right', true);
  }

  /** Solves the goal, with assumptions that hold for this run only, and within `bound` unless the form has its own. */
  solve(extraAssumptions: string[] = [], bound?: number): Promise<void> {
    const { query } = this;
    return startRun({
      kind: 'solve',
      query: {
        ...(query.at === undefined && { bound }),
        ...query,
        assumptions: [...new Set([...(query.assumptions ?? []), ...extraAssumptions])],
      },
    });
  }

  /** Turns to messages, with a first guess taken from the trace on show. */
  async proposeMessages(): Promise<void> {
    const { assumptions, ...where } = await api.solve.proposeMessages();
    kept.value = { ...kept.value, ...where, kind: 'messages' };
    this.assume(assumptions);
  }

  /** Fills the fields from an earlier run. */
  load({ kind, query }: Question): void {
    const flags = query.flags?.map((flag) => ({ printable: false, ...flag }));
    const common = { ...formFields.parse({ ...query, kind, flags }), goal: kept.value.goal };
    if (kind === 'messages') return void (kept.value = common);
    const { goal = null, at, bound, solutionLimit } = query;
    const reach = at !== undefined ? 'at' : bound !== undefined ? 'bound' : 'earliest';
    kept.value = { ...common, goal, reach, cycles: at ?? bound ?? null, findsAll: solutionLimit !== undefined };
  }
}

export const solveForm = new SolveForm();

export async function startRun(question: Question): Promise<void> {
  views.setPanel('right', true);
  await api.solve.start(question);
}
