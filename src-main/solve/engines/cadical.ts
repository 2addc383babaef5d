import type { SolverOptions } from 'cadical-wasm';
import type { Answer, EngineMaker, Tuning } from './engine';

const OPTIONS: Record<Tuning, SolverOptions> = {
  long: { quiet: true, lucky: false },
  brisk: { quiet: true, lucky: false, inprocessing: false, preprocesslight: false, walk: false, phase: false },
};

const ANSWERS: Record<string, Answer> = { satisfiable: 'sat', unsatisfiable: 'unsat', unknown: 'unknown' };

export async function loadCadical(): Promise<EngineMaker> {
  const library = await import('cadical-wasm');
  const module = await library.loadCadical();
  return (tuning, shouldStop) => {
    const solver = new library.Cadical(module, OPTIONS[tuning]);
    solver.setTerminate(shouldStop);
    return {
      addClause: (literals) => solver.addClause(literals),
      solve(assumptions, conflicts, extraClause) {
        if (extraClause) solver.constrain(extraClause);
        return ANSWERS[solver.solve(conflicts === Infinity ? { assumptions } : { assumptions, conflicts })];
      },
      value: (variable) => solver.value(variable),
      isInCore: (assumption) => solver.failed(assumption),
      dispose: () => solver.dispose(),
    };
  };
}
