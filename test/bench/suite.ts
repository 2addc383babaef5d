// What a benchmark suite is. Each file in ./suites exports one as its default, and run.ts finds them by name.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Row {
  work: string;
  /** As they are to be printed, such as "0.21 s, 80 MB". */
  ours: string;
  peer?: string;
  /** The peer's time over ours. */
  ratio?: number;
  target?: string;
  met?: boolean;
}

export interface Suite {
  title: string;
  /** How the figures are taken, in a sentence or two. */
  method: string;
  run(): Row[] | Promise<Row[]>;
}

export const unroll = [process.execPath, path.resolve(import.meta.dirname, '../../out/main/unroll.cjs')];

const scratchFolder = mkdtempSync(path.join(tmpdir(), 'unroll-bench-'));
process.on('exit', () => rmSync(scratchFolder, { recursive: true, force: true }));

export const scratch = (name) => path.join(scratchFolder, name);

/** An unpacked copy of a gzip file, for peers that need one. */
export function unpacked(file, name = path.basename(file, '.gz')) {
  writeFileSync(scratch(name), gunzipSync(readFileSync(file)));
  return scratch(name);
}

/** One run of a whole process: wall-clock seconds, peak memory and what it printed. */
export function runOnce(command, limitSeconds = 600) {
  const report = scratch('memory');
  const limited = ['timeout', '--signal=KILL', '--foreground', String(limitSeconds), ...command];
  const start = performance.now();
  const run = spawnSync('/usr/bin/time', ['-q', '-f', '%M', '-o', report, ...limited], {
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  const seconds = (performance.now() - start) / 1000;
  const megabytes = Number(readFileSync(report, 'utf8').trim().split('\n').at(-1)) / 1024;
  return { seconds, megabytes, status: run.status, stdout: run.stdout, stderr: run.stderr };
}

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs the commands in turn, several times over, and gives each one's median time and peak memory. */
export function timeCommands(commands, runs = 5) {
  const samples = commands.map(() => []);
  for (let round = 0; round < runs; round++) {
    commands.forEach((command, index) => {
      const run = runOnce(command);
      if (run.status !== 0) throw new Error(`${command.join(' ')} exited with ${run.status}: ${run.stderr}`);
      samples[index].push(run);
    });
  }
  return samples.map((all) => ({
    seconds: median(all.map((run) => run.seconds)),
    megabytes: Math.max(...all.map((run) => run.megabytes)),
  }));
}

export const showSeconds = (seconds) =>
  seconds < 0.1 ? `${Number((seconds * 1000).toPrecision(2))} ms` : `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;

export const showTiming = ({ seconds, megabytes }) => `${showSeconds(seconds)}, ${Math.round(megabytes)} MB`;

/** A row for a whole process of ours beside a peer's, which ours should beat `times` over. */
export function versus(work, ours, peerName, peer, times, mostMegabytes = Infinity): Row {
  const ratio = peer.seconds / ours.seconds;
  const memory = mostMegabytes < Infinity ? `, under ${Math.round(mostMegabytes)} MB` : '';
  return {
    work,
    ours: showTiming(ours),
    peer: `${peerName}: ${showTiming(peer)}`,
    ratio,
    target: `${times}×${memory}`,
    met: ratio >= times && ours.megabytes < mostMegabytes,
  };
}

/** A row for a time of ours that has a limit and no peer. */
export const within = (work, seconds, limitSeconds): Row => ({
  work,
  ours: showSeconds(seconds),
  target: showSeconds(limitSeconds),
  met: seconds <= limitSeconds,
});
