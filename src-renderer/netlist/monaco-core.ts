// The first stage of Monaco to load: see load.ts.
import 'monaco-editor/editor/browser/coreCommands';

export {};
