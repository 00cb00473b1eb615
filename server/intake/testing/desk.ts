import { expect } from 'vitest';
import { renewTerms } from '../../operations/terms';
import { getCycle } from '../../queries/cycle';
import { listCycles } from '../../queries/cycles';
import { getDocument } from '../../queries/documents';
import { readFeed } from '../../queries/feed';
import { testServices } from '../../runtime/testing';
import { COMMAND_LINE_ACTOR } from '../../store/types';
import { verifyHistories } from '../../store/verify';

export const OPERATOR = { actorId: COMMAND_LINE_ACTOR, name: 'operator', role: 'operator' };

/** An installation, and the few things that a story does with it. */
export async function desk(options?) {
  const services = await testServices(options);
  const receive = (bytes, more?) => services.intake.receive({ bytes, actorId: COMMAND_LINE_ACTOR, ...more });
  const cycles = async (key, process = 'purchase-order') => {
    const { items } = await listCycles(services, { key, process });
    return Promise.all(items.map(({ id }) => getCycle(services, id)));
  };
  return {
    services,
    receive,
    cycles,
    /** Takes in the files one by one, and gives the last one's first document. */
    async send(...files) {
      for (const bytes of files.slice(0, -1)) await receive(bytes);
      return (await receive(files.at(-1))).documents[0];
    },
    async order(key) {
      const found = await cycles(key);
      expect(found).toHaveLength(1);
      return found[0];
    },
    async invoice(key) {
      const found = await cycles(key, 'inbound-invoice');
      expect(found).toHaveLength(1);
      return found[0];
    },
    /** Sends an event as a service would. */
    async report(key, name, data?, process = 'inbound-invoice') {
      const [target, at] = [{ process, key, test: false }, Date.now()];
      return (
        await services.store.submit([
          { actorId: COMMAND_LINE_ACTOR, receivedAt: at, target, event: { name, at, data } },
        ])
      )[0];
    },
    async setProfile(identifier, changes) {
      const profile = JSON.stringify(changes);
      const create = { identifier, profile, aliases: { create: { identifier, certain: true } } };
      const { id } = await services.prisma.party.upsert({ where: { identifier }, create, update: { profile } });
      await renewTerms(services, COMMAND_LINE_ACTOR, [id]);
    },
    feed: async (filter = {}) => (await readFeed(services, { limit: 1000, ...filter })).items,
    document: ({ id }) => getDocument(services, id),
    faults: async () => (await verifyHistories(services.db, services.catalogue)).faults,
  };
}

export const openReasons = (cycle) => cycle.escalations.filter(({ open }) => open).map(({ reason }) => reason);
export const statesOf = (cycle) => cycle.history.map(({ state }) => state);
export const column = (cycle, name) => cycle.lines.map((line) => line[name]);

export function permutations(items) {
  if (items.length <= 1) return [items];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}
