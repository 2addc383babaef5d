import { spawnSync } from 'node:child_process';

/** Every live process below `pid`, with its command line. */
export function descendants(pid) {
  const lines = spawnSync('ps', ['-eo', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' }).stdout.trim().split('\n');
  const all = lines.map((line) => /(\d+) +(\d+) +(\S+) +(.*)/.exec(line)).filter((match) => match[3][0] !== 'Z');
  const found = [{ pid, command: '' }];
  for (const parent of found)
    for (const match of all)
      if (Number(match[2]) === parent.pid) found.push({ pid: Number(match[1]), command: match[4] });
  return found.slice(1);
}

export const jobProcesses = (pid) =>
  descendants(pid)
    .filter(({ command }) => /job\.cjs|node\.mojom\.NodeService/.test(command))
    .map((job) => job.pid);

export const isAlive = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim());
