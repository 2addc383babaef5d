// A question as the `unroll` command that asks the same.
import path from 'node:path';
import { spellNet } from '../../expression/spell';
import type { Design, FlagConstraint } from '../../solve/query';
import { isUpload } from '../files';
import type { DesignSource } from '../open-design';
import type { Question } from '../project/runs';

/** Strings, escaped names and numbers are matched only so that they are passed over. */
const NAME_OR_OTHER = /"(?:\\.|[^"\\])*"|\\\S+|'\w+|\d\w*|([A-Za-z_][\w$.]*)(?:\[\s*(\d+)\s*(?::\s*(\d+)\s*)?\])?/g;

/** Spells out the user's own names, which only the workbench knows. */
export function withoutUserNames({ netlist, userSignals = [] }: Design, expression: string): string {
  return expression.replace(NAME_OR_OTHER, (whole, name?: string, left?: string, right: string | undefined = left) => {
    const nets = userSignals.find((signal) => signal.name === name)?.nets;
    if (!nets) return whole;
    const chosen = left === undefined ? nets : nets.slice(nets.length - 1 - Number(left), nets.length - Number(right));
    const bits = chosen.map((net) => spellNet(netlist, net));
    return bits.length === 1 ? bits[0] : `{${bits.join(', ')}}`;
  });
}

/** For a POSIX shell, or for PowerShell on Windows. */
function quoted(word: string): string {
  if (/^\w[\w%+=:./@-]*$|^[-/.][\w./-]*$/.test(word)) return word;
  return `'${process.platform === 'win32' ? word.replace(/['‘’‚‛]/g, '$&$&') : word.replaceAll("'", "'\\''")}'`;
}

function option(name: string, value: string | number | boolean | undefined): string[] {
  if (value === undefined || value === false) return [];
  return value === true ? [`--${name}`] : [`--${name}`, String(value)];
}

const flagOptions = (flag: FlagConstraint, signal: string): string[] => [
  ...option('flag', `${signal}@${flag.from}..${flag.to}`),
  ...option('printable', flag.printable),
  ...option('charset', flag.characterSet),
  ...option('prefix', flag.prefix),
  ...option('suffix', flag.suffix),
  ...option('ones', flag.ones),
  ...option('char-bits', flag.characterBits),
  ...option('lsb-first', flag.leastSignificantFirst),
];

export function commandLine(design: Design, source: DesignSource, { kind, query }: Question): string {
  const plain = (expression: string): string => withoutUserNames(design, expression);
  const pathOf = (file: string): string => (isUpload(file) ? `./${path.basename(file)}` : file);
  const own =
    kind === 'solve'
      ? [
          ...option('goal', query.goal && plain(query.goal)),
          ...option('bound', query.bound),
          ...option('at', query.at),
          ...option('all', query.solutionLimit !== undefined),
          ...option('limit', query.solutionLimit),
          ...option('tail', query.tail),
          ...option('cross-check', query.crossCheck),
        ]
      : [
          plain(query.bus),
          ...option('from', query.from),
          ...option('length', query.length),
          ...option('limit', query.limit),
        ];
  const common = [
    ...(query.assumptions ?? []).flatMap((assumption) => option('assume', plain(assumption))),
    ...(query.flags ?? []).flatMap((flag) => flagOptions(flag, plain(flag.signal))),
    ...option('engine', query.engine),
    ...option('power-up', query.powerUp),
    ...option('timeout', query.timeoutSeconds),
    ...option('top', source.top),
    ...source.libs.flatMap((lib) => option('lib', pathOf(lib))),
    ...option('clock', source.clock),
    ...option('reset', source.reset),
  ];
  return ['unroll', kind, pathOf(source.file), ...own, ...common].map(quoted).join(' ');
}
