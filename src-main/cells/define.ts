// A compact notation for the cells that we write down ourselves: clauses joined by semicolons.
//   Y = !(A & B)        an output, in upper case; `state` is the stored bit
//   drive = !TE_B       the output before it is three-state, and drives while this is 1
//   clock or open       a flop's clock or a latch's gate; then data, clear, preset and both
//   inputs = CLK D      the order of the inputs, if it is not alphabetical
//   physical, keeper    cells without a function
import { type CellOutput, type CellType, STATE, type Storage } from './cell-type';
import { type Expression, variable } from './expression';
import { parseFunction } from './parse-function';

export function defineCell(name: string, definition: string): CellType {
  const read = new Set<string>();
  const resolve = (pin: string): Expression => {
    if (pin !== 'state') read.add(pin);
    return variable(pin === 'state' ? STATE : pin);
  };
  const type: CellType = { name, inputs: [], outputs: [] };
  const storage: Partial<Storage> = {};
  for (const clause of definition.split(';')) {
    const [key, text] = clause.split('=').map((part) => part.trim());
    if (key === 'physical') type.isPhysical = true;
    else if (key === 'keeper') type.isKeeper = true;
    else if (key === 'inputs') type.inputs = text.split(' ');
    else if (key === 'both') storage.whenBoth = text === '1' ? 1 : 0;
    else {
      const tree = parseFunction(text, resolve);
      if (key === 'drive') (type.outputs.at(-1) as CellOutput).enable = tree;
      else if (key === 'clock') Object.assign(storage, { kind: 'flop', clock: tree });
      else if (key === 'open') Object.assign(storage, { kind: 'latch', clock: tree });
      else if (key === 'data' || key === 'clear' || key === 'preset') storage[key] = tree;
      else type.outputs.push({ name: key, function: tree });
    }
  }
  if (type.inputs.length === 0) type.inputs = [...read].sort();
  if (storage.kind) type.storage = storage as Storage;
  return type;
}
