// Takes the stories' steps through the product's own doors.
import { Archive } from '../server/archive/archive';
import { isRefusal } from '../server/auth/refusal';
import { approveCompensation, cancelCycle, resolveEscalation } from '../server/operations';
import { INBOUND_INVOICE } from '../server/processes/inbound-invoice';
import { PURCHASE_ORDER } from '../server/processes/purchase-order';
import { getCycle } from '../server/queries/cycle';
import { listCycles } from '../server/queries/cycles';
import { project } from '../server/reports/projector';
import type { Services } from '../server/runtime/services';
import type { Staff } from './company';
import type { Step } from './story';
import { fileOf } from './writers';

/** Past steps this many days apart may share a commit. */
const DAYS_AT_ONCE = 10;

/** Each round has at most one step of a story, and comes after that story's earlier ones. */
function roundsOf(steps: Step[]): Step[][] {
  const rounds: Step[][] = [];
  const taken = new Map<number, number>();
  for (const step of steps) {
    const round = taken.get(step.story) ?? 0;
    taken.set(step.story, round + 1);
    rounds[round] ??= [];
    rounds[round].push(step);
  }
  return rounds;
}

export class Player {
  constructor(
    private readonly services: Services,
    private readonly staff: Staff,
  ) {}

  /** Takes the steps, which are in order, and says which did not go as their story meant. */
  async play(steps: Step[], signal?: AbortSignal): Promise<string[]> {
    const surprises: string[] = [];
    const periodOf = ({ day }: Step) => Math.floor(day / DAYS_AT_ONCE);
    for (const period of new Set(steps.map(periodOf))) {
      for (const round of roundsOf(steps.filter((step) => periodOf(step) === period))) {
        signal?.throwIfAborted();
        const outcomes = await Promise.all(round.map((step) => this.take(step)));
        surprises.push(...outcomes.filter((outcome) => outcome !== undefined));
      }
    }
    return surprises;
  }

  /** Does what a worker would have done by now, had it been running all along. */
  async catchUp(signal?: AbortSignal): Promise<void> {
    const archive = new Archive(this.services);
    try {
      await archive.archiver.run(signal ?? archive.signal);
    } finally {
      await archive.close();
    }
    await this.services.store.fireDue(Date.now());
    await project(this.services, { signal });
  }

  private async take(step: Step): Promise<string | undefined> {
    const { intake, store } = this.services;
    const backfill = step.day < 0 || undefined;
    const arrival = { actorId: this.staff.gateway.actorId, backfill };
    if (step.act === 'drop') {
      const { documents } = await intake.receive({ ...arrival, name: step.name, bytes: Buffer.from(step.text) });
      return documents.length > 0 ? `${step.name} was read` : undefined;
    }
    if (step.act === 'send') {
      const file = fileOf(step.paper);
      const [document] = (await intake.receive({ ...arrival, ...file })).documents;
      if (document?.status === step.status) return undefined;
      return `${file.name} is ${document?.status ?? 'unreadable'}, not ${step.status}: ${document?.reason}`;
    }
    if (step.act === 'report') {
      const { key, event: name, at, reason } = step;
      const [result] = await store.submit([
        {
          id: `${name} ${key}`,
          actorId: this.staff.erp.actorId,
          receivedAt: Date.now(),
          target: { process: INBOUND_INVOICE, key, test: false },
          event: { name, at, data: reason && { reason }, backfill },
        },
      ]);
      return result?.status === 'applied' ? undefined : `${name} on ${key} is ${result?.status}: ${result?.reason}`;
    }
    try {
      await this.decide(step);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return `${step.act} on ${step.key} was refused: ${error.message}`;
    }
  }

  private async decide(step: Extract<Step, { act: 'cancel' | 'approve' | 'resolve' }>): Promise<unknown> {
    const { services, staff } = this;
    const { key, reason } = step;
    const cycle = (await listCycles(services, { process: PURCHASE_ORDER, key })).items[0]?.id ?? key;
    if (step.act === 'cancel') return cancelCycle(services, staff.support, { cycle, reason });
    const { compensation, escalations = [] } = (await getCycle(services, cycle)) ?? {};
    if (step.act === 'resolve') {
      const subject = escalations.find((each) => each.open && each.reason === step.concern)?.subject ?? undefined;
      const decision = step.concern === 'deduction' ? 'accept' : undefined;
      return resolveEscalation(services, staff.operator, {
        cycle,
        reason: step.concern,
        subject,
        note: reason,
        decision,
      });
    }
    const { id = key, plan = '' } = compensation ?? {};
    return approveCompensation(services, staff.operator, { compensation: id, plan, reason });
  }
}
