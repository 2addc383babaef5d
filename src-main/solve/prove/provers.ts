// Gives the provers their turn beside the search. Most queries end before a second thread could start, so the provers
// first get short turns on this thread, each from scratch and longer than the last. That also keeps them going where no
// thread can be had.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { EngineName } from '../query';
import type { Reduced } from '../reduce/reduced';
import { after, type Session } from '../session';
import { FLAWED_PROOF } from './certify';
import { type Proof, prove } from './prove';
import type { ProverMessage, ProverTask } from './thread';

const THREAD_DELAY_MILLISECONDS = 150;
const FIRST_TURN_MILLISECONDS = 40;
/** A search that gets this far past the proved earliest cycle may well be in vain. */
const CYCLES_BEFORE_FIRST_TURN = 60;

export interface ProverSetup {
  engine: EngineName;
  /** The built file of `thread.ts`. */
  threadScript?: string;
}

export class Provers {
  proof?: Proof;
  /** They have ended, or are at work on their thread. */
  needsNoTurns = false;
  private thread?: { worker: Worker; port: MessagePort; posted: Int32Array; received: number };
  private readonly isThreadDue = after(THREAD_DELAY_MILLISECONDS);
  private turnLength = FIRST_TURN_MILLISECONDS;
  private isTurnDue = after(4 * THREAD_DELAY_MILLISECONDS);
  private flaw?: Error;

  constructor(
    /** May be replaced by a smaller system with the same answer. */
    public reduced: Reduced,
    private readonly setup: ProverSetup,
  ) {}

  /** Cheap enough to call from inside a solver. */
  poll(): void {
    if (!this.thread && !this.needsNoTurns && this.setup.threadScript && this.isThreadDue()) {
      this.startThread(this.setup.threadScript);
    }
    const { thread } = this;
    while (thread && thread.received < Atomics.load(thread.posted, 0)) {
      thread.received++;
      this.receive(receiveMessageOnPort(thread.port)?.message as ProverMessage);
    }
  }

  takeTurnIfDue(cyclesSearched: number, session: Session): void {
    if (this.flaw) throw this.flaw;
    const isFirstTurnDue = this.turnLength === FIRST_TURN_MILLISECONDS && cyclesSearched > CYCLES_BEFORE_FIRST_TURN;
    if (this.needsNoTurns || !(isFirstTurnDue || this.isTurnDue())) return;
    const result = session.attempt(after(this.turnLength), (inner) => prove(this.reduced, inner));
    if (result) this.receive(result);
    this.turnLength *= 2;
    this.isTurnDue = after(this.turnLength);
  }

  /** For when the search can go no further. */
  runToEnd(session: Session): void {
    this.stop();
    if (!this.proof) this.receive(session.scoped((inner) => prove(this.reduced, inner)));
  }

  stop(): void {
    void this.thread?.worker.terminate();
    this.thread?.port.close();
    this.thread = undefined;
    this.needsNoTurns = true;
  }

  private receive(message: ProverMessage): void {
    this.needsNoTurns = true;
    if (typeof message === 'string') return;
    if (!(message instanceof Error)) this.proof = message;
    // A prover that runs out of memory costs only its proof, but a flawed proof is a bug to be told of.
    else if (message.message === FLAWED_PROOF) this.flaw = message;
  }

  private startThread(script: string): void {
    const { port1, port2 } = new MessageChannel();
    const posted = new Int32Array(new SharedArrayBuffer(4));
    const task: ProverTask = { reduced: this.reduced, engine: this.setup.engine, port: port2, posted };
    const worker = new Worker(script, { workerData: task, transferList: [port2] });
    // A thread that fails to start never says that it is running, and so the turns go on.
    worker.on('error', () => undefined).unref();
    this.thread = { worker, port: port1, posted, received: 0 };
  }
}
