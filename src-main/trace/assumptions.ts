// Parts of a trace as assumptions for the solver.
import { type Bit, X } from '../cells/logic';
import { spellNet } from '../expression/spell';
import type { NetId } from '../netlist/netlist';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { type Span, spansOf } from './compare';
import { changeCount, freeBits } from './guess-key';
import { inputIndexOf, type Setting, spellCycles } from './play';
import { endOfFirstRun, guessKeys } from './readings';
import type { PortWave } from './wave';

/** Assumptions that hold each of these inputs, in its cycles, at the values that it has in the stimulus. */
function pinAssumptions(design: Design, stimulus: Stimulus, pins: (Span & { net: NetId })[]): string[] {
  const inputCount = design.clocking.freeInputs.length;
  return [...new Set(pins.map(({ net }) => net))].flatMap((net) => {
    const input = inputIndexOf(design, net);
    const isPinned = new Uint8Array(stimulus.cycleCount);
    for (const pin of pins) if (pin.net === net) isPinned.fill(1, pin.from, pin.to + 1);
    const at = (value: Bit): (Span & { value: Bit })[] =>
      spansOf(
        isPinned.map((pinned, cycle) => pinned & Number(stimulus.inputs[cycle * inputCount + input] === value)),
      ).map((span) => ({ ...span, value }));
    const name = spellNet(design.netlist, net);
    return [...at(0), ...at(1)]
      .sort((a, b) => a.from - b.from)
      .map((run) => `${run.value ? '' : '!'}${name}@${spellCycles(run)}`);
  });
}

const CONTROL_NAME = /(^|[^a-z])(n?(en|ena|enable|ce|cs|valid|rst|reset|clr|clear)[nb]?)($|[^a-z])/i;
const MOST_CONTROL_CHANGES = 8;

/**
 * The pattern of the enables and further resets in a trace's first run, as assumptions. The reset itself needs none,
 * as cycle 0 is where it ends.
 */
export function patternAssumptions(design: Design, stimulus: Stimulus, ports: PortWave[]): string[] {
  const to = Math.min(endOfFirstRun(ports), stimulus.cycleCount - 1);
  const { grids, texts } = guessKeys(ports);
  const gates = new Set([...grids, ...texts].map(({ reading }) => reading.enable?.signal));
  const pins = ports.flatMap((port, index) => {
    const nets = design.netlist.ports[index].nets.filter((_, place) => port.isFree[place]);
    return freeBits(port).flatMap(({ name, bits }, place) => {
      const changes = changeCount(bits[0].subarray(0, to + 1));
      const isKey = grids.some(({ reading }) => reading.signal === name) || port.bits.length > 1;
      const isSlow = changes > 0 && changes <= MOST_CONTROL_CHANGES && !isKey;
      return gates.has(name) || CONTROL_NAME.test(name) || isSlow ? { net: nets[place], from: 0, to } : [];
    });
  });
  return pinAssumptions(design, stimulus, pins);
}

/** The one level at which an answer needs an input all the way to its goal, as it does an enable. */
export function steadyLevel(
  design: Design,
  { inputs, dontCare }: Stimulus,
  goalCycle: number,
  net: NetId,
): 0 | 1 | undefined {
  const input = inputIndexOf(design, net);
  const places = Array.from({ length: goalCycle }, (_, cycle) => cycle * design.clocking.freeInputs.length + input);
  const needed = places.filter((at) => !dontCare?.[at]).map((at) => inputs[at]);
  const isSteady = needed.length > goalCycle / 2 && needed.every((bit) => bit === needed[0] && bit !== X);
  return isSteady ? (needed[0] as 0 | 1) : undefined;
}

/** A pin that is steady for fewer cycles than these may well be part of a key. */
const SHORTEST_HOLD = 32;

/**
 * What "solve the rest" assumes: the pinned bits as `edited` has them, and the enables of the answer that was edited.
 * With its enable free, the solver could pause the chip over a pinned bit.
 */
export function restAssumptions(
  design: Design,
  edited: Stimulus,
  pins: Setting[],
  { stimulus, goalCycle = 0 }: { stimulus: Stimulus; goalCycle?: number },
): string[] {
  const { netlist, clocking } = design;
  const words = new Set(netlist.ports.flatMap(({ nets }) => (nets.length > 1 ? nets : [])));
  const holds = clocking.freeInputs.flatMap((net) => {
    const isControl = CONTROL_NAME.test(netlist.netNames[net]) || (goalCycle >= SHORTEST_HOLD && !words.has(net));
    const level =
      isControl && !pins.some((pin) => pin.net === net) ? steadyLevel(design, stimulus, goalCycle, net) : undefined;
    return level === undefined ? [] : `${level ? '' : '!'}${spellNet(netlist, net)}`;
  });
  return [...holds, ...pinAssumptions(design, edited, pins)];
}
