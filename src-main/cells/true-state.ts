import { type CellType, STATE } from './cell-type';
import { evaluate, type Expression, expressionLogic, variable } from './expression';
import { ternaryLogic } from './logic';

const { not } = expressionLogic;

const isInverseOfState = (tree: Expression): boolean =>
  tree.op === 'not' && tree.a.op === 'var' && tree.a.name === STATE;

/**
 * Some models store the inverse of their data and invert it again on the way out. This gives the same cell with the
 * bit that it shows as its state, so that "starts at 0" and "is cleared" mean what a user takes them to.
 */
export function storingTrueState(type: CellType): CellType {
  const { storage, outputs } = type;
  const isInverted = outputs.length > 0 && outputs.every((output) => isInverseOfState(output.function));
  if (!storage || !isInverted || storage.data.op !== 'not') return type;
  const flipped = (tree: Expression): Expression =>
    evaluate(tree, expressionLogic, (name) => (name === STATE ? not(variable(STATE)) : variable(name)));
  const { kind, clock, data, clear, preset, whenBoth } = storage;
  return {
    ...type,
    outputs: outputs.map((output) => ({
      ...output,
      function: variable(STATE),
      enable: output.enable && flipped(output.enable),
    })),
    storage: {
      kind,
      clock: flipped(clock),
      data: not(flipped(data)),
      clear: preset && flipped(preset),
      preset: clear && flipped(clear),
      whenBoth: whenBoth === undefined ? undefined : ternaryLogic.not(whenBoth),
    },
  };
}
