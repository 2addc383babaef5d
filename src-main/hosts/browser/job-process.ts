import { fork, type Serializable } from 'node:child_process';
import type { JobProcess } from '../../workbench/host';

export function startJobProcess(script: string, args: string[]): JobProcess {
  const child = fork(script, args, { serialization: 'advanced', stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
  // A failure to start or to send ends in 'close', which is where it is reported.
  child.on('error', () => child.kill('SIGKILL'));
  return {
    send: (message) => child.send(message as Serializable),
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.on('close', (code, signal) => listener(signal ?? `exit code ${code}`)),
    onErrorOutput: (listener) => child.stderr?.setEncoding('utf8').on('data', listener),
    kill: () => child.kill('SIGKILL'),
  };
}
