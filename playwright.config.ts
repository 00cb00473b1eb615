import { defineConfig } from '@playwright/test';
import { chromiumPath } from './e2e/testing/chromium';

export default defineConfig({
  testDir: 'e2e',
  // Each worker starts a server and a database of its own.
  workers: 1,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  // Only guards against a hang: the tests wait on conditions.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: chromiumPath,
      args: [
        '--disable-gpu',
        // Or the headless shell sets text wider than a browser does.
        '--font-render-hinting=none',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
});
