// A self-checking Verilog test bench: one line for each cycle, with its inputs and the outputs to expect.
import { clockingInputs } from '../circuit/clocking';
import { Identifiers } from '../formats/verilog/names';
import { writeVerilog, writtenNames } from '../formats/verilog/write';
import { bitIndex, type NetId, type Netlist, type Port } from '../netlist/netlist';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { type BenchCycle, benchScript } from './bench-script';
import { forceNotes } from './play';
import { resetCycleCount } from './vcd-export';

const comment = (text: string): string => `// ${text.replace(/[^ -~]|[`\\]/g, '?')}`;

const portsOf = ({ ports }: Netlist, direction: Port['direction']): Port[] =>
  ports.filter((port) => port.direction === direction);

/** The inputs are one vector and the outputs another, so that no port's name can clash with a name in the bench. */
const netsOf = (netlist: Netlist, direction: Port['direction']): NetId[] =>
  portsOf(netlist, direction).flatMap(({ nets }) => nets);

const literal = (words: string[]): string => `${Math.max(1, words.join('').length)}'b${words.join('_') || 'x'}`;

function instanceLines(netlist: Netlist): string[] {
  const names = writtenNames(netlist);
  const left = { input: netsOf(netlist, 'input').length, output: netsOf(netlist, 'output').length };
  const connections = netlist.ports.map(({ direction, nets }, index) => {
    const high = left[direction] - 1;
    const low = (left[direction] -= nets.length);
    return `.${names.ports[index]}(${direction}s[${high > low ? `${high}:${low}` : low}])`;
  });
  const supplies = (netlist.conventions.supplies ?? []).map(
    ({ name, level }) => `  .${new Identifiers().take(name)}(${level ? 'power' : 'ground'}),`,
  );
  return [
    ...(supplies.length > 0 ? ['supply1 power;', 'supply0 ground;'] : []),
    `${names.module} dut (`,
    ...(supplies.length > 0 ? ['`ifdef USE_POWER_PINS', ...supplies, '`endif'] : []),
    ...connections.map((connection, index) => `  ${connection}${index + 1 < connections.length ? ',' : ''}`),
    ');',
  ];
}

function taskLines({ netlist, clocking }: Design, inputRange: string, outputRange: string): string[] {
  const inputs = netsOf(netlist, 'input');
  const clock = `driven[${inputs.length - 1 - inputs.indexOf(clocking.clock ?? -1)}]`;
  const [clocks, gates] = (['flop', 'latch'] as const).map((kind) => new Set(clockingInputs(netlist, clocking, kind)));
  const changeOnly = (why: string, isChanged: (net: NetId) => boolean): string[] => {
    const mask = literal([inputs.map((net) => Number(isChanged(net))).join('')]);
    return [`  // ${why}`, `  driven = given & ${mask} | driven & ~${mask};`, '  #STEP;'];
  };
  const gatesFirst = changeOnly('A latch closes before its data changes.', (net) => gates.has(net) && !clocks.has(net));
  const dataFirst = changeOnly('Data changes before any input that acts as a second clock.', (net) => !clocks.has(net));
  return [
    `task run(input ${inputRange} given, input ${outputRange} expected);`,
    'begin',
    ...(gates.size > 0 ? gatesFirst : []),
    ...(clocks.size > 0 ? dataFirst : []),
    '  driven = given;',
    '  #STEP wrong = 0;',
    `  for (place = 0; place < ${netsOf(netlist, 'output').length}; place = place + 1)`,
    "    if (expected[place] !== 1'bx) begin",
    '      checks = checks + 1;',
    '      if (outputs[place] !== expected[place]) wrong = 1;',
    '    end',
    '  if (wrong) $display("cycle %0d: the outputs are %b, not %b", cycle, outputs, expected);',
    '  failures = failures + wrong;',
    ...(clocking.clock === undefined ? [] : [`  ${clock} = 1;`, `  #STEP ${clock} = 0;`]),
    '  #STEP cycle = cycle + 1;',
    'end',
    'endtask',
  ];
}

