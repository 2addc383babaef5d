// Splits the text into modules. One that is beyond our subset is only skimmed, as it may never be needed.
import { describePosition, InputError } from '../../base/errors';
import { LimitError } from '../../base/limits';
import { BeyondSubset, Lexer } from '../../expression/lexer';
import { type Design, emptyModule, type Module } from './design';
import { BEHAVIOURAL_WORDS, parseModuleInto } from './parse-module';
import { parseTruthTable } from './parse-truth-table';
import type { Source } from './source';

const MODULE_WORDS = new Set(['module', 'macromodule']);
const PREAMBLE_WORDS =
  /^(package|typedef|import|interface|function|task|parameter|localparam|timeunit|timeprecision|bind|class|program|config)$/;

export function parseDesign(source: Source): Design {
  const lexer = new Lexer(source.text, source.locate);
  const design: Design = { source, lexer, modules: new Map(), tables: new Map(), preamble: [] };
  while (lexer.kind !== 'end') {
    if (MODULE_WORDS.has(lexer.token)) {
      addModule(design, parseModule(lexer, design.preamble.length > 0));
    } else if (lexer.is('primitive')) {
      const table = parseTruthTable(lexer);
      design.tables.set(table.name, table);
    } else if (PREAMBLE_WORDS.test(lexer.token)) {
      const at = lexer.start;
      while (lexer.token !== '' && !MODULE_WORDS.has(lexer.token) && !lexer.is('primitive')) lexer.next();
      design.preamble.push({ at, end: lexer.start });
    } else if (!lexer.accept(';')) {
      lexer.expected('"module"');
    }
  }
  return design;
}

/** The design's own file comes first, and so wins over a library. Within one file, a second definition is a slip. */
function addModule({ modules, source }: Design, module: Module): void {
  const earlier = modules.get(module.name);
  if (!earlier) {
    modules.set(module.name, module);
    return;
  }
  const [first, second] = [earlier, module].map(({ at }) => source.locate(at));
  const isRepeat = source.text.slice(earlier.at, earlier.end) === source.text.slice(module.at, module.end);
  if (first.file !== second.file || isRepeat) return;
  throw new InputError(`Module ${module.name} is already defined at ${describePosition(first)}. Remove one.`, second);
}

function parseModule(lexer: Lexer, hasPreamble: boolean): Module {
  const { start: at, attributes } = lexer;
  lexer.next();
  if (!lexer.accept('automatic')) lexer.accept('static');
  const module: Module = {
    ...emptyModule(lexer.name("the module's name"), at),
    isCellModel: attributes.includes('cell_model'),
    isMarkedTop: /[*,]\s*top\s*(=\s*(\d+'[sbdh]+)?0*1\s*)?[*,]/.test(attributes),
  };
  const header = lexer.start;
  try {
    parseModuleInto(module, lexer);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LimitError) throw error;
    lexer.seek(header);
    module.behavioural = skim(lexer, error, hasPreamble, module.ports.length > 0);
  }
  module.end = lexer.end;
  lexer.next();
  if (lexer.accept(':')) lexer.name();
  return module;
}

/** Runs to `endmodule`. Where nothing on the way is behavioural, the error is a plain mistake. */
function skim(lexer: Lexer, error: InputError, hasPreamble: boolean, hasKnownPorts: boolean): Module['behavioural'] {
  const words = new Set<string>();
  let statementCount = 0;
  let hasPorts = hasKnownPorts;
  let isBehavioural = hasPreamble || error instanceof BeyondSubset;
  while (!lexer.is('endmodule')) {
    if (lexer.kind === 'end' || MODULE_WORDS.has(lexer.token)) {
      if (isBehavioural) lexer.expected('"endmodule"');
      throw error;
    }
    isBehavioural ||= BEHAVIOURAL_WORDS.has(lexer.token);
    hasPorts ||= statementCount <= Number(words.has('import')) && /^(input|output|inout)$/.test(lexer.token);
    if (lexer.is(';')) statementCount++;
    if (lexer.isName()) words.add(lexer.name());
    else lexer.next();
  }
  if (!isBehavioural) throw error;
  return { error, words, statementCount, hasPorts };
}
