import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of src-main. Each may import only from those before it. */
const LAYERS = [
  'base',
  'cells',
  'netlist',
  'expression',
  'layout',
  'formats',
  'circuit',
  'sim',
  'analysis',
  'solve',
  'trace',
  'workbench',
  'hosts',
];

const noElectron = { regex: '^electron(/|$)', message: 'Only hosts/electron imports electron.' };

function restrictImports(files, patterns) {
  const lazyImports = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
    message,
  }));
  return {
    files,
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...lazyImports],
    },
  };
}

function layerRule(layer, place) {
  const later = LAYERS.slice(place + 1);
  const noLaterLayer = {
    regex: `^(\\.\\./)+(${[...later, 'src-renderer'].join('|')})/`,
    message: `${layer} may import only from the layers before it.`,
  };
  return restrictImports([`src-main/${layer}/**`], [noLaterLayer, noElectron]);
}

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'test/fixtures']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['src-renderer/**', 'test/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // Stored plain data is replaced, never changed, so Svelte's reactive collections would only cost time.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    files: ['src-main/**', 'src-renderer/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  LAYERS.map(layerRule),
  restrictImports(['src-main/hosts/electron/**'], [{ regex: 'src-renderer/', message: 'Hosts serve the built page.' }]),
  restrictImports(
    ['src-renderer/**'],
    [{ regex: 'src-main/', allowTypeImports: true, message: 'The renderer imports only types.' }, noElectron],
  ),
);
