import { afterAll, vi } from 'vitest';
import { removeTempFolders } from './context';
import { dropDatabases } from './database';

// They may be in memory, so they do not wait for the end of the run.
afterAll(async () => {
  // The last test's variables still stand, and may hide PostgreSQL.
  vi.unstubAllEnvs();
  await dropDatabases();
  removeTempFolders();
});
