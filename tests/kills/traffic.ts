// Clients that behave as the manual asks: each sends the same call again until it is answered.
import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Dice } from '../../demo/dice';
import { fullCycle } from '../../server/intake/testing/x12';
import { LIFE } from '../../server/outbox/testing/office';
import type { Diary } from '../promises/checker';
import { type Layout, TIMER_MS } from './layouts';

const PAUSE_MS = 100;
const MOST_IN_INBOX = 30;

const ticketEvent = (key, event, step, at?) => ({ id: `${key} ${step}`, process: 'ticket', key, event, at });

export class Traffic {
  readonly calls = { answered: 0, refused: 0, unanswered: 0 };
  /** Answers that the manual does not allow. */
  readonly surprises: string[] = [];
  private readonly clients: Promise<void>[];
  private keys = 0;
  private stopping = false;
  private abandoned = false;

  constructor(
    private readonly layout: Layout,
    private readonly token: string,
    private readonly diary: Diary,
    seed: number,
  ) {
    const habits = [this.ticket, this.ticket, this.ticket, this.batch, this.documents, this.droppedFiles];
    if (layout.kafka) habits.push(this.fromKafka);
    this.clients = habits.map(async (habit, index) => {
      const dice = new Dice(`${seed} client ${index}`);
      while (!this.stopping) {
        await habit.call(this, dice).catch((error) => this.surprises.push(String(error)));
        await sleep(dice.whole(0, PAUSE_MS));
      }
    });
  }

  /** Lets each client finish what it has begun. */
  async finish(): Promise<void> {
    this.stopping = true;
    await Promise.all(this.clients);
  }

  async abandon(): Promise<void> {
    this.abandoned = true;
    await this.finish();
  }

  private async attempt(url: string, body: string | Buffer) {
    const response = await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${this.token}` }, body });
    return { response, text: await response.text() };
  }

  private async post(dice: Dice, path: string, body: string | Buffer) {
    for (; !this.abandoned; await sleep(PAUSE_MS)) {
      const [{ url }] = dice.some(this.layout.webs, 1);
      if (!url) continue;
      const { response, text } = await this.attempt(`${url}/api/v1${path}`, body).catch(() => ({}));
      this.calls[response ? (response.ok ? 'answered' : 'refused') : 'unanswered']++;
      if (response?.ok) return JSON.parse(text);
      if (response && !(response.status === 503 && response.headers.has('retry-after'))) {
        this.surprises.push(`${path} was answered ${response.status} ${text}`);
        if (response.status < 500) break;
      }
    }
    throw new Error(`${path} was given up.`);
  }

  /** Some calls are made twice, as by a client that lost the answer. */
  private async send(dice: Dice, events): Promise<void> {
    do {
      const { results } = await this.post(dice, '/events', JSON.stringify(events));
      for (const [index, event] of events.entries()) this.diary.eventAnswered(event, results[index]);
    } while (dice.chance(0.1));
  }

  private key(): string {
    return `K${++this.keys}`;
  }

  /** Its deadline is missed, met at once, or met just as it falls due. */
  private async ticket(dice: Dice): Promise<void> {
    const ticket = { process: 'ticket', key: this.key() };
    const left = dice.chance(0.5) ? TIMER_MS : dice.whole(0, 100);
    const due = Date.now() + left;
    await this.send(dice, [ticketEvent(ticket.key, 'open', 0, new Date(due - TIMER_MS).toISOString())]);
    const finishes = dice.chance(0.6);
    if (finishes) await this.send(dice, [ticketEvent(ticket.key, 'finish', 1)]);
    this.diary.deadlines.push({ ...ticket, outcome: 'late', due, met: finishes ? Date.now() : undefined });
    this.diary.endings.push({ ...ticket, states: [finishes ? 'DONE' : 'WAITING'] });
  }

  private lives(count: number) {
    return Array.from({ length: count }, () => this.key()).flatMap((key) => {
      this.diary.endings.push({ process: 'ticket', key, states: ['DONE'] });
      return LIFE.events.map((event, step) => ticketEvent(key, event, step));
    });
  }

  private async batch(dice: Dice): Promise<void> {
    await this.send(dice, this.lives(dice.whole(1, 10)));
    await sleep(3 * PAUSE_MS);
  }

  private async fromKafka(dice: Dice): Promise<void> {
    const events = this.lives(2);
    await this.layout.kafka.writeWith(['-p', String(dice.whole(0, 3))], 'erp', ...events);
    // The broker's acknowledgment is the only answer that these get.
    for (const event of events) this.diary.eventAnswered(event, { status: 'held' });
    await sleep(5 * PAUSE_MS);
  }

  private order(): Buffer[] {
    const key = this.key();
    this.diary.endings.push({ process: 'purchase-order', key, states: ['PAID', 'CLOSED'] });
    return fullCycle(key);
  }

  /** One order in three has its documents come last to first. */
  private async documents(dice: Dice): Promise<void> {
    const files = this.order();
    for (const bytes of dice.chance(1 / 3) ? files.toReversed() : files) {
      do this.diary.fileAnswered(bytes, await this.post(dice, '/interchanges', bytes));
      while (dice.chance(0.1));
    }
  }

  private async droppedFiles(): Promise<void> {
    const inbox = join(this.layout.dataDir, 'inbox');
    mkdirSync(inbox, { recursive: true });
    // Nothing else slows this client while the server is down, and on a slow machine it would bury it.
    if (readdirSync(inbox).length > MOST_IN_INBOX) return;
    for (const bytes of this.order()) {
      const file = join(inbox, this.key());
      writeFileSync(`${file}.part`, bytes);
      renameSync(`${file}.part`, file);
      await sleep(2 * PAUSE_MS);
    }
  }
}
