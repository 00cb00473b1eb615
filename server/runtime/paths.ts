import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

function packageAround(folder: string): string {
  if (existsSync(join(folder, 'package.json')) || dirname(folder) === folder) return folder;
  return packageAround(dirname(folder));
}

// The console's bundle knows only where it was built, so it takes the word of the command that serves it.
const shared = globalThis as { edicycleRoot?: string };
shared.edicycleRoot ??= packageAround(dirname(fileURLToPath(import.meta.url)));

/** Holds the migrations, the built-in definitions and the console, whether this runs from source or from dist/. */
export const packageRoot = shared.edicycleRoot;

/** The default does not depend on the working directory, so that every command meets the same data. */
export function resolveDataDir(chosen?: string): string {
  const named = chosen || process.env.EDICYCLE_DATA;
  if (named) return resolve(named);
  // An upgrade replaces an installed package's folder, and would take the data with it.
  const installed = packageRoot.split(sep).includes('node_modules');
  return installed ? join(homedir(), '.local', 'share', 'edicycle') : join(packageRoot, 'data');
}

/** Opening a folder makes an empty installation of it, of which a check or a search would have nothing to say. */
export function demandDataFolder(dataDir: string, databaseUrl: string | undefined): void {
  if (existsSync(join(dataDir, databaseUrl ? 'edicycle.yaml' : 'postgres'))) return;
  throw new Error(`${dataDir} is not a data folder. Name yours with --data.`);
}
