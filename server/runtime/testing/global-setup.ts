import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { stopPostmaster } from '../cluster/postmaster';
import { scratchFolder } from './scratch';

declare module 'vitest' {
  interface ProvidedContext {
    runFolder: string;
  }
}

/** One folder for the whole run. The first test that wants a database starts a cluster in it. */
export default function setup(project: TestProject) {
  const runFolder = scratchFolder('edicycle-test-');
  project.provide('runFolder', runFolder);
  return async () => {
    // A checkpoint of hundreds of databases would take minutes, and they are about to be removed.
    await stopPostmaster(join(runFolder, 'postgres'), 'SIGQUIT');
    rmSync(runFolder, { recursive: true, force: true });
  };
}
