// The one ELK worker, which all diagrams share. ELK cannot be interrupted, so a long layout that nobody waits for
// any more is stopped by replacing the worker.
import ElkApi, { type ELK, type ElkExtendedEdge, type ElkNode, type ElkPoint } from 'elkjs/lib/elk-api';
import ElkWorker from 'elkjs/lib/elk-worker.min.js?worker';

/** A smaller graph is laid out sooner than a new worker starts. */
const WORTH_STOPPING = 120;

let elk: ELK | undefined;
let queue: Promise<unknown> = Promise.resolve();

function run(graph: ElkNode, signal?: AbortSignal): Promise<ElkNode> {
  signal?.throwIfAborted();
  const engine = (elk ??= new ElkApi({ workerFactory: () => new ElkWorker() }));
  return new Promise((resolve, reject) => {
    const stop = (): void => {
      engine.terminateWorker();
      elk = undefined;
      reject(signal?.reason);
    };
    if ((graph.children?.length ?? 0) > WORTH_STOPPING) signal?.addEventListener('abort', stop);
    engine
      .layout(graph)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', stop));
  });
}

/** Layered and left to right unless the graph says otherwise. Rejects once the signal is aborted. */
export async function layOut(graph: Omit<ElkNode, 'id'>, signal?: AbortSignal): Promise<ElkNode> {
  const layoutOptions = { 'elk.algorithm': 'layered', 'elk.edgeRouting': 'ORTHOGONAL', ...graph.layoutOptions };
  const result = queue.then(() => run({ ...graph, id: 'root', layoutOptions }, signal));
  queue = result.catch(() => undefined);
  const laidOut = await result;
  signal?.throwIfAborted();
  return laidOut;
}

/** Starts the worker and has its code compiled, so that the first real diagram does not wait for that. */
export function warmUpLayout(): void {
  const children = ['a', 'b'].map((id) => ({ id, width: 1, height: 1 }));
  void layOut({ children, edges: [{ id: 'edge', sources: ['a'], targets: ['b'] }] });
}

export const routeOf = ({ sections = [] }: ElkExtendedEdge): ElkPoint[] =>
  sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]);
