// Drives all five processes through a hostile world, era by era, and checks the promises at the end of each.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { foundCompany } from '../../../demo/company';
import { Dice } from '../../../demo/dice';
import { introduceCustomers } from '../../../demo/e-invoices';
import { introduceShop } from '../../../demo/punchout';
import type { Services } from '../../../server/runtime/services';
import { DAY, HOUR } from '../../../server/time';
import { type Checkpoint, checkPromises, Diary, type Fault, PROMISES } from '../checker';
import { Agenda } from './agenda';
import { Clients } from './clients';
import { Clock } from './clock';
import { SABOTAGES, Saboteur } from './saboteur';
import { type Act, type Move, pick } from './tale';
import { SETTINGS, Worker } from './worker';

/** In the past, since ids never go back in time, and other tests in this process go on with the real clock. */
const START = Date.UTC(2024, 0, 1);
/** The steps between two checks. Nothing of an era is kept in memory after its check. */
const ERA = 20_000;
const TALES_BEGIN_WITHIN = 20 * DAY;
/** Together less than the gap between a ladder's rungs, of which only the highest overdue one is raised. */
const [LONGEST_LEAP, LONGEST_OUTAGE] = [3 * DAY, 3 * DAY];
/** Long enough for a cart to expire and a stock report to be missed. */
const AFTERMATH = 33 * DAY;
const ODDS = { sabotage: 0.1, wipe: 0.3, outage: 0.2, staleJob: 0.3, delivery: 0.3 };
const [MOST_SHOWN, LONGEST_STORY] = [20, 25];
/** Work that goes on for longer is left for the checker to name. */
const MOST_LAST_TURNS = 50;

export interface Summary {
  steps: number;
  /** The same for the same seed and number of steps. */
  fingerprint: string;
  tally: Record<string, number>;
}

export class BrokenPromise extends Error {}

export function writeSettings(dataDir: string): void {
  writeFileSync(join(dataDir, 'edicycle.yaml'), stringify(SETTINGS));
}

class Simulation {
  private readonly dice: Dice;
  private serial = 0;
  private firedAt = 0;
  private checkpoint?: Checkpoint;
  private readonly checked = { 'endings checked': 0, 'deadlines checked': 0, 'histories replayed': 0 };

  constructor(
    private readonly services: Services,
    private readonly seed: string,
    private readonly parts: {
      clock: Clock;
      saboteur: Saboteur;
      diary: Diary;
      agenda: Agenda;
      clients: Clients;
      worker: Worker;
    },
  ) {
    this.dice = new Dice(seed);
  }

  get summary(): Summary {
    const { clients, worker, saboteur, agenda } = this.parts;
    const mishaps = { 'lost on the way': agenda.lost, 'commits spoiled': saboteur.strikes };
    return {
      steps: clients.steps,
      fingerprint: clients.digest.copy().update(JSON.stringify(worker.tally)).digest('hex').slice(0, 16),
      tally: { ...clients.tally, ...mishaps, ...worker.tally, ...this.checked },
    };
  }

  async era(steps: number): Promise<void> {
    const { dice } = this;
    const { agenda, clock, worker } = this.parts;
    while (agenda.size < steps) agenda.begin(++this.serial, clock.now + dice.whole(0, TALES_BEGIN_WITHIN));
    while (agenda.size > 0) {
      const horizon = clock.now + pick(dice, [HOUR, DAY, LONGEST_LEAP, LONGEST_LEAP]);
      await this.round(agenda.take(pick(dice, [1, 20, 400, 400]), horizon), horizon);
    }
    for (const end = clock.now + AFTERMATH; clock.now < end; ) await this.round([], clock.now + LONGEST_LEAP);

    // Deliveries move invoices on, and a state that is entered late may be overdue at once.
    for (let turn = 0; turn < MOST_LAST_TURNS; turn++) {
      clock.moveTo(clock.now + 1000);
      await worker.arm();
      await worker.runJobs();
      const tried = await worker.deliver();
      if (tried === 0 && ((await this.services.store.nextDue()) ?? Number.POSITIVE_INFINITY) > clock.now) break;
    }
    await this.check();
    clock.moveTo(clock.now + HOUR);
  }

