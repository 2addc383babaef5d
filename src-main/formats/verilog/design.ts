// Verilog as it was written. Every `at` is an offset in the preprocessed text.
import type { InputError } from '../../base/errors';
import type { Lexer } from '../../expression/lexer';
import type { Node } from '../../expression/syntax';
import type { Source } from './source';

export type Direction = 'input' | 'output' | 'inout';

export interface Range {
  left: Node;
  right: Node;
}

export interface Declaration {
  name: string;
  at: number;
  direction?: Direction;
  range?: Range;
  /** From a second declaration, as in `output [3:0] q; reg [3:0] q;`. */
  repeatedRange?: Range;
  isSigned: boolean;
  /** A `trireg`, which keeps its value while nothing drives it. */
  keepsCharge: boolean;
}

export interface Parameter {
  name: string;
  value: Node;
  range?: Range;
  isSigned: boolean;
  isLocal: boolean;
}

export interface ModulePort {
  name: string;
  at: number;
  /** Only where the header says more than a name, as in `.name(value)` or `a[1:0]`. */
  value?: Node;
}

export interface Assignment {
  target: Node;
  value: Node;
}

/** What is in the brackets of an instance. A value is left out where the pin is open. */
export interface Connections {
  /** Absent where they go by position. */
  pins?: string[];
  values: (Node | undefined)[];
  /** Just after the closing bracket. */
  end: number;
}

export interface Instance {
  type: string;
  /** Whether `type` is one of Verilog's own gates and switches. */
  isPrimitive: boolean;
  name?: string;
  at: number;
  /** Just after the opening bracket. Parsing them when they are used costs less than keeping them all until then. */
  connectionsAt: number;
  range?: Range;
  /** Where the brackets after # open. They hold parameters or delays, which only the type can tell. */
  parametersAt?: number;
}

/** A choice has a branch for each condition, and one more if it ends in a plain `else`. */
export type Statement =
  | ({ kind: 'assignment'; isBlocking: boolean } & Assignment)
  | { kind: 'choice'; conditions: Node[]; branches: Statement[] }
  | { kind: 'block'; statements: Statement[] };

export interface Process {
  at: number;
  /** None if the block is sensitive to levels. */
  edges: { signal: Node; isRising: boolean }[];
  body: Statement;
}

export interface Module {
  name: string;
  at: number;
  end: number;
  ports: ModulePort[];
  parameters: Parameter[];
  declarations: Map<string, Declaration>;
  assignments: Assignment[];
  initialValues: Assignment[];
  /** From `tri0` and `tri1`. */
  pulls: { target: Node; level: 0 | 1 }[];
  instances: Instance[];
  processes: Process[];
  isMarkedTop: boolean;
  /** Whether it says so in an attribute, or has a `specify` block. */
  isCellModel: boolean;
  /** Set if we could not parse it, and so must leave it to Yosys. */
  behavioural?: {
    error: InputError;
    /** Every name in it, among which are those of the modules that it uses. */
    words: Set<string>;
    statementCount: number;
    hasPorts: boolean;
  };
}

/** A user-defined primitive. A row is one symbol or bracketed edge for each input, then the state, then the output. */
export interface TruthTable {
  name: string;
  at: number;
  end: number;
  inputCount: number;
  isSequential: boolean;
  initial?: 0 | 1;
  rows: string[][];
}

export interface Design {
  source: Source;
  lexer: Lexer;
  modules: Map<string, Module>;
  tables: Map<string, TruthTable>;
  /** Where packages, types, functions and the like stand outside any module. */
  preamble: { at: number; end: number }[];
}

export const emptyModule = (name: string, at: number): Module => ({
  name,
  at,
  end: at,
  ports: [],
  parameters: [],
  declarations: new Map(),
  assignments: [],
  initialValues: [],
  pulls: [],
  instances: [],
  processes: [],
  isMarkedTop: false,
  isCellModel: false,
});

export const hasBody = (module: Module): boolean =>
  module.behavioural !== undefined ||
  module.assignments.length + module.initialValues.length + module.instances.length + module.processes.length > 0;

export const usedTypes = (module: Module): Iterable<string> =>
  module.behavioural?.words ?? module.instances.map((instance) => instance.type);