/** By the first signal that holds the net, which is where a written netlist has it too. */
function pathOf(netlist: Netlist, net: NetId): string {
  const signal = [...netlist.ports, ...netlist.signals].find(({ nets }) => nets.includes(net));
  const index = signal?.range ? `[${bitIndex(signal, signal.nets.indexOf(net))}]` : '';
  return `dut.${new Identifiers().take(signal?.name ?? netlist.netNames[net])}${index}`;
}

function scriptLines(design: Design, stimulus: Stimulus, goalCycle?: number): string[] {
  const { netlist } = design;
  const { reset, cycles } = benchScript(design, stimulus);
  const forceLines = ({ forces }: BenchCycle): string[] =>
    forces.map(({ net, value }) =>
      value === undefined ? `release ${pathOf(netlist, net)};` : `force ${pathOf(netlist, net)} = 1'b${'01x'[value]};`,
    );
  const call = ({ inputs, expected }: BenchCycle): string => `run(${literal(inputs)}, ${literal(expected)});`;
  const namesOf = (direction: Port['direction']): string =>
    portsOf(netlist, direction)
      .map(({ name }) => name)
      .join(' ');
  const hasForces = [reset, ...cycles].some(({ forces }) => forces.length > 0);
  return [
    ...(hasForces
      ? [comment('A force stands for a value that the trace gives a net and that the inputs alone do not.')]
      : []),
    comment(`run(${namesOf('input')}, ${namesOf('output')})`),
    ...forceLines(reset),
    ...(design.clocking.reset ? [`repeat (${resetCycleCount(design)}) ${call(reset)} // reset`, 'cycle = 0;'] : []),
    ...cycles.flatMap((step, cycle) => [
      ...forceLines(step),
      `${call(step)} // ${cycle}${cycle === goalCycle ? ': the goal' : ''}`,
    ]),
    'if (failures > 0) $fatal(1, "FAIL: the outputs differ in %0d of %0d cycles", failures, cycle);',
    '$display("PASS: %0d output bits checked in %0d cycles", checks, cycle);',
    '$finish;',
  ];
}

const indented = (lines: string[]): string[] =>
  lines.map((line) => (line && !line.startsWith('`') ? `  ${line}` : line));

/** `remarks` are sentences for its heading. */
export function writeTestbench(design: Design, stimulus: Stimulus, remarks: string[], goalCycle?: number): string {
  const { netlist } = design;
  const [inputRange, outputRange] = (['input', 'output'] as const).map(
    (direction) => `[${Math.max(1, netsOf(netlist, direction).length) - 1}:0]`,
  );
  const body = [
    'localparam STEP = 100;',
    `reg ${inputRange} driven;`,
    `wire ${inputRange} inputs = driven;`,
    `wire ${outputRange} outputs;`,
    'integer cycle = 0, checks = 0, failures = 0, wrong, place;',
    '',
    ...instanceLines(netlist),
    '',
    ...taskLines(design, inputRange, outputRange),
    '',
    'initial begin',
    ...indented(scriptLines(design, stimulus, goalCycle)),
    'end',
  ];
  return [
    ...[`A self-checking test bench for ${netlist.name}.`, ...remarks, ...forceNotes(design, stimulus)].map(comment),
    '//',
    "// With the design and its vendor's cell models:  iverilog MODELS.v DESIGN.v THIS.v && vvp a.out",
    '// With the copy at the end of this file:         iverilog -DSTANDALONE THIS.v && vvp a.out',
    '`timescale 1ns / 1ps',
    '',
    `module ${new Identifiers().take(`${netlist.name}_bench`)};`,
    ...indented(body),
    'endmodule',
    '',
    '`ifdef STANDALONE',
    `${writeVerilog(netlist, [], { definesEveryCell: true })}\`endif\n`,
  ].join('\n');
}
