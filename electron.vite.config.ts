// One build serves plain Node, Electron 25 and current Electron: CommonJS for Node 18, and Chrome 114.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'electron-vite';

/** Each becomes out/main/NAME.cjs. */
const NODE_ENTRIES = {
  unroll: 'src-main/hosts/cli/main.ts',
  electron: 'src-main/hosts/electron/main.ts',
  job: 'src-main/workbench/jobs/entry.ts',
  prover: 'src-main/solve/prove/thread.ts',
};

/** Each bundle gets the licences of the packages in it. */
const license = { fileName: 'THIRD-PARTY.md' };

const main: UserConfig['main'] = {
  build: {
    target: 'node18',
    license,
    rolldownOptions: {
      input: NODE_ENTRIES,
      // Optional native helpers of ws.
      external: ['bufferutil', 'utf-8-validate'],
      // Chunks sit beside the entries, so that `import.meta.dirname` is out/main in all of them.
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
};

const preload: UserConfig['preload'] = {
  build: {
    target: 'node18',
    rolldownOptions: {
      input: { preload: 'src-main/hosts/electron/preload.ts' },
      output: { format: 'cjs', entryFileNames: '[name].cjs' },
    },
  },
};

const renderer: UserConfig['renderer'] = {
  root: 'src-renderer',
  plugins: [svelte({ configFile: false })],
  worker: { rolldownOptions: { output: { name: 'worker' } } },
  build: {
    target: 'chrome114',
    license,
    minify: true,
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: 'src-renderer/index.html',
      experimental: { lazyBarrel: true },
      checks: { bundlerTimings: false },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? { main } : { main, preload, renderer }));
