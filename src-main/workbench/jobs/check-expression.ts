import { parseAssumption, parseExpression } from '../../expression/parse';
import { scopeOf } from '../../expression/scope';
import type { Design } from '../../solve/query';

interface CheckRequest {
  design: Design;
  text: string;
  kind: 'expression' | 'assumption';
}

export function checkExpressionJob({ design, text, kind }: CheckRequest): void {
  (kind === 'assumption' ? parseAssumption : parseExpression)(text, scopeOf(design.netlist, design.userSignals));
}
