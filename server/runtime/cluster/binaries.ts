import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Where Debian, Red Hat and Homebrew keep one folder for each major version, off the PATH. */
const VERSIONED_FOLDERS = [
  { parent: '/usr/lib/postgresql', pattern: /^(\d+)$/ },
  { parent: '/usr', pattern: /^pgsql-(\d+)$/ },
  { parent: '/opt/homebrew/opt', pattern: /^postgresql@(\d+)$/ },
  { parent: '/usr/local/opt', pattern: /^postgresql@(\d+)$/ },
];

/** Where we have conda install it, which takes no root. */
export const condaPrefix = () => join(homedir(), '.local', 'share', 'edicycle-postgresql');

const searchPath = (): string[] => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

export function findProgram(name: string): string | undefined {
  return searchPath()
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
}

function versionedFolders(): string[] {
  return VERSIONED_FOLDERS.filter(({ parent }) => existsSync(parent))
    .flatMap(({ parent, pattern }) =>
      readdirSync(parent).map((name) => ({
        folder: join(parent, name, 'bin'),
        major: Number(pattern.exec(name)?.[1]),
      })),
    )
    .filter(({ major }) => major > 0)
    .sort((a, b) => b.major - a.major)
    .map(({ folder }) => folder);
}

/** The folders that hold these of PostgreSQL's programs, the preferred one first. */
export function postgresFolders(programs = ['postgres', 'initdb']): string[] {
  const chosen = process.env.EDICYCLE_POSTGRES_BIN;
  const folders = chosen ? [chosen] : [...versionedFolders(), ...searchPath(), join(condaPrefix(), 'bin')];
  return folders.filter((folder) => programs.every((name) => existsSync(join(folder, name))));
}
