import { utilityProcess } from 'electron';
import type { JobProcess } from '../../workbench/host';

export function startJobProcess(script: string, args: string[]): JobProcess {
  const unpacked = script.replace(/app\.asar(?=[/\\])/, 'app.asar.unpacked');
  const child = utilityProcess.fork(unpacked, args, { serviceName: 'Unroll job', stdio: ['ignore', 'ignore', 'pipe'] });
  let hasExited = false;
  child.once('exit', () => (hasExited = true));

  // The child's own kill() asks politely, which a solver in the middle of its search may not hear.
  function kill(): void {
    if (hasExited) return;
    if (child.pid === undefined) child.once('spawn', kill);
    else {
      try {
        process.kill(child.pid, 'SIGKILL');
      } catch {
        // It has only just ended.
      }
    }
  }

  return {
    send: (message) => child.postMessage(message),
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.once('exit', (code) => listener(`exit code ${code}`)),
    onErrorOutput: (listener) => child.stderr?.on('data', (text) => listener(String(text))),
    kill,
  };
}
