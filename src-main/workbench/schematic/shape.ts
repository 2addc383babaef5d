import { type CellType, STATE, type Storage } from '../../cells/cell-type';
import { type Expression, variablesOf } from '../../cells/expression';
import { describeGates, leavesOf, plainestGateTree } from '../../cells/gate-tree';
import { combinationalPins } from '../../netlist/connectivity';
import type { BoxPin, Shape } from './drawing';

/** `sky130_fd_sc_hd__a21oi_2` and `sg13g2_a21oi_2` are both `a21oi_2`. */
export const shortTypeName = ({ name }: CellType): string => name.replace(/^(\w+__|sg13g2_)(?=.)/, '');

const formula = (tree: Expression): string => describeGates(plainestGateTree(tree));

function describeStorage({ kind, clock, data, clear, preset }: Storage): string[] {
  const edge = plainestGateTree(clock);
  const when =
    kind === 'latch'
      ? `while ${formula(clock)}`
      : `when ${describeGates({ ...edge, isInverted: false })} ${edge.isInverted ? 'falls' : 'rises'}`;
  return [
    `state <= ${formula(data)} ${when}`,
    ...(clear ? [`state <= 0 while ${formula(clear)}`] : []),
    ...(preset ? [`state <= 1 while ${formula(preset)}`] : []),
  ];
}

/** A line for the stored bit's every rule, and one for each output. */
export function describeFunction({ storage, outputs }: CellType): string[] {
  const lines = outputs.map(
    ({ name, function: tree, enable }) =>
      `${name} = ${formula(tree)}${enable ? ` while ${formula(enable)}, else floating` : ''}`,
  );
  return storage ? [...describeStorage(storage), ...lines] : lines;
}

/** Gates where each pin can be drawn once; otherwise a box. */
export function shapeOf(type: CellType): Shape {
  if (type.storage) return storageShape(type, type.storage);
  if (type.outputs.length === 1 && type.inputs.length > 0) {
    const tree = plainestGateTree(type.outputs[0].function);
    const enable = type.outputs[0].enable && plainestGateTree(type.outputs[0].enable);
    const leaves = [...leavesOf(tree), ...(enable ? leavesOf(enable) : [])];
    const usesEachPinOnce = leaves.length === type.inputs.length && type.inputs.every((pin) => leaves.includes(pin));
    if (usesEachPinOnce) return { kind: 'gates', tree, enable };
  }
  const plain = (name: string): BoxPin => ({ name, text: name });
  const outputs = type.outputs.map(({ name, function: tree }) =>
    tree.op === 'const' ? { name, text: String(Number(tree.value)) } : plain(name),
  );
  const formulas = type.inputs.length > 0 ? describeFunction(type) : [];
  return { kind: 'box', isStorage: false, inputs: type.inputs.map(plain), outputs, formulas };
}

function storageShape(type: CellType, storage: Storage): Shape {
  const control = (tree: Expression | undefined, text: string, isEdgeTriggered?: boolean): BoxPin[] => {
    const gates = tree && plainestGateTree(tree);
    return gates?.op === 'name' ? [{ name: gates.name, text, isInverted: gates.isInverted, isEdgeTriggered }] : [];
  };
  const isClockGate = combinationalPins(type).length > 0;
  const controls = [
    ...(storage.kind === 'flop' ? control(storage.clock, '', true) : isClockGate ? [] : control(storage.clock, 'G')),
    ...control(storage.preset, 'S'),
    ...control(storage.clear, 'R'),
  ];
  const others = type.inputs.filter((pin) => !controls.some(({ name }) => name === pin));
  const outputs = type.outputs.map(({ name, function: tree }) => {
    const isState = variablesOf(tree).join() === STATE;
    return { name, text: isState ? 'Q' : name, isInverted: isState && plainestGateTree(tree).isInverted };
  });
  const inputs = [...others.map((name) => ({ name, text: name })), ...controls];
  return { kind: 'box', isStorage: true, inputs, outputs, formulas: [] };
}