  private async round(moves: Move[], horizon: number): Promise<void> {
    const { dice } = this;
    const { clock, clients, worker } = this.parts;
    const of = <Kind extends Act['kind']>(...kinds: Kind[]) =>
      moves.filter((move): move is Move<Kind> => kinds.some((kind) => kind === move.act.kind));
    const [files, events] = [of('file'), of('event')];
    const arrival = moves.at(-1)?.arrivesAt ?? horizon;

    if (dice.chance(ODDS.staleJob)) {
      // A job comes a millisecond too soon.
      clock.moveTo(Math.min(arrival, (await this.services.store.nextDue()) ?? arrival) - 1);
      worker.addStaleJob();
      await worker.runJobs();
    }
    clock.moveTo(arrival);
    const workerFirst = dice.chance(0.5);
    if (workerFirst) await this.fire();
    if (files.length > 0) await this.insist(() => clients.sendFiles(files));
    if (events.length > 0) await this.insist(() => clients.sendEvents(events));
    for (const move of of('decision')) await this.insist(() => clients.decide(move));
    for (const move of of('cancel', 'approve', 'postpone')) await this.insist(() => clients.intervene(move));
    if (!workerFirst) await this.fire();
    if (dice.chance(ODDS.delivery)) {
      await this.insist(() => worker.deliver());
      await this.insist(() => worker.escalateInbox());
    }
  }

  private async fire(): Promise<void> {
    const { clock, worker } = this.parts;
    if (this.dice.chance(ODDS.outage) && clock.now < this.firedAt + LONGEST_OUTAGE) return;
    this.firedAt = clock.now;
    if (this.dice.chance(ODDS.wipe)) {
      await worker.arm();
      worker.wipeQueue();
    }
    await this.insist(async () => {
      clock.moveTo(clock.now + 1000);
      await worker.arm();
      await worker.runJobs();
    });
  }

  /** May spoil one of the commits. Whoever gets no answer then tries again. */
  private async insist(work: () => Promise<unknown>): Promise<void> {
    const { dice } = this;
    const attempt = () => work().then(() => true);
    const spoiled = () => this.parts.saboteur.during(attempt, pick(dice, SABOTAGES), pick(dice, [0, 0, 1, 2]));
    if (!(dice.chance(ODDS.sabotage) && (await spoiled()))) await work();
  }

  private async check(): Promise<void> {
    const { agenda, diary, clients } = this.parts;
    const tales = agenda.tales.splice(0);
    for (const { whole, anyOrder, disordered, endings } of tales) {
      if (whole && (anyOrder || !disordered)) diary.endings.push(...endings);
    }
    const { faults, cycles, checkpoint } = await checkPromises(this.services, diary, { after: this.checkpoint });
    this.checkpoint = checkpoint;
    this.checked['endings checked'] += diary.endings.length;
    this.checked['deadlines checked'] += diary.deadlines.length;
    this.checked['histories replayed'] += cycles;
    diary.forget();
    if (faults.length === 0) return;

    const explain = ({ promise, message }: Fault) => {
      const named = tales.find(({ endings }) => endings.some(({ key }) => new RegExp(` ${key}\\b`).test(message)));
      return [
        `${PROMISES[promise]}:`,
        `  ${message}`,
        ...(named?.log.slice(0, LONGEST_STORY) ?? []).map((line) => `    ${line}`),
      ].join('\n');
    };
    const heading = `Seed ${this.seed}, by step ${clients.steps}: ${faults.length} faults.`;
    throw new BrokenPromise([heading, ...faults.slice(0, MOST_SHOWN).map(explain)].join('\n'));
  }
}

/** The services must be new, on a folder that has had `writeSettings`. It takes at least so many steps. */
export async function simulate(
  services: Services,
  { seed, steps, era = ERA, onEra }: { seed: string; steps: number; era?: number; onEra?(summary: Summary): void },
): Promise<Summary> {
  const { staff } = await foundCompany(services);
  await introduceShop(services);
  await introduceCustomers(services, staff);
  const [clock, saboteur] = [new Clock(START), new Saboteur(services.databaseUrl)];
  const [diary, agenda] = [new Diary(), new Agenda(seed)];
  const clients = new Clients(services, staff, clock, diary, agenda);
  const worker = new Worker(services, clock, seed, diary);
  const simulation = new Simulation(services, seed, { clock, saboteur, diary, agenda, clients, worker });
  try {
    while (clients.steps < steps) {
      await simulation.era(Math.min(era, steps - clients.steps));
      onEra?.(simulation.summary);
    }
    return simulation.summary;
  } catch (cause) {
    if (cause instanceof BrokenPromise) throw cause;
    throw new BrokenPromise(`Seed ${seed}, after step ${clients.steps}: ${(cause as Error).stack}`, { cause });
  } finally {
    saboteur.release();
    clock.release();
  }
}
