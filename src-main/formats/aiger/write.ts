import type { WriteRequest } from '../format';
import type { AigerModel } from './model';

export function writeAsciiAiger(request: WriteRequest): string {
  const model = request.transitionSystem();
  const gates = Array.from({ length: model.ands.length / 2 }, (_, gate) => `${gateLiterals(model, gate).join(' ')}\n`);
  return beforeGates(model, 'aag') + gates.join('') + symbolLines(model);
}

export function writeBinaryAiger(request: WriteRequest): Buffer {
  const model = request.transitionSystem();
  const gates = Buffer.alloc(5 * model.ands.length);
  let length = 0;
  for (let gate = 0; gate < model.ands.length / 2; gate++) {
    const [own, high, low] = gateLiterals(model, gate);
    for (let delta of [own - high, high - low]) {
      for (; delta >= 128; delta >>= 7) gates[length++] = (delta & 127) | 128;
      gates[length++] = delta;
    }
  }
  return Buffer.concat([
    Buffer.from(beforeGates(model, 'aig')),
    gates.subarray(0, length),
    Buffer.from(symbolLines(model)),
  ]);
}

function gateLiterals({ inputCount, latches, ands }: AigerModel, gate: number): number[] {
  const [a, b] = [ands[2 * gate], ands[2 * gate + 1]];
  return [2 * (1 + inputCount + latches.length + gate), Math.max(a, b), Math.min(a, b)];
}

function beforeGates(model: AigerModel, form: 'aag' | 'aig'): string {
  const { inputCount, latches, outputs, bad, constraints } = model;
  const andCount = model.ands.length / 2;
  const counts = [inputCount + latches.length + andCount, inputCount, latches.length, outputs.length, andCount];
  if (bad.length + constraints.length > 0) counts.push(bad.length, constraints.length);
  const inputLines = form === 'aag' ? Array.from({ length: inputCount }, (_, index) => 2 * (1 + index)) : [];
  const latchLines = latches.map(({ next, initial }, index) => {
    const own = 2 * (1 + inputCount + index);
    return [...(form === 'aag' ? [own] : []), next, ...(initial === 0 ? [] : [initial ?? own])].join(' ');
  });
  return [`${form} ${counts.join(' ')}`, ...inputLines, ...latchLines, ...outputs, ...bad, ...constraints, ''].join(
    '\n',
  );
}

const symbolLines = ({ symbols }: AigerModel): string =>
  Object.entries(symbols)
    .flatMap(([section, names]) => names.map((name, index) => `${section}${index} ${name.replace(/\s/g, '_')}\n`))
    .join('');
