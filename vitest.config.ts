import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    include: ['{app,bench,cli,components,demo,jobs,scripts,server,tests}/**/*.test.{ts,tsx}'],
    globalSetup: 'server/runtime/testing/global-setup.ts',
    // Only a guard against a hang: tests wait on conditions, and some start real servers.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
