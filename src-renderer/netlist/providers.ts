// Hover, go to driver, find loads and completion, all answered by the workbench.
import type { Facts } from '../../src-main/workbench/source/facts';
import type { Place } from '../../src-main/workbench/source/listing';
import { api } from '../state/api';
import { describeFacts } from './hover';
import { LANGUAGE } from './language';
import { mentionAt, slotAt } from './mention';
import { type editor, type IPosition, type IRange, languages, Range } from './monaco';

/** How far past a cell's start its connections are looked for. */
const CELL_LINES = 30;

export async function factsAt(model: editor.ITextModel, position: IPosition): Promise<Facts | undefined> {
  const mention = mentionAt(model, position);
  return mention && api.source.facts(mention);
}

/** The pin's own connection, where the cell names its pins, and otherwise the start of the cell. */
function rangeAt(model: editor.ITextModel, { line, column }: Place, pin = ''): IRange {
  const span = new Range(line, column, line + CELL_LINES, 1);
  const name = pin.slice(pin.lastIndexOf('.') + 1).replace(/\W/g, '');
  const [found] = model.findMatches(`;|\\.${name}\\s*\\([^()]*\\)`, span, true, true, null, true, 1);
  return found && found.matches?.[0] !== ';' ? found.range : new Range(line, column, line, column);
}

async function locations(
  model: editor.ITextModel,
  position: IPosition,
  side: 'drivers' | 'loads',
): Promise<languages.Location[]> {
  const facts = await factsAt(model, position);
  if (facts?.kind !== 'net') return [];
  const ranges = facts[side].flatMap(({ place, pin }) => (place ? rangeAt(model, place, pin) : []));
  if (ranges.length === 0 && side === 'drivers' && facts.place) ranges.push(rangeAt(model, facts.place));
  return ranges.map((range) => ({ uri: model.uri, range }));
}

const asSnippet = (text: string): string => text.replace(/[$}\\]/g, '\\$&');

async function suggest(model: editor.ITextModel, position: IPosition): Promise<languages.CompletionList | undefined> {
  const { word, startColumn } = model.getWordUntilPosition(position);
  const { lineNumber: line, column } = position;
  const range = new Range(line, startColumn, line, column);
  const snippet = { range, insertTextRules: languages.CompletionItemInsertTextRule.InsertAsSnippet };
  const { Class, Field, Variable } = languages.CompletionItemKind;
  const slot = slotAt(model, position);
  if (slot?.kind === 'cell') {
    const suggestions = (await api.source.cellChoices()).map(({ name, pins, rules }) => {
      const connections = pins.map((pin, place) => `.${asSnippet(pin)}($${place + 2})`).join(', ');
      const insertText = `${asSnippet(name)} \${1:name} (${connections});`;
      return { ...snippet, kind: Class, label: { label: name, description: rules[0] }, insertText };
    });
    return { suggestions };
  }
  if (slot?.kind === 'pin') {
    const isBracketed = /^\w*\s*\(/.test(model.getLineContent(line).slice(column - 1));
    const pins = (await api.source.pinChoices(slot)).filter(({ name }) => !slot.connected.includes(name));
    const suggestions = pins.map(({ name, direction }) => {
      const insertText = asSnippet(name) + (isBracketed ? '' : '($1)');
      return { ...snippet, kind: Field, label: { label: name, description: direction }, insertText };
    });
    return { suggestions };
  }
  if (!slot) return undefined;
  const nets = await api.source.netChoices({ line, column, text: word.replace(/^\\/, '') });
  const suggestions = nets.map(({ name, spelling, detail }) => {
    return {
      range,
      kind: Variable,
      label: { label: name, description: detail },
      insertText: spelling,
      filterText: spelling,
    };
  });
  return { suggestions, incomplete: true };
}

languages.registerHoverProvider(LANGUAGE, {
  async provideHover(model, position) {
    const facts = await factsAt(model, position);
    return (
      facts && { range: mentionAt(model, position)?.range, contents: describeFacts(facts).map((value) => ({ value })) }
    );
  },
});

languages.registerDefinitionProvider(LANGUAGE, { provideDefinition: (model, at) => locations(model, at, 'drivers') });

languages.registerReferenceProvider(LANGUAGE, { provideReferences: (model, at) => locations(model, at, 'loads') });

languages.registerCompletionItemProvider(LANGUAGE, { triggerCharacters: ['.'], provideCompletionItems: suggest });
