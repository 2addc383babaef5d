import { defineConfig } from '@playwright/test';

// Every spec runs in Chromium through the browser host. Those tagged @desktop also run in Electron.
export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/e2e/set-up.ts',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  projects: [
    { name: 'chromium', grepInvert: /@desktop-only/ },
    { name: 'electron', grep: /@desktop/ },
    { name: 'shipping', testDir: 'test/shipping', timeout: 300_000 },
  ],
});
