import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inject, TestRunner } from 'vitest';

const folders: string[] = [];

/** A private folder, which lasts until the file's last test has ended. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(inject('runFolder'), 'folder-'));
  folders.push(folder);
  return folder;
}

export function removeTempFolders(): void {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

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
