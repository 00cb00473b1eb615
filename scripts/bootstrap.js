// Runs straight after a clone, before anything is installed, so it is plain JavaScript with no dependencies.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const SIGNALS = ['SIGINT', 'SIGTERM'];

/** Passes signals on, and ends this process if the program fails or was told to stop. */
async function run(program, args, stdout = 'inherit') {
  const child = spawn(program, args, { cwd: root, stdio: ['inherit', stdout, 'inherit'] });
  const passOn = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, passOn);
  const [status] = await once(child, 'exit');
  for (const signal of SIGNALS) process.off(signal, passOn);
  if (status !== 0 || child.killed) process.exit(status ?? 1);
}

const runTypeScript = (file, args, stdout) => run(process.execPath, ['--import', 'tsx', file, ...args], stdout);

async function install() {
  const packagesIn = (file) => JSON.parse(readFileSync(join(root, file), 'utf8')).packages;
  // npm writes this record last, so it is missing after an install that was cut short.
  const record = 'node_modules/.package-lock.json';
  const installed = existsSync(join(root, record)) && packagesIn(record);
  const satisfied = ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version;
  if (installed && Object.entries(packagesIn('package-lock.json')).every(satisfied)) return;
  console.error('Installing the dependencies...');
  // The build tools are needed even under NODE_ENV=production. No dependency needs its install script.
  const flags = [
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  await run('npm', [...(installed ? ['install', '--no-save'] : ['ci']), ...flags], process.stderr);
}

const build = (...args) => runTypeScript('scripts/build.ts', args, process.stderr);

async function serve(program, args) {
  await (args.includes('--dev') || args.includes('--help') ? build('cli') : build());
  // In this very process, so that signals reach it. Relative paths count from where npm was called.
  const cli = join(root, process.env.EDICYCLE_CLI_DIR ?? 'dist', program);
  process.chdir(process.env.INIT_CWD ?? '.');
  process.argv = [process.execPath, cli, 'serve', ...args];
  await import(pathToFileURL(cli));
}

const tasks = {
  build: (args) => build(...args),
  // For `npm pack`, and for an install from a git address.
  prepare: () => build(),
  start: (args) => serve('edicycle.js', args),
  demo: (args) => serve('demo.js', args),
  async test(args) {
    await build();
    await runTypeScript('scripts/test.ts', args);
  },
  async kills(args) {
    await build();
    await runTypeScript('scripts/kills.ts', args);
  },
  async bench(args) {
    await build();
    await runTypeScript('bench/main.ts', args);
  },
  async simulate(args) {
    await build('cli');
    await runTypeScript('tests/promises/simulation/main.ts', args);
  },
  fuzz: (args) => runTypeScript('fuzz/main.ts', args),
};

const [task, ...args] = process.argv.slice(2);
// npm prepares the clone for `npx edicycle` too, which must not rebuild under a running server.
if (task === 'prepare' && process.env.npm_command === 'exec') process.exit();
// To prepare a git address, npm runs a second install in a temporary clone. That one inherits --global, and so puts a
// link to the clone in the package's place.
if (task === 'prepare' && process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error(
    'npm cannot install edicycle from a git address with --global. Leave --global out, or run `npm pack` in a clone and install its tarball.',
  );
  process.exit(1);
}
await install();
await tasks[task](args);
