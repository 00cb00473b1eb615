import { afterAll } from 'vitest';
import { removeTempFolders } from './context';
import { dropDatabases } from './database';

// They may be in memory, so they do not wait for the end of the run.
afterAll(async () => {
  await dropDatabases();
  removeTempFolders();
});
