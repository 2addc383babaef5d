import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { afterAll, expect } from 'vitest';
import { describePosition, InputError } from '../../src-main/base/errors';
import { randomWords } from '../../src-main/base/random';
import { findClocking } from '../../src-main/circuit/clocking';
import { toAiger } from '../../src-main/circuit/to-aiger';
import { loadFile } from '../../src-main/formats/load';
import { writerFor } from '../../src-main/formats/table';
import { bitName } from '../../src-main/netlist/netlist';
import { simulate } from '../../src-main/sim/simulate';

const folder = mkdtempSync(path.join(tmpdir(), 'unroll-formats-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export function scratch(name, contents?) {
  const file = path.join(folder, name);
  if (contents !== undefined) writeFileSync(file, contents);
  return file;
}

export const load = async (file, more = {}) => (await loadFile({ file, ...more })).netlist;

export const read = (file, text, more = {}) => load(file, { text, ...more });

/** The refusal as it is printed. */
export async function refusal(attempt) {
  try {
    await (typeof attempt === 'function' ? attempt() : attempt);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return `${error.position ? describePosition(error.position) : ''}: ${error.message}`;
  }
  throw new Error('It was accepted.');
}

export async function converted(netlist, name, properties = {}) {
  const transitionSystem = () => toAiger(netlist, findClocking(netlist, { reset: 'none' }), properties);
  return scratch(name, (await writerFor(name)).write({ netlist, transitionSystem }));
}

export const yosys = (script) =>
  execFileSync('yosys', ['-q', '-p', script], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

export const abc = (script) => execFileSync('yosys-abc', ['-c', script], { cwd: folder, encoding: 'utf8' });

/** Each output bit's values, cycle by cycle. `inputs` gives some inputs the same way; the rest are random by name. */
export function behaviour(netlist, { cycles = 64, inputs = {}, clock = undefined } = {}) {
  const clocking = findClocking(netlist, { clock, reset: 'none' });
  const columns = clocking.freeInputs.map((net) => {
    const name = netlist.netNames[net];
    const word = randomWords(crc32(name));
    return Array.from({ length: cycles }, (_, cycle) => Number(inputs[name]?.[cycle] ?? (word() >>> 9) & 1));
  });
  const values = Uint8Array.from(
    { length: cycles * columns.length },
    (_, at) => columns[at % columns.length][Math.floor(at / columns.length)],
  );
  const outputs = netlist.ports.filter(({ direction }) => direction === 'output');
  const sampled = simulate(
    netlist,
    clocking,
    { cycleCount: cycles, inputs: values },
    outputs.flatMap(({ nets }) => nets),
  );
  const wave = (net) => Array.from(sampled.get(net), (bit) => '01x'[bit]).join('');
  return Object.fromEntries(
    outputs.flatMap((port) => port.nets.map((net, place) => [bitName(port, place), wave(net)])),
  );
}

export const startingAtZero = (netlist) => ({ ...netlist, cellInitial: netlist.cellInitial.map(() => 0) });
