// The only outcomes of damaged input are a result or an error with a position. For a long run:
//   FUZZ_RUNS=100000 FUZZ_SEED=1000000 npx vitest run test/fuzz
// A mutant that fails is kept in test-results/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { InputError } from '../../src-main/base/errors';
import { mutant } from './mutate';
import { PARSERS } from './parsers';

// Yosys is not ours to test, and takes a thousand times as long as a parser.
vi.mock('../../src-main/formats/yosys/run', () => ({ runScript: async () => ({ log: 'ERROR: not run' }) }));

const runs = Number(process.env.FUZZ_RUNS ?? 150);
const firstSeed = Number(process.env.FUZZ_SEED ?? 0);

function isPositioned(error, mayNameOnlyTheFile) {
  if (!(error instanceof InputError) || !error.position) return false;
  return mayNameOnlyTheFile || error.position.line > 0 || error.position.offset >= 0;
}

function keep(name, bytes) {
  mkdirSync('test-results', { recursive: true });
  writeFileSync(`test-results/${name}`, bytes);
}

test.for(PARSERS)('$name', { timeout: 0 }, async ({ name, samples, parse, isBinary, mayNameOnlyTheFile }) => {
  const faults = new Map();
  const totals = { accepted: 0, refused: 0, slowestMilliseconds: 0, slowestSeed: 0 };
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const bytes = mutant(samples, seed, !isBinary);
    const start = performance.now();
    try {
      await parse(bytes);
      totals.accepted++;
    } catch (error) {
      const kind = error.stack.split('\n')[1];
      if (isPositioned(error, mayNameOnlyTheFile)) totals.refused++;
      else if (!faults.has(kind)) {
        faults.set(kind, `seed ${seed}: ${error.stack.split('\n', 4).join('\n')}`);
        keep(`fuzz ${name} ${seed}`, bytes);
      }
    }
    const elapsed = Math.round(performance.now() - start);
    if (elapsed > totals.slowestMilliseconds)
      Object.assign(totals, { slowestMilliseconds: elapsed, slowestSeed: seed });
  }
  if (process.env.FUZZ_RUNS) console.log(name, JSON.stringify(totals));
  expect([...faults.values()]).toEqual([]);
  expect(Math.min(totals.accepted, totals.refused)).toBeGreaterThan(0);
});
