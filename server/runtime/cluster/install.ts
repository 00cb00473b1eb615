import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { findProgram, postgresFolders } from './binaries';

function installCommand(): string | undefined {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  const commands = {
    'apt-get': `${sudo}apt-get update && ${sudo}apt-get install -y postgresql`,
    dnf: `${sudo}dnf install -y postgresql-server postgresql-contrib`,
    brew: 'brew install postgresql@17',
    micromamba: 'micromamba install -y -c conda-forge postgresql',
    conda: 'conda install -y -c conda-forge postgresql',
  };
  return Object.entries(commands).find(([manager]) => findProgram(manager))?.[1];
}

export function howToGetPostgres(): string {
  const chosen = process.env.EDICYCLE_POSTGRES_BIN;
  if (chosen) return `EDICYCLE_POSTGRES_BIN names ${chosen}, which does not hold PostgreSQL's postgres and initdb.`;
  const command = installCommand();
  const advice = command ? `Install it with:\n\n  ${command}\n\n` : 'Install version 14 or later.\n';
  return `PostgreSQL is not installed. ${advice}Or set DATABASE_URL to a database of your own.`;
}

async function agreed(command: string): Promise<boolean> {
  // With nobody to ask, as in a container, only root can install anything.
  if (!process.stdin.isTTY) return process.getuid?.() === 0;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^(y|yes|)$/i.test((await terminal.question(`Install PostgreSQL with \`${command}\`? [Y/n] `)).trim());
  } finally {
    terminal.close();
  }
}

export async function offerToInstallPostgres(): Promise<void> {
  if (process.env.EDICYCLE_POSTGRES_BIN || postgresFolders().length > 0) return;
  const command = installCommand();
  if (!command || !(await agreed(command))) return;
  process.stderr.write(`Installing PostgreSQL: ${command}\n`);
  spawnSync(command, { shell: true, stdio: [0, 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
