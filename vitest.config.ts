import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    include: ['{app,bench,cli,components,demo,jobs,scripts,server,tests}/**/*.test.{ts,tsx}'],
    globalSetup: 'server/runtime/testing/global-setup.ts',
    // Loading the server anew for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // A test mostly waits for its database, so no core is kept free.
    maxWorkers: '100%',
    // Only a guard against a hang: tests wait on conditions, and some start real servers.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
