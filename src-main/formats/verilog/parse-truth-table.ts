import type { Lexer } from '../../expression/lexer';
import type { TruthTable } from './design';

const SYMBOL = /\([01x?b]{2}\)|[^]/g;
const ROW = /^([01x?brfpn*]|\([01x?b]{2}\))+(:[01x?b])?:[01x-]$/;

export function parseTruthTable(lexer: Lexer): TruthTable {
  const at = lexer.start;
  lexer.next();
  const table: TruthTable = { name: lexer.name(), at, end: at, inputCount: 0, isSequential: false, rows: [] };
  for (; !lexer.is('table'); lexer.next()) {
    if (lexer.kind === 'end' || lexer.is('endprimitive')) lexer.expected('"table"');
    if (lexer.kind === 'number' && /[01]$/.test(lexer.token)) table.initial = lexer.token.endsWith('1') ? 1 : 0;
  }
  for (lexer.next(); !lexer.accept('endtable'); lexer.next()) {
    const rowAt = lexer.start;
    let row = '';
    for (; !lexer.is(';'); lexer.next()) {
      if (lexer.kind === 'end' || lexer.is('endtable')) lexer.expected('";"');
      row += lexer.token.toLowerCase();
    }
    const [inputs, ...rest] = row.split(':');
    const symbols: string[] = inputs.match(SYMBOL) ?? [];
    if (table.rows.length === 0) Object.assign(table, { inputCount: symbols.length, isSequential: rest.length > 1 });
    if (!ROW.test(row) || symbols.length !== table.inputCount || rest.length > 1 !== table.isSequential) {
      lexer.fail('This row needs a symbol for each input, a colon and the output.', rowAt);
    }
    table.rows.push([...symbols, table.isSequential ? rest[0] : '?', rest[rest.length - 1]]);
  }
  table.end = lexer.end;
  lexer.expect('endprimitive');
  return table;
}
