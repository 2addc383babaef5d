// A run is one question to the solver and its answer, as the solve panel lists it and a project file keeps it.
import * as z from 'zod';
import { LIMITS } from '../../base/limits';

const bit = z.literal([0, 1, 2]);
const namedBits = z.array(z.object({ name: z.string(), value: bit }));

export const namedStimulus = z.object({
  cycles: z.int().nonnegative().max(LIMITS.traceCycles.most),
  /** One character a cycle: 0, 1 or x, or l, h or - for those where the goal does not need the bit. */
  inputs: z.array(z.object({ name: z.string(), bits: z.string().regex(/^[01xlh-]*$/) })),
  powerUp: namedBits.optional(),
  undriven: namedBits.optional(),
  noise: bit.optional(),
  forces: z.array(z.object({ name: z.string(), value: bit, from: z.int(), to: z.int() })).optional(),
});

export type NamedStimulus = z.infer<typeof namedStimulus>;

const count = z.int().nonnegative();

const flagConstraint = z.object({
  signal: z.string(),
  from: count,
  to: count,
  characterBits: z.literal([7, 8]).optional(),
  leastSignificantFirst: z.boolean().optional(),
  printable: z.boolean().optional(),
  characterSet: z.string().optional(),
  prefix: z.string().optional(),
  suffix: z.string().optional(),
  ones: count.optional(),
});

const commonOptions = z.object({
  assumptions: z.array(z.string()).optional(),
  flags: z.array(flagConstraint).optional(),
  engine: z.enum(['auto', 'cadical', 'z3']).optional(),
  powerUp: z.enum(['every', 'any', 'zero']).optional(),
  timeoutSeconds: z.number().positive().optional(),
});

export const solveQuery = commonOptions.extend({
  goal: z.string().optional(),
  bound: count.optional(),
  at: count.optional(),
  tail: count.optional(),
  crossCheck: z.boolean().optional(),
  solutionLimit: count.optional(),
});

const messagesQuery = commonOptions.extend({ bus: z.string(), from: count, length: count, limit: count.optional() });

export const question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('solve'), query: solveQuery }),
  z.object({ kind: z.literal('messages'), query: messagesQuery }),
]);

export const answerFields = z.object({
  verdict: z.enum(['reached', 'not-within-bound', 'unreachable', 'unknown', 'listed', 'failed']),
  cycle: count.optional(),
  cyclesCovered: count.optional(),
  proof: z.string().optional(),
  /** Whether it is proved that there are no other solutions or messages. */
  complete: z.boolean().optional(),
  engine: z.enum(['cadical', 'z3']).optional(),
  seconds: z.number(),
  reasons: z.array(z.string()),
  notes: z.array(z.string()),
  solutions: z.array(z.object({ text: z.string().optional(), stimulus: namedStimulus })),
});

export const savedRun = z.object({
  id: count,
  question,
  /** Of the design that was asked. */
  fingerprint: z.string(),
  startedAt: z.number(),
  /** Absent while the run is under way. */
  answer: answerFields.optional(),
});

export type Question = z.infer<typeof question>;
export type Answer = z.infer<typeof answerFields>;
export type Run = z.infer<typeof savedRun>;
