// Builds what is missing or stale: `build.ts [client|cli|console]...`, by default all three.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runTool } from './tools';

interface Target {
  title: string;
  inputs: string[];
  output: string;
  build(output: string): Promise<void>;
}

/** These find files of their own at run time. All else is bundled, which starts faster. */
const NOT_BUNDLED = ['next', 'bullmq', 'ioredis', 'pg', 'pino', 'pino-pretty'];

async function buildCli(outdir: string): Promise<void> {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    entryPoints: { edicycle: 'cli/main.ts', demo: 'demo/main.ts' },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: NOT_BUNDLED,
    // Bundled CommonJS packages call `require`.
    banner: {
      js: `#!/usr/bin/env node
import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);`,
    },
    metafile: true,
    logLevel: 'warning',
  });
  chmodSync(join(outdir, 'edicycle.js'), 0o755);
  const written = Object.keys(metafile.outputs).map((file) => basename(file));
  for (const name of readdirSync(outdir)) {
    if (/-[A-Z0-9]{8}\.js$/.test(name) && !written.includes(name)) rmSync(join(outdir, name));
  }
}

const SHARED_INPUTS = ['package.json', 'package-lock.json', 'tsconfig.json', 'server'];

const targets: Record<string, Target> = {
  client: {
    title: 'the database client',
    inputs: ['package-lock.json', 'prisma/schema'],
    output: 'server/runtime/prisma-client',
    // Generating uses no engine, but Prisma would download one unless it is given a file.
    build: () => runTool('prisma', ['generate'], { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath }),
  },
  cli: {
    title: 'the command line',
    inputs: [...SHARED_INPUTS, 'cli', 'demo', 'jobs', 'scripts/build.ts'],
    output: process.env.EDICYCLE_CLI_DIR ?? 'dist',
    build: buildCli,
  },
  console: {
    title: 'the console',
    inputs: [
      ...SHARED_INPUTS,
      'app',
      'components',
      'tsconfig.console.json',
      ...readdirSync('.').filter((name) => /^(next|postcss)\.config/.test(name)),
    ],
    output: process.env.EDICYCLE_CONSOLE_DIR ?? '.next',
    build: () => runTool('next', ['build'], { NODE_ENV: 'production' }),
  },
};

function filesUnder(path: string): string[] {
  if (!existsSync(path) || /\.test\.tsx?$|\/testing$/.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** By content, since a checkout or a copy changes every file's time. */
function fingerprint(inputs: string[]): string {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

async function refresh({ title, inputs, output, build }: Target): Promise<void> {
  const stamp = join(output, '.built-from');
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.error(`Building ${title}...`);
  rmSync(stamp, { force: true });
  await build(output);
  writeFileSync(stamp, wanted);
}

const named = process.argv.slice(2);
try {
  for (const name of new Set(['client', ...(named.length > 0 ? named : Object.keys(targets))])) {
    const target = targets[name];
    if (!target) throw new Error(`Cannot build "${name}". Choose among: ${Object.keys(targets).join(', ')}.`);
    await refresh(target);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
