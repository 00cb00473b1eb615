// `npm run kills` sets these variables for a long run: see docs/promises.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Dice } from '../../demo/dice';
import { startReceiver } from '../../server/outbox/testing/receivers';
import { openServices } from '../../server/runtime/services';
import { afterThisTest, databaseProcesses, needPostgres, runCli } from '../../server/runtime/testing';
import { checkPromises, Diary } from '../promises/checker';
import { HOOKED, LAYOUTS } from './layouts';
import { PATIENT } from './server';
import { Traffic } from './traffic';

const { EDICYCLE_KILLS, EDICYCLE_SEED = 1 } = process.env;
/** A long run starts afresh after this many, so that a fault is told soon, and its seed leads back to it. */
const KILLS_A_ROUND = 25;
const CALLS_BETWEEN_KILLS = 20;

function roundsOf(kills: number, seed: number) {
  return Array.from({ length: Math.ceil(kills / KILLS_A_ROUND) }, (_, round) => ({
    name: (seed + round) % 2 ? 'single' : 'scaled',
    kills: Math.min(KILLS_A_ROUND, kills - round * KILLS_A_ROUND),
    seed: seed + round,
  }));
}

// By default, each kind of blow once.
const ROUNDS = EDICYCLE_KILLS
  ? roundsOf(Number(EDICYCLE_KILLS), Number(EDICYCLE_SEED))
  : [...roundsOf(3, 1), ...roundsOf(5, 2)];

test.each(ROUNDS)(
  'the promises hold through $kills kills under load, in layout $name (seed $seed)',
  { timeout: 3_600_000 },
  async ({ name, kills, seed }) => {
    needPostgres();
    const [dice, whims] = [new Dice(`${seed} kills`), new Dice(`${seed} receiver`)];
    const diary = new Diary();
    const hook = await startReceiver('HOOK', () => (whims.chance(0.01) ? whims.some([503, 'reset'], 1)[0] : 204));
    const layout = await LAYOUTS[name](dice);
    const { dataDir, env, servers, kafka, blows } = layout;
    const run = (...command) => runCli([...command, '--data', dataDir], { env });
    const token = (await run('token', 'create', '--name', 'erp', '--role', 'service')).stdout.trim();
    const traffic = new Traffic(layout, token, diary, seed);
    afterThisTest(() => traffic.abandon());

    const dealt = {};
    for (let kill = 0, deck = []; kill < kills; kill++) {
      const enough = traffic.calls.answered + CALLS_BETWEEN_KILLS;
      await vi.waitUntil(() => traffic.calls.answered >= enough, PATIENT);
      await sleep(dice.whole(0, 500));
      if (deck.length === 0) deck = dice.some(Object.keys(blows), Object.keys(blows).length);
      const blow = deck.pop();
      await blows[blow]();
      dealt[blow] = (dealt[blow] ?? 0) + 1;
      for (const server of servers) server.demandAlive();
    }
    await traffic.finish();

    const services = await openServices({ dataDir, databaseUrl: env.DATABASE_URL });
    afterThisTest(services.close);
    const arrivals = (destination, prefixes, events) => {
      const note = diary.destination(destination, ({ type }) => prefixes.some((prefix) => type.startsWith(prefix)));
      for (const event of events) note(event);
    };
    async function check() {
      arrivals('hook', HOOKED, hook.taken);
      const records = (await kafka?.read('escalations'))?.map(({ event }) => event);
      if (records) arrivals('bus', ['edi.escalation.'], records);
      return checkPromises(services, diary);
    }
    // Only a check at rest is sound, so one that finds work under way, or during which a message came, is made again.
    const busy = `SELECT FROM cycle WHERE process = 'ticket' AND due_at IS NOT NULL
      UNION ALL SELECT FROM outbox WHERE position IS NULL OR position > (SELECT min(position) FROM feed_cursor)
      UNION ALL SELECT FROM delivery WHERE status = 'pending' LIMIT 1`;
    let verdict: Awaited<ReturnType<typeof check>>;
    for (const limit = Date.now() + PATIENT.timeout; ; await sleep(200)) {
      const tooLate = Date.now() > limit;
      if (!tooLate && (await services.db.query(busy)).rowCount) continue;
      const taken = hook.taken.length;
      verdict = await check();
      const moving = hook.taken.length > taken || verdict.faults.some(({ promise }) => promise === 'progress');
      if (tooLate || !moving) break;
    }

    const { faults, cycles, messages } = verdict;
    const repeats = hook.taken.length - new Set(hook.taken.map(({ id }) => id)).size;
    const figures = { dealt, calls: traffic.calls, cycles, messages, deadlines: diary.deadlines.length, repeats };
    if (EDICYCLE_KILLS)
      console.log(`Seed ${seed}, ${name}: ${faults.length} faults.`, JSON.stringify(figures), faults.slice(0, 20));
    expect(faults.slice(0, 20)).toEqual([]);
    expect(traffic.surprises.slice(0, 20)).toEqual([]);
    expect(await run('verify')).toMatchObject({ status: 0 });
    await services.close();
    await Promise.all(servers.map((server) => server.stop('SIGTERM')));
    expect(databaseProcesses(dataDir)).toEqual([]);
  },
);
