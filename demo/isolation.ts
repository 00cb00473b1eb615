// Keeps the demo away from a real installation.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cluster } from '../server/runtime/cluster/cluster';

const MARK = 'DEMO';
const REAL_THINGS = /^((DATABASE|REDIS)_URL$|(KAFKA|SMTP|AWS|NEXTAUTH)_)/;

/** NEXTAUTH_SECRET goes too, or a demo's session would be good on the real console. */
export function forgetRealAddresses(environment: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(environment)) if (REAL_THINGS.test(name)) delete environment[name];
}

/** Empties the folder, provided that an earlier demo made it and that nothing is using it. */
export async function startAfresh(dataDir: string): Promise<void> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const names = readdirSync(dataDir);
  if (names.length > 0 && !names.includes(MARK)) {
    throw new Error(`${dataDir} holds files that no demo made. Give --data a new or empty folder.`);
  }
  const isRunning = () => existsSync(join(dataDir, 'postgres', 'postmaster.pid'));
  // The last to leave stops the database, which clears up after a demo that was killed.
  if (isRunning()) await (await Cluster.join(dataDir)).leave();
  if (isRunning())
    throw new Error(`${dataDir} is in use, perhaps by another demo. Stop that, or choose another --data.`);
  for (const name of readdirSync(dataDir)) if (name !== MARK) rmSync(join(dataDir, name), { recursive: true });
  writeFileSync(join(dataDir, MARK), 'This folder holds simulated data. `npm run demo` empties it at each start.\n');
}
