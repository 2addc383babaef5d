import { InputError } from '../base/errors';
import { type Bit, ternaryLogic, X } from '../cells/logic';
import { parseExpression } from '../expression/parse';
import { scopeOf } from '../expression/scope';
import { cellsOfType } from '../netlist/storage';
import { simulate } from '../sim/simulate';
import type { Stimulus } from '../sim/stimulus';
import type { Design, Outcome } from '../solve/query';

/**
 * An outcome in AIGER's witness format, as model checking competitions want it: the verdict, the properties, and
 * for one that is reached the latches' first values and the inputs of each cycle, all in the file's order.
 */
export function writeWitness(design: Design, outcome: Outcome): string {
  const { netlist, clocking } = design;
  if (!netlist.conventions.goals) {
    throw new InputError('A witness belongs to an AIGER file. Convert the design to .aig with a goal, and solve that.');
  }
  if (outcome.verdict !== 'reached') {
    const properties = netlist.conventions.goals.map((_, index) => `b${index}`).join('');
    return `${outcome.verdict === 'unreachable' ? 0 : 2}\n${properties}\n.\n`;
  }
  const flops = cellsOfType(netlist, (type) => type.storage);
  const found = outcome.solutions[0].stimulus;
  const known = (bit?: number): Bit => (bit === 1 ? 1 : 0);
  const powerUp = new Map(
    flops.map((cell) => [
      cell,
      known(netlist.cellInitial[cell] === X ? found.powerUp?.get(cell) : netlist.cellInitial[cell]),
    ]),
  );
  const stimulus = { ...found, cycleCount: outcome.cycle + 1, inputs: found.inputs.map(known), powerUp };

  const { freeInputs } = clocking;
  const columns = freeInputs.map((_, column) => column).sort((a, b) => freeInputs[a] - freeInputs[b]);
  const rows = Array.from({ length: stimulus.cycleCount }, (_, cycle) =>
    columns.map((column) => stimulus.inputs[cycle * columns.length + column]).join(''),
  );
  return ['1', reachedProperties(design, stimulus), [...powerUp.values()].join(''), ...rows, '.\n'].join('\n');
}

function reachedProperties({ netlist, clocking }: Design, stimulus: Stimulus): string {
  const scope = scopeOf(netlist);
  const goals = (netlist.conventions.goals ?? []).map((text) => parseExpression(text, scope));
  const values = simulate(
    netlist,
    clocking,
    stimulus,
    goals.flatMap(({ nets }) => nets),
  );
  const lastValue = (net: number): Bit => values.get(net)?.[stimulus.cycleCount - 1] as Bit;
  const reached = goals.flatMap((goal, index) => (goal.holds(ternaryLogic, lastValue) === 1 ? `b${index}` : []));
  if (reached.length === 0)
    throw new InputError("The goal that was reached is none of the file's properties, so it has no witness.");
  return reached.join('');
}
