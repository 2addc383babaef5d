// z3's low-level API, with the finite-domain solver. The package offers `check` only on another thread; the
// blocking call beneath it is used here, in slices, since a job has its thread to itself and makes many small calls.
import type { Z3_ast, Z3_context, Z3_model, Z3_solver, Z3LowLevel } from 'z3-solver';
import type { Answer, Engine, EngineMaker } from './engine';

const CONFLICTS_BETWEEN_POLLS = 3000;

interface WasmModule {
  ccall(name: string, returns: 'number', types: string[], values: unknown[]): number;
}

class Z3Engine implements Engine {
  private readonly solver: Z3_solver;
  private readonly terms = new Map<number, Z3_ast>();
  private conflictLimit = 0;
  private model?: Z3_model;
  private core = new Set<Z3_ast>();

  constructor(
    private readonly z3: Z3LowLevel['Z3'],
    private readonly wasm: WasmModule,
    private readonly context: Z3_context,
    private readonly shouldStop: () => boolean,
  ) {
    this.solver = z3.mk_solver_for_logic(context, z3.mk_string_symbol(context, 'QF_FD'));
    z3.solver_inc_ref(context, this.solver);
  }

  addClause(literals: number[]): void {
    this.assertAny(literals.map((literal) => this.term(literal)));
  }

  solve(assumptions: number[], conflicts: number, extraClause?: number[]): Answer {
    const terms = assumptions.map((literal) => this.term(literal));
    if (!extraClause) return this.check(terms, conflicts);
    const active = this.newVariable();
    const inactive = this.z3.mk_not(this.context, active);
    this.assertAny([inactive, ...extraClause.map((literal) => this.term(literal))]);
    const answer = this.check([active, ...terms], conflicts);
    this.assertAny([inactive]);
    return answer;
  }

  value(variable: number): boolean {
    const value = this.z3.model_eval(this.context, this.model as Z3_model, this.term(variable), true);
    return value !== null && Number(this.z3.get_bool_value(this.context, value)) > 0;
  }

  isInCore(assumption: number): boolean {
    return this.core.has(this.term(assumption));
  }

  dispose(): void {
    this.z3.del_context(this.context);
  }

  private check(terms: Z3_ast[], conflicts: number): Answer {
    const { context, solver } = this;
    const pointers = new Uint8Array(new Uint32Array(terms as unknown as number[]).buffer);
    for (let left = conflicts; left > 0 && !this.shouldStop(); left -= CONFLICTS_BETWEEN_POLLS) {
      this.limitConflicts(Math.min(left, CONFLICTS_BETWEEN_POLLS));
      const types = ['number', 'number', 'number', 'array'];
      const status = this.wasm.ccall('Z3_solver_check_assumptions', 'number', types, [
        context,
        solver,
        terms.length,
        pointers,
      ]);
      this.throwOnError();
      if (status > 0) return this.keepModel();
      if (status < 0) return this.keepCore();
    }
    return 'unknown';
  }

  private keepModel(): Answer {
    if (this.model) this.z3.model_dec_ref(this.context, this.model);
    this.model = this.z3.solver_get_model(this.context, this.solver);
    this.z3.model_inc_ref(this.context, this.model);
    return 'sat';
  }

  private keepCore(): Answer {
    const { z3, context } = this;
    const core = z3.solver_get_unsat_core(context, this.solver);
    const length = z3.ast_vector_size(context, core);
    this.core = new Set(Array.from({ length }, (_, index) => z3.ast_vector_get(context, core, index)));
    return 'unsat';
  }

  private limitConflicts(conflicts: number): void {
    if (conflicts === this.conflictLimit) return;
    const { z3, context } = this;
    const parameters = z3.mk_params(context);
    z3.params_inc_ref(context, parameters);
    z3.params_set_uint(context, parameters, z3.mk_string_symbol(context, 'max_conflicts'), conflicts);
    z3.solver_set_params(context, this.solver, parameters);
    this.throwOnError();
    z3.params_dec_ref(context, parameters);
    this.conflictLimit = conflicts;
  }

  private assertAny(terms: Z3_ast[]): void {
    const clause = terms.length === 1 ? terms[0] : this.z3.mk_or(this.context, terms);
    this.z3.solver_assert(this.context, this.solver, clause);
    this.throwOnError();
  }

  private term(literal: number): Z3_ast {
    let term = this.terms.get(literal);
    if (!term) {
      term = literal < 0 ? this.z3.mk_not(this.context, this.term(-literal)) : this.newVariable();
      this.terms.set(literal, term);
    }
    return term;
  }

  private newVariable(): Z3_ast {
    return this.z3.mk_fresh_const(this.context, 'v', this.z3.mk_bool_sort(this.context));
  }

  /** z3 does not throw: a failed call only sets a code. */
  private throwOnError(): void {
    const code = this.z3.get_error_code(this.context);
    if (Number(code) !== 0) throw new Error(`z3 failed: ${this.z3.get_error_msg(this.context, code)}`);
  }
}

let loading: Promise<Z3LowLevel> | undefined;

export async function loadZ3(): Promise<EngineMaker> {
  loading ??= import('z3-solver').then(({ init }) => init());
  const { Z3: z3, em } = await loading;
  return (_tuning, shouldStop) => {
    const configuration = z3.mk_config();
    const context = z3.mk_context(configuration);
    z3.del_config(configuration);
    return new Z3Engine(z3, em as WasmModule, context, shouldStop);
  };
}
