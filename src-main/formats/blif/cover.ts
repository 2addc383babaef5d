import { InputError } from '../../base/errors';
import type { CellType } from '../../cells/cell-type';
import { combine, expressionLogic, variable } from '../../cells/expression';
import { functionType, inputNames } from '../../cells/generic';
import { MOST_TABLE_INPUTS, tableType } from '../../cells/table-type';
import type { Statement } from './statements';

/** The rows under `.names`: the output is `value` where one of the cubes matches, and the opposite elsewhere. */
export class Cover {
  readonly cubes: string[] = [];
  value = true;

  constructor(readonly inputCount: number) {}

  addRow({ words, position }: Statement): void {
    const row = words.join('');
    if (row.length !== this.inputCount + 1 || !/^[01-]*[01]$/.test(row)) {
      const inputs = `${this.inputCount} of 0, 1 or - for the inputs`;
      throw new InputError(`Expected a row of this table: ${inputs}, then 0 or 1 for the output.`, position);
    }
    const value = row.endsWith('1');
    if (this.cubes.length > 0 && value !== this.value) {
      throw new InputError('The rows of one table must all give 1, or all give 0.', position);
    }
    this.value = value;
    this.cubes.push(row.slice(0, -1));
  }

  /** `known` holds the types of earlier covers, as a file has few different ones. */
  cellType(known: Map<string, CellType>): CellType {
    const key = `${this.inputCount} ${this.value} ${this.cubes.join()}`;
    if (!known.has(key))
      known.set(key, this.inputCount > MOST_TABLE_INPUTS ? this.sumOfProducts(known.size) : this.table());
    return known.get(key) as CellType;
  }

  private table(): CellType {
    const maskOf = (cube: string, symbol: string): number =>
      [...cube].reduce((mask, own, input) => (own === symbol ? mask | (1 << input) : mask), 0);
    const masks = this.cubes.map((cube) => ({ ones: maskOf(cube, '1'), zeros: maskOf(cube, '0') }));
    const matches = (row: number): boolean => masks.some(({ ones, zeros }) => (row & (ones | zeros)) === ones);
    return tableType(this.inputCount, (row) => matches(row) === this.value);
  }

  private sumOfProducts(serial: number): CellType {
    const inputs = inputNames(this.inputCount);
    const literals = inputs.map((name) => [expressionLogic.not(variable(name)), variable(name)]);
    const products = this.cubes.map((cube) =>
      combine(
        'and',
        [...cube].flatMap((symbol, input) => literals[input][Number(symbol)] ?? []),
      ),
    );
    const sum = combine('or', products);
    return functionType(`table${this.inputCount}_${serial}`, inputs, this.value ? sum : expressionLogic.not(sum));
  }
}
