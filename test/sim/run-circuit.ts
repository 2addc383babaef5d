import { X } from '../../src-main/cells/logic';

/** The roots' values in each cycle. `noise` gives each noise variable its bit. */
export function runCircuit(circuit, clocking, stimulus, noise) {
  const { graph, registers } = circuit;
  const values = new Uint8Array(graph.nodeCount);
  const valueOf = (literal) => values[literal >> 1] ^ (literal & 1);
  const rows = new Map([...circuit.roots.keys()].map((net) => [net, new Uint8Array(stimulus.cycleCount)]));
  let state = registers.map(({ initial, cell }) => (initial === X ? stimulus.powerUp.get(cell) : initial));
  for (const { net, literal } of circuit.undriven) values[literal >> 1] = stimulus.undriven.get(net);
  for (let cycle = 0; cycle < stimulus.cycleCount; cycle++) {
    registers.forEach(({ current }, index) => (values[current >> 1] = state[index]));
    for (const literal of circuit.noise) values[literal >> 1] = noise();
    for (const { net, literal } of circuit.inputs) {
      values[literal >> 1] = stimulus.inputs[cycle * clocking.freeInputs.length + clocking.freeInputs.indexOf(net)];
    }
    for (let node = 1; node < graph.nodeCount; node++) {
      if (graph.isAnd(node)) values[node] = valueOf(graph.fanins[2 * node]) & valueOf(graph.fanins[2 * node + 1]);
    }
    for (const [net, literal] of circuit.roots) rows.get(net)[cycle] = valueOf(literal);
    state = registers.map(({ next }) => valueOf(next));
  }
  return rows;
}
