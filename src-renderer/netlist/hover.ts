// The text of a hover. Whatever comes from the design goes into code blocks, where Markdown and HTML mean nothing.
import type { Connection, Facts } from '../../src-main/workbench/source/facts';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import { cycleValues } from '../state/values.svelte';
import { counted } from '../widgets/words';
import { LANGUAGE } from './language';

const MOST_LISTED = 8;

/** The fence is longer than any run of backticks inside it. */
function code(lines: string[], language = LANGUAGE): string {
  const text = lines.join('\n');
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

function valueOf(nets: (number | undefined)[]): string {
  return nets.every((net) => net !== undefined) ? cycleValues.describe(nets) : '';
}

function listed(title: string, connections: Connection[], total = connections.length): string {
  const shown = connections.slice(0, MOST_LISTED);
  const width = Math.max(...shown.map(({ pin }) => pin.length));
  const lines = shown.map(({ pin, typeName }) => `${pin.padEnd(width)}  // ${typeName}`);
  return `${title}\n${code(total > shown.length ? [...lines, `// and ${total - shown.length} more`] : lines)}`;
}

function describeNet({ name, nets, direction, drivers, loads, loadCount }: Extract<Facts, { kind: 'net' }>): string[] {
  const value = valueOf(nets);
  const note = shared.annotations.notes.get(nets[0] ?? -1);
  const userName = shared.annotations.signals.find((signal) => signal.nets.includes(nets[0] ?? -1))?.name;
  const heading = `${direction ?? 'wire'} ${name}${value && ` = ${value}  // in cycle ${selection.cycle}`}`;
  const undriven = direction === 'input' ? [] : ['No cell drives it.'];
  return [
    code([heading, ...(userName ? [`// part of ${userName}`] : [])]),
    ...(note ? [code([note], 'plaintext')] : []),
    ...(drivers.length > 0 ? [listed(drivers.length > 1 ? 'Drivers (F12)' : 'Driver (F12)', drivers)] : undriven),
    loadCount > 0 ? listed(`${counted(loadCount, 'load')} (Shift+F12)`, loads, loadCount) : 'No cell reads it.',
  ];
}

export function describeFacts(facts: Facts): string[] {
  if (facts.kind === 'net') return describeNet(facts);
  const rules = facts.rules.length > 0 ? code(facts.rules) : 'It has no logic function.';
  if (facts.kind === 'type')
    return [
      code([facts.name]),
      rules,
      ...(facts.rules.length > 0 ? [`${counted(facts.count, 'instance')} in this design`] : []),
    ];
  const values = facts.pins.flatMap(({ name, net }) => (valueOf([net]) ? `${name} = ${valueOf([net])}` : []));
  const heading = code([`${facts.name}  // ${facts.typeName}`]);
  return [
    heading,
    rules,
    ...(values.length > 0 ? [code([`${values.join(', ')}  // in cycle ${selection.cycle}`])] : []),
  ];
}
