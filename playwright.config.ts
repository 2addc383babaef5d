import { defineConfig } from '@playwright/test';

// Every spec runs in Chromium through the browser host. Those tagged @desktop also run in Electron.
export default defineConfig({
  testDir: 'test/e2e',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  projects: [
    { name: 'chromium', grepInvert: /@desktop-only/ },
    { name: 'electron', grep: /@desktop/ },
  ],
});
