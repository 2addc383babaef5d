import { TRUE } from '../../circuit/aig';
import { type Formula, NODE_SIZE, type Term } from './formula';
import { cubesOf } from './truth-table';

/** Writes the clauses that define a term, the first time that the term is needed. Variable 1 is the constant false. */
export class ClauseWriter {
  variableCount = 1;
  private variables = new Int32Array(1024).fill(1, 0, 1);

  constructor(
    private readonly formula: Formula,
    private readonly write: (clause: number[]) => void,
  ) {
    write([this.literalOf(TRUE)]);
  }

  /** The term's DIMACS literal, or 0 if nothing has needed it. */
  literalOf(term: Term): number {
    const node = term >> 1;
    const variable = node < this.variables.length ? this.variables[node] : 0;
    return term & 1 ? -variable : variable;
  }

  define(term: Term): number {
    if (this.literalOf(term) === 0) this.defineCone(term >> 1);
    return this.literalOf(term);
  }

  private defineCone(root: number): void {
    if (this.formula.nodeCount > this.variables.length) {
      const grown = new Int32Array(2 * this.formula.nodeCount);
      grown.set(this.variables);
      this.variables = grown;
    }
    const { variables } = this;
    const { nodes } = this.formula;
    const fresh = [root];
    variables[root] = -1;
    for (let index = 0; index < fresh.length; index++) {
      for (let at = fresh[index] * NODE_SIZE + 1, end = at + NODE_SIZE - 1; at < end; at++) {
        if (variables[nodes[at]] !== 0) continue;
        variables[nodes[at]] = -1;
        fresh.push(nodes[at]);
      }
    }
    // Numbering in order of time keeps a frame's variables together, which the solvers' first decisions follow.
    for (const node of new Int32Array(fresh).sort()) {
      variables[node] = ++this.variableCount;
      const table = nodes[node * NODE_SIZE];
      if (table === 0) continue;
      this.writeImplications(node, table, variables[node]);
      this.writeImplications(node, ~table, -variables[node]);
    }
  }

  private writeImplications(node: number, table: number, implied: number): void {
    const { nodes } = this.formula;
    const cubes = cubesOf(table);
    for (let index = 0; index < cubes.length; index++) {
      const clause = [implied];
      for (let cube = cubes[index], at = node * NODE_SIZE + 1; cube !== 0; cube >>= 2, at++) {
        if (cube & 3) clause.push(cube & 1 ? -this.variables[nodes[at]] : this.variables[nodes[at]]);
      }
      this.write(clause);
    }
  }
}
