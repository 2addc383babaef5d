import { setFlagsFromString } from 'node:v8';
import { openDesign } from './open-design';
import type { CommonOptions } from './options';

/**
 * By default V8 starts to optimise the SAT solver's largest functions at once, which takes longer than most solves
 * do, and the process cannot end before it has finished. This puts it off until a function has run for far longer.
 */
const PATIENT_TIERING = '--wasm-tiering-budget=400000000';

export async function openToSolve(file: string, options: CommonOptions): ReturnType<typeof openDesign> {
  const design = await openDesign(file, options);
  setFlagsFromString(PATIENT_TIERING);
  return design;
}
