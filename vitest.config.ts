import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const root = fileURLToPath(new URL('.', import.meta.url));
const drivesPrograms = ({ moduleId }: TestSpecification) => /^(tests|cli|demo|jobs)\//.test(relative(root, moduleId));

/** A new clone has no timings to go by, and a long file that starts last would run alone. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).sort((a, b) => Number(drivesPrograms(b)) - Number(drivesPrograms(a)));
  }
}

export default defineConfig({
  resolve: { alias: { '@': root } },
  test: {
    include: ['{app,bench,cli,components,demo,jobs,scripts,server,tests}/**/*.test.{ts,tsx}'],
    globalSetup: 'server/runtime/testing/global-setup.ts',
    setupFiles: 'server/runtime/testing/file-setup.ts',
    sequence: { sequencer: LongestFirst },
    reporters: [['default', { summary: false }]],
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
