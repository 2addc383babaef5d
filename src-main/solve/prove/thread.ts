// The entry of the worker thread on which the provers run beside the search.
import { type MessagePort, workerData } from 'node:worker_threads';
import { Aig } from '../../circuit/aig';
import { loadEngine } from '../engines/engine';
import type { EngineName } from '../query';
import type { Reduced } from '../reduce/reduced';
import { Session } from '../session';
import { type Proof, prove } from './prove';

export interface ProverTask {
  reduced: Reduced;
  engine: EngineName;
  port: MessagePort;
  /** Counts the messages posted, so that the search can poll without a system call. */
  posted: Int32Array;
}

export type ProverMessage = 'running' | 'reachable' | Proof | Error;

async function run({ reduced, engine, port, posted }: ProverTask): Promise<void> {
  const post = (message: ProverMessage): void => {
    port.postMessage(message);
    Atomics.add(posted, 0, 1);
  };
  const { fanins, nodeCount } = reduced.system.graph;
  reduced.system.graph = reduced.original.graph = Aig.copyOf(fanins, nodeCount);
  const session = new Session(await loadEngine(engine), () => false);
  post('running');
  try {
    post(prove(reduced, session));
  } catch (error) {
    post(error as Error);
  }
}

void run(workerData as ProverTask);
