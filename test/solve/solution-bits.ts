/** One input's bits in a solution, with `-` for don't-care. */
export function bitsOf({ netlist, clocking }, { stimulus }, name) {
  const place = clocking.freeInputs.findIndex((net) => netlist.netNames[net] === name);
  const at = (cycle) => cycle * clocking.freeInputs.length + place;
  return Array.from({ length: stimulus.cycleCount }, (_, cycle) =>
    stimulus.dontCare[at(cycle)] ? '-' : stimulus.inputs[at(cycle)],
  ).join('');
}
