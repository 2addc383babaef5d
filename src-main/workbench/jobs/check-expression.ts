import { parseAssumption, parseExpression } from '../../expression/parse';
import { scopeOf } from '../../expression/scope';
import { CONSTANT_NET_COUNT, type NetId } from '../../netlist/netlist';
import type { Design } from '../../solve/query';

interface CheckRequest {
  design: Design;
  text: string;
  kind: 'expression' | 'assumption';
}

/** Gives the nets that it reads. */
export function checkExpressionJob({ design, text, kind }: CheckRequest): NetId[] {
  const scope = scopeOf(design.netlist, design.userSignals);
  const { nets } = kind === 'assumption' ? parseAssumption(text, scope).condition : parseExpression(text, scope);
  return nets.filter((net) => net >= CONSTANT_NET_COUNT);
}
