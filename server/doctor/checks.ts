// Each part that an installation relies on. Nothing is sent to a partner, a topic or a mailbox.
import { access, constants, statfs } from 'node:fs/promises';
import { resolve } from 'node:path';
import { programFor, serverMajor } from '../backup/programs';
import { destinationsOf } from '../outbox/routes';
import { probeDestination } from '../outbox/senders';
import { withoutSecrets } from '../runtime/database';
import { publicAddress, trustedProxies } from '../runtime/proxy';
import type { Services } from '../runtime/services';
import { MOST_KEY_LOCKS } from '../store/locks';
import { checkArchive } from './archive';
import type { Check } from './check';
import { idlePatterns } from './message-types';
import { checkProvider } from './provider';

const GIGABYTE = 2 ** 30;
const KAFKA_TIMEOUT_MS = 10_000;
const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

async function checkDatabase({ db, databaseUrl }: Services) {
  const { rows } = await db.query<{ name: string; setting: string }>('SELECT name, setting FROM pg_settings');
  const set = Object.fromEntries(rows.map(({ name, setting }) => [name, setting]));
  if (set.fsync === 'off') throw new Error('fsync is off, so a crash can lose what was acknowledged. Turn it on.');
  const advice = [
    Number(set.max_locks_per_transaction) < MOST_KEY_LOCKS &&
      'Set max_locks_per_transaction to 1024, or bulk loads can fail.',
    Number(set.deadlock_timeout) > 200 &&
      'Set deadlock_timeout to 50ms, or an order and its invoice can wait on each other.',
    set.autovacuum === 'off' && 'Turn autovacuum on, or the tables will grow without end.',
  ].filter(Boolean);
  if (advice.length > 0) return { warning: advice.join(' ') };
  return `${set.server_version}, ${process.env.DATABASE_URL ? `at ${withoutSecrets(databaseUrl)}` : 'in the data folder'}`;
}

async function checkDisk({ dataDir }: Services) {
  const { bavail, bsize } = await statfs(dataDir);
  const free = (bavail * bsize) / GIGABYTE;
  const words = `${dataDir} has ${free.toFixed(1)} GB free`;
  // PostgreSQL's log alone may take 4 GB.
  return free < 5 ? { warning: `${words}. Keep 5 GB at the least.` } : words;
}

async function checkDefinitions({ definitions, catalogue }: Services) {
  const faults = definitions
    .faults()
    .map(({ file, kind, errors: [first] }) =>
      first ? `${file}:${first.line}: ${first.message}` : `${file} is ${kind}`,
    );
  if (faults.length > 0) throw new Error(faults.join('; '));
  return catalogue
    .all()
    .map(({ definition, version }) => `${definition.name} v${version}`)
    .join(', ');
}

async function checkBackups({ db }: Services) {
  const major = await serverMajor(db);
  try {
    return `${programFor('pg_dump', major)} will make them`;
  } catch (error) {
    return { warning: `None can be made here. ${(error as Error).message}` };
  }
}

async function checkAddress() {
  const site = publicAddress();
  if (!site) return 'Not set, so the console answers under any name';
  return site.protocol === 'https:' || LOCAL_HOSTS.includes(site.hostname)
    ? `The console is at ${site.origin}`
    : { warning: `${site.origin} is plain HTTP, so passwords and sessions cross the network unprotected.` };
}

async function checkProxies() {
  trustedProxies();
  return `Clients' addresses are taken from proxies on ${['this machine', process.env.EDICYCLE_PROXIES?.trim()].filter(Boolean).join(' and ')}`;
}

async function checkDestination(services: Services, name: string, types: string[]) {
  const found = await probeDestination(services, name);
  const idle = idlePatterns(
    types,
    services.catalogue.all().map(({ definition }) => definition),
  );
  return idle.length > 0 ? { warning: `No message is of the type ${idle.join(' or ')}. Check its spelling.` } : found;
}

export function checksOf(services: Services): Check[] {
  const settings = services.settings.current();
  const { us, inbox, erpEvents, sso } = settings;
  const checks: Check[] = [
    {
      name: 'Settings',
      run: async () =>
        us.identifiers.length > 0
          ? `We are ${us.identifiers.join(', ')}`
          : { warning: 'us.identifiers is empty, so orders are tracked as the buyer and nothing goes to partners.' },
    },
    { name: 'Definitions', run: () => checkDefinitions(services) },
    { name: 'PostgreSQL', run: () => checkDatabase(services) },
    { name: 'Disk', run: () => checkDisk(services) },
    { name: 'Archive', run: () => checkArchive(services) },
    { name: 'Backups', run: () => checkBackups(services) },
    { name: 'NEXTAUTH_URL', run: checkAddress },
    { name: 'EDICYCLE_PROXIES', run: checkProxies },
    ...[...destinationsOf(settings)].map(([name, { types }]) => ({
      name: `Destination ${name}`,
      run: () => checkDestination(services, name, types),
    })),
    ...inbox.map(({ path }) => ({
      name: `Inbox ${path}`,
      run: () =>
        access(resolve(services.dataDir, path), constants.R_OK | constants.W_OK).then(
          () => 'It can be read and emptied',
        ),
    })),
  ];
  if (sso) checks.push({ name: 'Single sign-on', run: () => checkProvider(sso) });
  if (erpEvents) {
    checks.push({
      name: `ERP events ${erpEvents.topic}`,
      async run() {
        const topics = await (await import('../outbox/kafka-client')).listTopics(erpEvents, KAFKA_TIMEOUT_MS);
        return topics.includes(erpEvents.topic)
          ? 'The topic is there'
          : { warning: 'The brokers have no such topic yet.' };
      },
    });
  }
  return checks;
}
