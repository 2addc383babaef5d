import { theme } from '../state/theme.svelte';
import { editor } from './monaco';

export const EDITOR_OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  ariaLabel: 'Netlist text',
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontFamily: "'JetBrains Mono Variable', ui-monospace, monospace",
  fontSize: 12,
  lineHeight: 19,
  padding: { top: 6 },
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  guides: { indentation: false },
  wordBasedSuggestions: 'off',
  suggest: { snippetsPreventQuickSuggestions: false },
  renderValidationDecorations: 'on',
  readOnlyMessage: { value: 'This Verilog is generated. Save it and open the copy to edit it.' },
};

/** Monaco takes six or eight digits, and a minified style sheet may give three or four. */
const color = (token: string): string =>
  theme.color(token).replace(/^#\w{3,4}$/, (short) => short.replace(/\w/g, '$&$&'));

const TOKEN_COLORS = {
  '': 'text',
  comment: 'text-faint',
  delimiter: 'text-muted',
  keyword: 'series-5',
  number: 'good',
  pin: 'warning',
  string: 'good',
  type: 'accent',
};

const PART_COLORS = {
  'editor.background': 'canvas',
  'editor.foreground': 'text',
  'editor.lineHighlightBackground': 'hover',
  'editorLineNumber.foreground': 'text-faint',
  'editorLineNumber.activeForeground': 'text',
  'editorError.foreground': 'danger',
  'editorWarning.foreground': 'warning',
  'editorWidget.background': 'raised',
  'editorWidget.border': 'border-strong',
  'peekView.border': 'accent',
  'peekViewEditor.background': 'surface',
  'peekViewResult.background': 'surface',
  'peekViewTitle.background': 'surface',
  'widget.border': 'border-strong',
  focusBorder: 'accent',
};

export function applyEditorTheme(): void {
  editor.defineTheme('unroll', {
    base: theme.name === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(TOKEN_COLORS).map(([token, name]) => ({ token, foreground: color(name) })),
    colors: Object.fromEntries(Object.entries(PART_COLORS).map(([part, name]) => [part, color(name)])),
  });
  editor.setTheme('unroll');
}
