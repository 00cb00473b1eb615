// The gateways, services and people. Each writes what it is told in the diary.
import { createHash } from 'node:crypto';
import type { Staff } from '../../../demo/company';
import { Player } from '../../../demo/player';
import { submitEvents } from '../../../server/api/events';
import { isRefusal } from '../../../server/auth/refusal';
import { APPROVE, CANCEL, POSTPONE } from '../../../server/engine/reserved';
import { approveCompensation, cancelCycle, postponeDeadline } from '../../../server/operations';
import { getCycle } from '../../../server/queries/cycle';
import { listCycles } from '../../../server/queries/cycles';
import type { Services } from '../../../server/runtime/services';
import { DAY } from '../../../server/time';
import type { Diary } from '../checker';
import type { EventAnswer } from '../checker/diary';
import { instant } from '../checker/faults';
import type { Agenda } from './agenda';
import type { Clock } from './clock';
import type { Move, Tale } from './tale';

/** A service whose step came too soon tries again, for longer than the steps before it can be delayed. */
const INSISTING = { every: 3 * DAY, times: 12 };
const EVENTS = { cancel: CANCEL, approve: APPROVE, postpone: POSTPONE };

export class Clients {
  /** How many moves have been answered. */
  steps = 0;
  readonly tally: Record<string, number> = {};
  /** Of every answer, in order. */
  readonly digest = createHash('sha256');
  private readonly player: Player;

  constructor(
    private readonly services: Services,
    private readonly staff: Staff,
    private readonly clock: Clock,
    private readonly diary: Diary,
    private readonly agenda: Agenda,
  ) {
    this.player = new Player(services, staff);
  }

  /** Takes the answered ones off the list, and throws if any are left. */
  async sendFiles(moves: Move<'file'>[]): Promise<void> {
    const { actorId } = this.staff.gateway;
    const sent = moves.splice(0);
    const results = await Promise.allSettled(
      sent.map(({ act: { name, bytes } }) => this.services.intake.receive({ name, bytes, actorId })),
    );
    for (const [index, move] of sent.entries()) {
      const result = results[index];
      if (result?.status === 'fulfilled') {
        const { tale, place, act } = move;
        const { status = 'unreadable', reason } = result.value.documents[0] ?? {};
        this.diary.fileAnswered(act.bytes, result.value, `${tale.serial} ${place}`);
        this.note(move, act.name, status, reason);
      } else moves.push(move);
    }
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  }

  async sendEvents(moves: Move<'event'>[]): Promise<void> {
    const events = moves.map(({ tale, place, act: { process, key, event, data, at } }) => {
      return { id: `${tale.serial} ${place}`, process, key, event, data, at: instant(at) };
    });
    const answers = await submitEvents(this.services, this.staff.erp.actorId, events);
    for (const [index, move] of moves.entries()) {
      const [event, answer] = [events[index], answers[index]];
      if (!event || !answer) throw new Error('An event has no answer.');
      this.diary.eventAnswered(event, answer);
      this.watchDeadline(move, answer);
      this.note(move, `${event.event} ${event.key}`, answer.status, answer.reason ?? answer.state);
      const ending = move.tale.endings.find(({ key }) => key === event.key);
      const tooSoon = answer.status === 'rejected' && !ending?.states.includes(answer.state ?? '');
      if (tooSoon && move.tale.whole && move.refusals < INSISTING.times) {
        this.agenda.add({ ...move, refusals: move.refusals + 1, arrivesAt: this.clock.now + INSISTING.every });
      }
    }
  }

  async decide(move: Move<'decision'>): Promise<void> {
    const { step } = move.act;
    const [refusal] = await this.player.play([step]);
    this.note(move, step.act, refusal ? 'refused' : 'done', refusal);
  }

  async intervene(move: Move<keyof typeof EVENTS>): Promise<void> {
    const { services, staff, clock } = this;
    const { tale, act } = move;
    const { kind, process, key } = act;
    const cycle = (await listCycles(services, { process, key })).items[0]?.id ?? key;
    const { state, compensation } = (await getCycle(services, cycle)) ?? {};
    const [reason, until] = ['As agreed by telephone', new Date(clock.now + 3 * DAY)];
    // Whether a cancellation meets a deadline depends on its plan, and a missed deadline may be missed again.
    if (kind === 'cancel') tale.whole = false;
    if (kind !== 'postpone' || (tale.awaited?.deadline.due ?? 0) <= clock.now) this.forgetDeadline(tale);
    try {
      if (kind === 'cancel') await cancelCycle(services, staff.support, { cycle, reason });
      else if (kind === 'postpone') {
        await postponeDeadline(services, staff.operator, { cycle, reason, until });
        if (tale.awaited) tale.awaited.deadline.due = until.getTime();
      } else {
        const { id = key, plan = '' } = compensation ?? {};
        await approveCompensation(services, staff.operator, { compensation: id, plan, reason });
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return this.note(move, `${kind} ${key}`, 'refused', error.message);
    }
    // Asking again for a cancellation is a duplicate, which leaves no trace.
    const again = kind === 'cancel' && (state === 'CANCELLED' || Boolean(compensation));
    if (!again) this.diary.acts.push({ process, key, event: EVENTS[kind] });
    this.note(move, `${kind} ${key}`, 'done');
  }

  private forgetDeadline(tale: Tale): void {
    const { deadlines } = this.diary;
    if (tale.awaited) deadlines.splice(deadlines.lastIndexOf(tale.awaited.deadline), 1);
    tale.awaited = undefined;
  }

  /** An event that comes in its turn sets a deadline, and the first to move the cycle on meets it. */
  private watchDeadline(
    { tale, place, act }: Move<'event'>,
    { status, state }: EventAnswer & { state: string | null },
  ) {
    if (tale.awaited && status !== 'rejected' && state !== tale.awaited.state) {
      tale.awaited.deadline.met = this.clock.now;
      tale.awaited = undefined;
    }
    const { process, key, stage, at } = act;
    const inTurn = !tale.disordered && place === tale.reached + 1 && status === 'applied';
    if (!inTurn || !stage?.deadline || state !== stage.state) return;
    const deadline = { process, key, outcome: stage.deadline.outcome, due: at + stage.deadline.after };
    this.diary.deadlines.push(deadline);
    tale.awaited = { state, deadline };
  }

  private note({ tale, place, act }: Move, what: string, status: string, detail?: string | null): void {
    if (place !== undefined && place !== tale.reached + 1 && status !== 'duplicate') tale.disordered = true;
    tale.reached = Math.max(tale.reached, place ?? -1);
    const line = `step ${++this.steps}, ${instant(this.clock.now)}: ${what} is ${status}`;
    this.digest.update(line);
    tale.log.push(detail ? `${line} (${detail})` : line);
    const name = `${act.kind} ${status}`;
    this.tally[name] = (this.tally[name] ?? 0) + 1;
  }
}
