import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inject, TestRunner } from 'vitest';

/** A private folder, removed when the run ends. */
export const tempFolder = () => mkdtempSync(join(inject('runFolder'), 'folder-'));

/** Outside a test, as in `beforeAll`, the caller cleans up. */
export function afterThisTest(cleanUp: () => Promise<unknown>): void {
  TestRunner.getCurrentTest()?.context.onTestFinished(async () => void (await cleanUp()), 60_000);
}

/** Skips the current test, saying how to get what it lacks. In CI that is a failure. */
export function lacking(advice: string): never {
  const test = TestRunner.getCurrentTest();
  if (test && process.env.CI !== 'true') test.context.skip(advice);
  throw new Error(advice);
}
