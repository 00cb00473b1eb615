import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { stringify } from 'yaml';
import { testApi } from '../../api/testing/client';
import { listDeliveries } from '../../queries/deliveries';
import { afterThisTest, ticketProcess } from '../../runtime/testing';
import { OutboxRow } from '../../store/outbox';
import { createPool } from '../../store/pool';
import { inTransaction } from '../../store/transaction';
import { SYSTEM_ACTOR } from '../../store/types';
import { Dispatcher } from '../dispatcher';

export const US = { identifiers: ['SHOP'] };
export const hook = (types, name = 'HOOK') => ({
  kind: 'webhook',
  types,
  urlEnv: `${name}_URL`,
  secretEnv: `${name}_SECRET`,
});
const yaml = (settings) =>
  stringify(
    { ...settings, deliveries: { firstRetry: '0.02s', longestRetry: '0.1s', ...settings.deliveries } },
    { aliasDuplicateObjects: false },
  );

/** Real services with the given settings, a process named `ticket`, and dispatchers on demand. */
export async function office(settings, profilesByPartner = {}) {
  const api = await testApi({ settings: yaml(settings), processes: { ticket: ticketProcess('1s') } });
  const { services } = api;
  const outcomes = [];
  const errors = [];
  for (const [identifier, profile] of Object.entries(profilesByPartner)) {
    await services.db.query(
      `WITH made AS (INSERT INTO party (identifier, profile) VALUES ($1, $2) RETURNING id)
       INSERT INTO party_alias SELECT $1, id, true FROM made`,
      [identifier, JSON.stringify(profile)],
    );
  }
  const list = async (filter = {}) => (await listDeliveries(services, { limit: 1000, ...filter })).items.reverse();

  return {
    ...api,
    outcomes,
    errors,
    list,
    statuses: async (filter?) => (await list(filter)).map(({ status }) => status),
    configure: (changed) => writeFileSync(join(services.dataDir, 'edicycle.yaml'), yaml(changed)),

    dispatch(afterDeliveries = async (told) => void outcomes.push(...told)) {
      const dispatcher = new Dispatcher(services, { afterDeliveries, report: (error) => errors.push(error) });
      afterThisTest(dispatcher.close);
      return dispatcher;
    },

    /** Sends each ticket each event, in one commit, and gives the cycles' ids. */
    async tickets(keys, names, at = Date.now()) {
      const requests = keys.flatMap((key) =>
        names.map((name) => ({
          actorId: SYSTEM_ACTOR,
          receivedAt: at,
          target: { process: 'ticket', key, test: false },
          event: { name, at },
        })),
      );
      return [...new Set((await services.store.submit(requests)).map(({ cycle }) => cycle))];
    },

    /** Puts messages of any shape in the feed. */
    async emit(...notices) {
      const row = new OutboxRow();
      for (const notice of notices) row.addNotice({ subject: 'A', data: {}, ...notice });
      const pool = createPool(services.databaseUrl);
      await inTransaction(pool, async (transaction) => row.sendNotices(transaction));
      await pool.end();
    },

    /** Waits until the whole feed has been followed, and nothing is left to try or to report. */
    async quiet() {
      const busy = `SELECT FROM outbox WHERE position IS NULL OR position > (SELECT min(position) FROM feed_cursor)
        UNION ALL SELECT FROM delivery WHERE due_at IS NOT NULL UNION ALL SELECT FROM delivery_report LIMIT 1`;
      await expect.poll(async () => (await services.db.query(busy)).rowCount, { timeout: 90_000 }).toBe(0);
    },
  };
}

export const numbered = (count) => Array.from({ length: count }, (_, index) => `T${index}`);
export const LIFE = {
  events: ['open', 'postpone', 'postpone', 'finish'],
  states: ['NEW', 'WAITING', 'POSTPONED', 'POSTPONED_AGAIN', 'DONE'],
};

/** Each ticket's states in the order in which they came. A message may come twice running, and never out of turn. */
export function statesByKey(events) {
  const states = {};
  for (const { data } of events) {
    states[data.key] ??= [];
    if (states[data.key].at(-1) !== data.state) states[data.key].push(data.state);
  }
  return states;
}
