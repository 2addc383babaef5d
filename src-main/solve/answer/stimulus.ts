import { type Bit, X } from '../../cells/logic';
import type { CellId, NetId } from '../../netlist/netlist';
import { cellsOfType, storageOf } from '../../netlist/storage';
import type { Stimulus } from '../../sim/stimulus';
import type { Problem } from '../problem/problem';
import { valueIn, type Witness } from '../system/system';
import type { NeededBits } from './needed-bits';

/** A witness, and which of its choices matter. */
export interface Found {
  witness: Witness;
  needed: NeededBits;
}

/** A pin that is high in this share of the cycles that need it is taken for an enable. */
const ENABLE_SHARE = 0.75;

/**
 * The witness as inputs for `cycleCount` cycles. Bits that the goal does not need, and all those after it, rest at 0,
 * except that enables stay on and assumed inputs stay as they were, since the chip may need them to go on printing.
 */
export function toStimulus(
  problem: Problem,
  { witness, needed }: Found,
  cycleCount: number,
): Required<Pick<Stimulus, 'dontCare'>> & Stimulus {
  const { netlist, clocking } = problem.design;
  const width = clocking.freeInputs.length;
  const inputs = new Uint8Array(cycleCount * width);
  const dontCare = new Uint8Array(inputs.length).fill(1);
  const places = new Map(clocking.freeInputs.map((net, place) => [net, place]));
  const assumed = new Set(problem.requirements.flatMap(({ nets, to }) => (to === Infinity ? nets : [])));
  const free = new Set(clocking.freeInputs);
  // A bus that also holds the clock or the reset is a bundle of pins, not a word of data.
  const pins = new Set(
    netlist.ports.flatMap(({ nets }) => (nets.length === 1 || !nets.every((net) => free.has(net)) ? nets : [])),
  );

  for (const { net, literal } of problem.circuit.inputs) {
    const need = needed.get(literal);
    if (!need) continue;
    const neededValues = Array.from(need, (_, frame) => valueIn(witness, literal, frame)).filter(
      (_, frame) => need[frame],
    );
    const isEnable = pins.has(net) && neededValues.filter(Boolean).length > ENABLE_SHARE * neededValues.length;
    const resting = assumed.has(net) ? (neededValues.at(-1) ?? 0) : Number(isEnable);
    for (let cycle = 0, at = places.get(net) as number; cycle < cycleCount; cycle++, at += width) {
      const isNeeded = cycle < need.length && need[cycle] === 1;
      inputs[at] = isNeeded ? valueIn(witness, literal, cycle) : resting;
      dontCare[at] = Number(!isNeeded);
    }
  }
  return {
    cycleCount,
    inputs,
    dontCare,
    powerUp: chosenPowerUp(problem, witness),
    undriven: neededUndriven(problem, { witness, needed }),
  };
}

function chosenPowerUp({ powerUp, circuit, design }: Problem, witness: Witness): Map<CellId, Bit> | undefined {
  if (powerUp === 'every') return undefined;
  const chosen = new Map<CellId, Bit>(cellsOfType(design.netlist, storageOf).map((cell) => [cell, 0]));
  for (const { cell, current, initial } of powerUp === 'any' ? circuit.registers : []) {
    if (cell !== undefined && initial === X) chosen.set(cell, valueIn(witness, current, 0));
  }
  return chosen;
}

export function neededUndriven({ circuit }: Problem, { witness, needed }: Found): Map<NetId, 0 | 1> {
  const isNeeded = circuit.undriven.filter(({ literal }) => needed.get(literal)?.[0]);
  return new Map(isNeeded.map(({ net, literal }) => [net, valueIn(witness, literal, 0)]));
}
