// Seeded random designs and stimulus. The ports are `clk`, `rst_n`, the bus `in` and the bus `out`.
import { randomWords } from '../../src-main/base/random';
import {
  definedType,
  functionType,
  gateType,
  muxType,
  storageType,
  threeStateType,
} from '../../src-main/cells/generic';
import { parseFunction } from '../../src-main/cells/parse-function';
import { NetlistBuilder } from '../../src-main/netlist/builder';
import { NET_UNKNOWN } from '../../src-main/netlist/netlist';

export function dice(seed) {
  const word = randomWords(seed);
  const below = (count) => (word() >>> 8) % count;
  return { below, chance: (share) => below(1000) < 1000 * share, pick: (items) => items[below(items.length)] };
}

export function randomStimulus(seed, clocking, cycleCount) {
  const { below } = dice(seed);
  return { cycleCount, inputs: Uint8Array.from({ length: cycleCount * clocking.freeInputs.length }, () => below(2)) };
}

const WIDE = functionType('wide', [...'ABCDEFGH'], parseFunction('(A & B | C & !D) ^ (E ? F : G | H & A)'));
const GATES = [
  ...['and', 'nand', 'or', 'nor', 'xor'].map((kind) => gateType(kind, 2)),
  gateType('not'),
  muxType(),
  WIDE,
];
const CLOCK_GATE = definedType('clock_gate', 'Q = CLK & state; open = !CLK; data = D; inputs = CLK D');
const KEEPER = { name: 'keeper', inputs: ['Z'], outputs: [], isKeeper: true };

/**
 * `oddClocking` is the share of storage that is not a plain flop on the rising edge of `clk`: falling edges, latches,
 * clock gates, clocks from logic, and set and clear from logic. `unknowns` adds buses, x and an undriven net.
 */
export function randomNetlist(seed, { inputs = 3, storage = 5, gates = 12, oddClocking = 0, unknowns = false } = {}) {
  const { chance, below, pick } = dice(seed);
  const builder = new NetlistBuilder('random');
  const port = (name, direction, width?) => {
    const signal = builder.addSignal(name, width && { left: width - 1, right: 0 });
    builder.addPort(signal, direction);
    return signal.nets;
  };
  const [clock] = port('clk', 'input');
  const [reset] = port('rst_n', 'input');
  const states = port('out', 'output', storage);
  const nets = [...port('in', 'input', inputs), ...states];
  let cellCount = 0;
  const wire = () => builder.addSignal(`n${cellCount}`).nets[0];
  const add = (type, pins, output = wire()) => {
    builder.addCell(`c${cellCount++}`, type, [...pins, output]);
    return output;
  };
  const addBus = () => {
    const bus = add(threeStateType(false, 1), [pick(nets), pick(nets)]);
    if (chance(0.7)) add(threeStateType(true, 0), [pick(nets), pick(nets)], bus);
    if (chance(0.3)) builder.addCell(`c${cellCount++}`, KEEPER, [bus]);
    return bus;
  };
  if (unknowns) nets.push(builder.addSignal('loose').nets[0], add(muxType(), [pick(nets), NET_UNKNOWN, pick(nets)]));
  for (let count = 0; count < gates; count++) {
    const type = pick(GATES);
    nets.push(
      unknowns && chance(0.15)
        ? addBus()
        : add(
            type,
            type.inputs.map(() => pick(nets)),
          ),
    );
  }

  const oddClocks = [
    () => clock,
    () => clock,
    () => pick(nets),
    () => add(CLOCK_GATE, [clock, pick(nets)]),
    () => add(gateType(pick(['and', 'or', 'xor']), 2), [clock, pick([reset, ...nets])]),
    () => add(muxType(), [clock, pick(nets), pick(nets)]),
  ];
  for (const state of states) {
    const isOdd = chance(oddClocking);
    const options = { kind: isOdd && chance(0.4) ? 'latch' : 'flop', clock: isOdd ? below(2) : 1 };
    const data = chance(0.2) ? add(gateType('and', 2), [reset, pick(nets)]) : pick(nets);
    const pins = [isOdd ? pick(oddClocks)() : clock, data];
    if (chance(0.3)) {
      pins.push(pick(nets));
      Object.assign(options, { enable: 1 });
    }
    if (chance(0.7)) {
      pins.push(isOdd && chance(0.3) ? add(gateType('and', 2), [reset, pick(nets)]) : reset);
      Object.assign(options, chance(0.7) ? { clear: 0 } : { preset: 0 });
    }
    if (isOdd && !('preset' in options) && chance(0.2)) {
      pins.push(pick(nets));
      Object.assign(options, { preset: 1, whenBoth: below(2) });
    }
    add(storageType(options), pins, state);
  }
  return builder.finish();
}
