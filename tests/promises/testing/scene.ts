import { stringify } from 'yaml';
import { Network } from '../../../demo/network';
import { PARTNERS } from '../../../demo/partners';
import { fileOf } from '../../../demo/writers';
import { submitEvents } from '../../../server/api/events';
import { afterThisTest, testServices } from '../../../server/runtime/testing';
import { COMMAND_LINE_ACTOR } from '../../../server/store/types';
import { checkPromises, Diary } from '../checker';
import { Clock } from '../simulation/clock';
import { Saboteur } from '../simulation/saboteur';
import { SETTINGS, Worker } from '../simulation/worker';

export const START = Date.UTC(2024, 0, 1);
export const ORDER = 'purchase-order';
export const LIFE = ['send 850', 'receive 855', 'receive 856', 'receive 810', 'send 820'];

/** The papers of one plain trade, from its order to its remittance. */
export const PAPERS = new Network('scene', START)
  .liveTrade(START, { partner: PARTNERS.alder, plot: 'plain' })
  .flatMap(({ paper }) => (paper && paper.kind !== 'receipt' ? paper : []));

/** The simulation's parts, for a test to direct by hand. */
export async function scene() {
  const services = await testServices({ settings: stringify(SETTINGS) });
  const [clock, saboteur, diary] = [new Clock(START), new Saboteur(services.databaseUrl), new Diary()];
  afterThisTest(async () => [clock.release(), saboteur.release()]);
  const worker = new Worker(services, clock, 'scene', diary);

  async function fireAt(instant) {
    clock.moveTo(instant);
    await worker.arm();
    await worker.runJobs();
  }

  async function deliverAll() {
    while ((await worker.deliver()) > 0);
  }

  return {
    services,
    clock,
    saboteur,
    diary,
    worker,
    fireAt,
    deliverAll,
    rows: async (text) => (await services.db.query(text)).rows,
    faults: async (through = services) => (await checkPromises(through, diary)).faults,

    /** Sends each order each event, in one call, and gives the statuses. */
    async send(keys, names) {
      const events = keys.flatMap((key) =>
        names.map((event) => ({ id: `${key} ${event}`, process: ORDER, key, event })),
      );
      const answers = await submitEvents(services, COMMAND_LINE_ACTOR, events);
      for (const [index, answer] of answers.entries()) diary.eventAnswered(events[index], answer);
      return answers.map(({ status }) => status);
    },

    async post(paper) {
      const file = fileOf(paper);
      const answer = await services.intake.receive({ ...file, actorId: COMMAND_LINE_ACTOR });
      diary.fileAnswered(file.bytes, answer, file.name);
      return answer.documents[0]?.status;
    },
  };
}
