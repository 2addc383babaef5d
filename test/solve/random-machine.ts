// Small random machines, as Verilog and as plain functions, with an exhaustive search that shares nothing with the
// solver. Every expression is valid in both Verilog and JavaScript.
import fc from 'fast-check';

const INPUTS = ['en', 'a', 'b'];

function pickerOf(seed) {
  const words = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 600 });
  return (count) => words.pop() % count;
}

export function randomMachine(seed) {
  const pick = pickerOf(seed);
  const oneOf = (items) => items[pick(items.length)];
  const counterBits = oneOf([0, 1, 2, 3, 3]);
  const counter = Array.from({ length: counterBits }, (_, bit) => `c${bit}`);
  const data = Array.from({ length: 1 + pick(4) }, (_, bit) => `q${bit}`);
  const flops = [...counter, ...data];
  const literal = (names) => (pick(3) ? oneOf(names) : `(1'b1 ^ ${oneOf(names)})`);
  const logic = (names, depth) =>
    depth === 0
      ? literal(names)
      : `(${logic(names, pick(depth))} ${oneOf(['&', '&', '|', '^'])} ${logic(names, pick(depth))})`;
  // Some machines stop counting at the top, and from then on run whatever the enable is.
  const isDone = counterBits > 0 && pick(2) ? `(${counter.join(' & ')})` : "1'b0";
  const enabled = (next, flop) => `((en | ${isDone}) ? ${next} : ${flop})`;
  const allEnabled = pick(2) === 0;
  const clear = oneOf(["1'b1", "1'b1", "(1'b1 ^ b)", `(1'b1 ^ (${logic(flops, 1)} & a))`]);

  const next = Object.fromEntries([
    ...counter.map((flop, bit) => {
      const counted = `(${flop} ^ (${[`(1'b1 ^ ${isDone})`, ...counter.slice(0, bit)].join(' & ')}))`;
      return [flop, `(${clear} & ${allEnabled || seed % 3 ? enabled(counted, flop) : counted})`];
    }),
    ...data.map((flop, bit) => {
      const loaded = pick(2) ? (data[bit - 1] ?? 'a') : logic([...flops, 'a', 'b'], 2);
      // A flop that is cleared until the count is done stalls only in the states that can be reached.
      if (isDone !== "1'b0" && pick(3) === 0) return [flop, `(${isDone} & ${loaded})`];
      return [flop, allEnabled || pick(2) ? enabled(loaded, flop) : loaded];
    }),
  ]);
  const initial = Object.fromEntries(
    flops.map((flop) => [flop, flop[0] === 'c' ? 0 : oneOf([0, 0, 0, 0, 1, undefined])]),
  );
  const goal = [
    ...counter.map((flop) => literal([flop])),
    logic(data, 1),
    ...(pick(3) ? [] : [logic([...flops, ...INPUTS], 1)]),
  ].join(' & ');
  const assumptions = Array.from({ length: oneOf([0, 0, 1, 1, 2]) }, () => {
    const from = pick(6);
    const condition = pick(2) ? literal(INPUTS) : logic([...INPUTS, ...flops], 1);
    return pick(3) ? { condition, from, to: from + pick(3) } : { condition, from: 0, to: Infinity };
  });

  const verilog = [
    `module machine (input clk, ${INPUTS.map((input) => `input ${input}`).join(', ')}, output [${flops.length - 1}:0] state);`,
    ...flops.map((flop) => `  reg ${flop}${initial[flop] === undefined ? '' : ` = 1'b${initial[flop]}`};`),
    ...flops.map((flop) => `  always @(posedge clk) ${flop} <= ${next[flop]};`),
    `  assign state = {${flops.join(', ')}};`,
    'endmodule',
  ].join('\n');
  const query = {
    goal,
    assumptions: assumptions.map(({ condition, from, to }) =>
      to === Infinity ? condition : `${condition}@${from}..${to}`,
    ),
    powerUp: oneOf(['every', 'every', 'any', 'zero']),
  };
  return { verilog, query, flops, next, initial, assumptions, pick };
}

/** The machine as functions on numbers: a state has a bit for each flop, and a step's inputs a bit for each input. */
export function modelOf({ flops, next, initial, assumptions, query }) {
  const compile = (text) => {
    const evaluate = new Function(...flops, ...INPUTS, `return ${text.replaceAll("1'b", '')};`);
    return (state, inputs) =>
      evaluate(...flops.map((_, bit) => (state >> bit) & 1), ...INPUTS.map((_, bit) => (inputs >> bit) & 1));
  };
  const nexts = flops.map((flop) => compile(next[flop]));
  const conditions = assumptions.map((assumption) => ({ ...assumption, holds: compile(assumption.condition) }));
  const fits = (state) =>
    flops.every(
      (flop, bit) => (initial[flop] ?? (query.powerUp === 'zero' ? 0 : (state >> bit) & 1)) === ((state >> bit) & 1),
    );
  const starts = Array.from({ length: 2 ** flops.length }, (_, state) => state).filter(fits);
  return {
    /** The sets of states, one of which the machine starts in. A stimulus must work for all of a set. */
    startSets: query.powerUp === 'every' ? [starts] : starts.map((state) => [state]),
    goal: compile(query.goal),
    step: (state, inputs) => nexts.reduce((word, one, bit) => word | (one(state, inputs) << bit), 0),
    allows: (state, inputs, cycle) =>
      conditions.every(({ from, to, holds }) => cycle < from || cycle > to || holds(state, inputs)),
    horizon: Math.max(-1, ...assumptions.map(({ to }) => (to === Infinity ? -1 : to))),
  };
}

export const ALL_INPUTS = Array.from({ length: 2 ** INPUTS.length }, (_, inputs) => inputs);

/** Yields for each cycle whether the goal can hold in it. Ends once nothing new can happen, unless `forever`. */
export function* possibleCycles({ startSets, goal, step, allows, horizon }, forever = false) {
  const moves = (states, cycle) => ALL_INPUTS.filter((inputs) => states.every((state) => allows(state, inputs, cycle)));
  const after = (states, inputs) => [...new Set(states.map((state) => step(state, inputs)))].sort((a, b) => a - b);
  const canGoOn = (states, cycle) =>
    cycle > horizon || moves(states, cycle).some((inputs) => canGoOn(after(states, inputs), cycle + 1));
  const seen = new Set();
  for (let cycle = 0, sets = startSets; sets.length > 0 || forever; cycle++) {
    const steps = sets.flatMap((states) => moves(states, cycle).map((inputs) => ({ states, inputs })));
    yield steps.some(
      ({ states, inputs }) => states.every((state) => goal(state, inputs)) && canGoOn(after(states, inputs), cycle + 1),
    );
    const reached = new Map(
      steps.map(({ states, inputs }) => after(states, inputs)).map((states) => [states.join(), states]),
    );
    const isNew = (key) => forever || cycle <= horizon || (!seen.has(key) && seen.add(key));
    sets = [...reached].filter(([key]) => isNew(key)).map(([, states]) => states);
  }
}

/** Whether these inputs, one number for each cycle, give the goal in `cycle` from every state of some start set. */
export function succeeds({ startSets, goal, step, allows }, inputsByCycle, cycle) {
  const worksFrom = (start) => {
    let state = start;
    return inputsByCycle.every((inputs, now) => {
      const isFine = allows(state, inputs, now) && (now !== cycle || goal(state, inputs));
      state = step(state, inputs);
      return isFine;
    });
  };
  return startSets.some((states) => states.every(worksFrom));
}
