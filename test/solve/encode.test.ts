import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compose, cubesOf, INPUT_TABLES } from '../../src-main/solve/encode/truth-table';

const settings = { seed: 7, numRuns: 500 };
const anyTable = fc.noBias(fc.integer());

test("a table's cubes cover exactly the table", () => {
  const tableOf = (cube) =>
    INPUT_TABLES.reduce(
      (all, input, place) => all & ((cube >> (2 * place)) & 1 ? input : -1) & ((cube >> (2 * place)) & 2 ? ~input : -1),
      -1,
    );
  fc.assert(
    fc.property(anyTable, (table) => {
      expect(cubesOf(table).reduce((any, cube) => any | tableOf(cube), 0)).toBe(table);
    }),
    settings,
  );
});

test('composing tables agrees with looking up each row', () => {
  const feed = fc.oneof(anyTable, fc.constantFrom(0, -1));
  fc.assert(
    fc.property(anyTable, fc.array(feed, { minLength: 1, maxLength: 5 }), (table, feeds) => {
      const composed = compose(table, feeds.length, new Int32Array(feeds));
      for (let row = 0; row < 32; row++) {
        const index = feeds.reduce((sum, one, place) => sum | (((one >> row) & 1) << place), 0);
        expect((composed >> row) & 1).toBe((table >> index) & 1);
      }
    }),
    settings,
  );
});
