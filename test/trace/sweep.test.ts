import { expect, test } from 'vitest';
import { runsOfWave, toRow } from '../../src-main/trace/row';
import { sweep } from '../../src-renderer/waveform/paint/sweep';
import { dice } from '../support/random-netlist';

test('at any zoom a sweep covers the screen in few steps, and loses no high time and no unknown', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const { below, chance } = dice(seed);
    const samples = new Uint8Array(20_000);
    for (let from = 0; from < samples.length; from += 1 + below(chance(0.02) ? 2000 : 4)) samples.fill(below(2), from);
    const unknownAt = below(samples.length);
    samples[unknownAt] = 2;
    const row = toRow(runsOfWave({ name: 'pin', bits: [samples] }), { radix: 'binary' });
    const scale = 0.01 * 1.2 ** seed;
    const width = scale * samples.length;

    let [edge, steps, highTime] = [0, 0, 0];
    const unknowns = [];
    const step = (isUnknown, high, left, right) => {
      if (Math.abs(left - edge) > 1e-6) throw new Error(`Seed ${seed} leaves a gap at ${edge}.`);
      [edge, steps, highTime] = [right, steps + 1, highTime + (high * (right - left)) / scale];
      if (isUnknown) unknowns.push(left / scale, right / scale);
    };
    sweep(row, { start: 0, scale, width, end: samples.length }, 2, {
      run: (run, left, right) =>
        step(row.labels[row.valueIndex[run]] === 'x', Number(row.labels[row.valueIndex[run]] === '1'), left, right),
      bin: (kind, high, left, right) => step(kind === 'unknown', high, left, right),
    });
    expect(edge).toBeCloseTo(width);
    expect(steps).toBeLessThan(1.5 * width);
    expect(highTime).toBeCloseTo(samples.filter((sample) => sample === 1).length);
    expect(unknowns[0] <= unknownAt + 1e-6 && unknowns.at(-1) >= unknownAt + 1 - 1e-6).toBe(true);
  }
});
