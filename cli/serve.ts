import { type Command, InvalidArgumentError, Option } from 'commander';
import { Closer } from '../server/runtime/closer';
import { boundHeapGrowth } from '../server/runtime/heap';
import { dataDirOf, stopRequested } from './shared';

interface ServeOptions {
  port: number;
  host: string;
  role: 'all' | 'web' | 'worker';
  metricsPort?: number;
  dev?: true;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 (any free one) to 65535.');
}

function welcome(url: string | undefined, dataDir: string, admin: { name: string; password: string } | null): string {
  if (!url) return `edicycle's worker is running.\nData folder: ${dataDir}\n`;
  const signIn = admin
    ? `Sign in with these. The password is shown only this once.\n  User:     ${admin.name}\n  Password: ${admin.password}`
    : 'To reset a password: edicycle user password --name NAME';
  return `edicycle is running at ${url}\nData folder: ${dataDir}\n\n${signIn}\n`;
}

async function start(dataDir: string, options: ServeOptions, closer: Closer): Promise<void> {
  const duties = options.role === 'all' ? ['web', 'worker'] : [options.role];
  // The port comes first, since it is the quickest thing to be refused.
  const { WebServer } = await import('../server/runtime/web-server');
  const web = duties.includes('web') ? await WebServer.listen(options) : undefined;
  closer.add(() => web?.close());
  const { metricsPort } = options;
  const probes = metricsPort === undefined ? undefined : await WebServer.listen({ ...options, port: metricsPort });
  closer.add(() => probes?.close());

  const { offerToInstallPostgres } = await import('../server/runtime/cluster/install');
  if (!process.env.DATABASE_URL) await offerToInstallPostgres();
  const { openServices } = await import('../server/runtime/services');
  const services = await openServices({ dataDir, exclusive: duties });
  closer.add(services.close);
  if (process.env.DATABASE_URL) {
    const { joinPeers } = await import('../jobs/peers');
    closer.add(await joinPeers(services, duties));
  }
  const { Metrics } = await import('../server/metrics/metrics');
  const metrics = new Metrics(services);
  const { keepDefinitions } = await import('../jobs/definitions');
  closer.add(keepDefinitions(services));

  if (duties.includes('worker')) {
    const { startWorker } = await import('../jobs/worker');
    const worker = await startWorker(services, process.env.REDIS_URL, metrics.noteDeadline);
    closer.add(worker.close);
  }

  const { openSite } = await import('../server/runtime/site');
  const site = web && (await openSite(services, web.server, options));
  // Requests in flight finish before the services that they use are closed.
  closer.add(() => web?.close());
  // Last, so that a start that fails cannot swallow the only showing of the password.
  const { ensureFirstAdmin } = await import('../server/auth/users');
  const admin = web ? await ensureFirstAdmin(services) : null;
  process.stdout.write(welcome(web?.url, dataDir, admin));
  if (probes) process.stdout.write(`Metrics: ${probes.url}/metrics\n`);
  if (site) web.answerWith(metrics.before(site), metrics.noteRequest);
  probes?.answerWith(metrics.before());
}

export function register(program: Command): void {
  program
    .command('serve')
    .description('run the database, the worker, the API and the console')
    .option('--port <n>', 'the port to listen on', parsePort, 3000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(new Option('--role <role>', 'what this process does').choices(['all', 'web', 'worker']).default('all'))
    .option('--metrics-port <n>', 'also serve /metrics and /api/health there, as a worker needs', parsePort)
    .option('--dev', 'compile the console as it is edited')
    .action((options: ServeOptions, command: Command) => {
      const stopped = stopRequested();
      boundHeapGrowth();
      Object.assign(process.env, { NODE_ENV: options.dev ? 'development' : 'production' });
      return Closer.guard(async (closer) => {
        await start(dataDirOf(command), options, closer);
        await stopped;
        await closer.close();
      });
    });
}
