import { InputError } from '../../base/errors';
import { toAiger } from '../../circuit/to-aiger';
import { writeBinaryAiger } from '../../formats/aiger/write';
import { exportQuery } from '../../solve/export';
import type { Design, Query } from '../../solve/query';
import { withoutUserNames } from '../solving/command-line';

export interface ExportRequest {
  design: Design;
  query: Query;
  format: 'dimacs' | 'smt2' | 'aiger';
}

export function exportQueryJob({ design, query, format }: ExportRequest): string | Uint8Array {
  if (format !== 'aiger') return exportQuery(design, query, format);
  if (query.flags?.length)
    throw new InputError('An AIGER constraint holds in every cycle, so a flag cannot be written as one.');
  const { netlist, clocking } = design;
  const goal = query.goal && withoutUserNames(design, query.goal);
  const assumptions = query.assumptions?.map((text) => withoutUserNames(design, text));
  return writeBinaryAiger({ netlist, transitionSystem: () => toAiger(netlist, clocking, { goal, assumptions }) });
}
