import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { condaPrefix, findProgram, postgresFolders } from './binaries';
import { isRoot } from './launch';

/** The lines that would install PostgreSQL on this machine, the preferred one first. */
function installCommands(): string[] {
  const sudo = isRoot() ? '' : 'sudo ';
  const prefix = `'${condaPrefix().replaceAll("'", `'\\''`)}'`;
  const fromCondaForge = `create -y -p ${prefix} --override-channels -c conda-forge postgresql`;
  return Object.entries({
    'apt-get': `${sudo}apt-get update && ${sudo}apt-get install -y postgresql`,
    dnf: `${sudo}dnf install -y postgresql-server postgresql-contrib`,
    brew: 'brew install postgresql@17',
    micromamba: `micromamba ${fromCondaForge}`,
    conda: `conda ${fromCondaForge}`,
  })
    .filter(([manager]) => findProgram(manager))
    .map(([, command]) => command);
}

export function howToGetPostgres(): string {
  const chosen = process.env.EDICYCLE_POSTGRES_BIN;
  if (chosen) return `EDICYCLE_POSTGRES_BIN names ${chosen}, which does not hold PostgreSQL's postgres and initdb.`;
  const [command] = installCommands();
  const advice = command ? `Install it with:\n\n  ${command}\n\n` : 'Install version 14 or later.\n';
  return `PostgreSQL is not installed. ${advice}Or set DATABASE_URL to a database of your own.`;
}

function agreed(command: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    terminal.on('close', () => resolve(false));
    terminal.question(`Install PostgreSQL with \`${command}\`? [Y/n] `, (answer) => {
      resolve(/^(y|yes|)$/i.test(answer.trim()));
      terminal.close();
    });
  });
}

export async function offerToInstallPostgres(): Promise<void> {
  if (process.env.EDICYCLE_POSTGRES_BIN || postgresFolders().length > 0) return;
  const { isTTY } = process.stdin;
  // Only a person can give sudo its password.
  const command = installCommands().find((line) => !line.startsWith('sudo') || (isTTY && findProgram('sudo')));
  if (!command || (isTTY && !(await agreed(command)))) return;
  process.stderr.write(`Installing PostgreSQL: ${command}\n`);
  spawnSync(command, { shell: true, stdio: [0, 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
