// Cancelling, by the same rules through every door: plan, approve, then one step at a time.
import { APPROVE, type CompensationOrder, FAIL_STEP, FINISH_STEP, REFUSE, UNDO } from './reserved';
import { APPLIED, type Outcome, type Turn } from './turn';
import type { Cancellation, Compensation, Concern, Definition, PlannedStep, Step } from './types';

type Rules = NonNullable<Definition['compensation']>;

const rejected = (reason: string): Outcome => ({ status: 'rejected', reason });
const isUnderWay = ({ status }: Compensation): boolean => status === 'running' || status === 'failed';
const contentOf = (steps: PlannedStep[]): string =>
  JSON.stringify(steps.map(({ action, subject, detail }) => [action, subject, detail]));
const pending = (steps: PlannedStep[]): Step[] => steps.map((step) => ({ ...step, status: 'pending' }));

export class Compensator {
  private readonly all: Compensation[];

  constructor(
    private readonly turn: Turn,
    private readonly rules: Rules,
  ) {
    this.all = structuredClone(turn.snapshot.compensations ?? []);
  }

  request(cancellation: Cancellation): Outcome {
    if (this.turn.snapshot.cancelled) return { status: 'duplicate', reason: 'It is already cancelled' };
    if (this.awaiting()) return { status: 'duplicate', reason: 'Its cancellation already awaits approval' };
    this.all.push({ ...cancellation, plan: 0, status: 'awaiting-approval', steps: [] });
    return APPLIED;
  }

  /** A person's or a service's word on a compensation or on one of its steps. */
  obey(event: string, order: CompensationOrder): Outcome {
    const compensation = this.all[order.compensation - 1];
    if (!compensation) return rejected('There is no such compensation');
    return event === APPROVE || event === REFUSE
      ? this.rule(event, compensation, order)
      : this.report(event, compensation, order);
  }

  /** Brings plans, steps and state up to date with the data, and gives what needs a person. */
  review(): Concern[] {
    const { turn, rules } = this;
    for (const compensation of this.all) if (isUnderWay(compensation)) this.advance(compensation);
    this.replan();
    const { cancelled, state } = turn.snapshot;
    const due = this.all.some(isUnderWay) ? rules.during : rules.after;
    if (cancelled && state !== due) turn.enter(due, turn.event.at, due === rules.after ? cancelled.reason : undefined);
    turn.snapshot.compensations = this.all.length > 0 ? this.all : undefined;

    return this.all.flatMap(({ status, reason, steps }, index): Concern[] => {
      const subject = String(index + 1);
      if (status === 'awaiting-approval')
        return [{ reason: 'approval', subject, detail: `A cancellation awaits approval: ${reason}` }];
      const failed = steps.find((step) => step.status === 'failed');
      return failed
        ? [{ reason: 'compensation-failed', subject, detail: `${failed.action} failed: ${failed.note}` }]
        : [];
    });
  }

  private awaiting(): Compensation | undefined {
    return this.all.find(({ status }) => status === 'awaiting-approval');
  }

  private rule(event: string, compensation: Compensation, { plan }: CompensationOrder): Outcome {
    const { actor } = this.turn.event;
    if (compensation.status !== 'awaiting-approval')
      return rejected(`The compensation is already ${compensation.status}`);
    if (actor === compensation.by) return rejected('Whoever asks for a cancellation cannot rule on it');
    if (plan !== compensation.plan) return rejected('The plan has changed since it was read');
    compensation.status = event === APPROVE ? 'running' : 'refused';
    if (event === APPROVE) this.turn.snapshot.cancelled ??= { reason: compensation.reason, by: compensation.by };
    return APPLIED;
  }

  private report(event: string, compensation: Compensation, { step: number = 0, reason }: CompensationOrder): Outcome {
    const step = compensation.steps[number - 1];
    if (!step) return rejected(`The compensation has no step ${number}`);
    if (step.status === 'done' && event === FINISH_STEP)
      return { status: 'duplicate', reason: 'That step is already done' };
    if (!isUnderWay(compensation)) return rejected(`The compensation is ${compensation.status}`);
    if (event === FINISH_STEP) this.end(step, { status: 'done', note: reason });
    else if (step.status !== (event === FAIL_STEP ? 'running' : 'failed'))
      return rejected(`That step is ${step.status}`);
    else this.end(step, { status: event === FAIL_STEP ? 'failed' : 'pending', note: reason });
    return APPLIED;
  }

  private end(step: Step, outcome: Pick<Step, 'status' | 'note'>): void {
    const { snapshot, definition } = this.turn;
    Object.assign(step, outcome);
    if (step.status === 'done')
      snapshot.data = definition.behaviour.undoing?.record(snapshot.data, step) ?? snapshot.data;
  }

  private advance(compensation: Compensation): void {
    const { turn } = this;
    for (const [index, step] of compensation.steps.entries()) {
      if (step.status === 'done') continue;
      const answered = turn.definition.behaviour.undoing?.outcome(turn.snapshot.data, step);
      if (answered) this.end(step, answered);
      if (answered?.status === 'done') continue;
      if (step.status === 'pending') {
        Object.assign(step, { status: 'running', since: turn.now, note: undefined });
        turn.restartTimers(turn.now);
        this.emit(step, compensation.reason, { compensation: this.all.indexOf(compensation) + 1, step: index + 1 });
      }
      compensation.status = step.status === 'failed' ? 'failed' : 'running';
      return;
    }
    compensation.status = 'done';
  }

  private emit(
    { action, subject, detail }: PlannedStep,
    reason: string,
    place?: { compensation: number; step: number },
  ): void {
    const data = { ...place, action, subject, detail, reason };
    const command = this.turn.definition.commands.get(action);
    if (this.turn.definition.behaviour.undoing) this.turn.tasks.push({ name: UNDO, data });
    else if (command) this.turn.issue(command, data);
    else this.turn.messages.push({ type: `edi.command.${action}`, data });
  }

  private remaining(): PlannedStep[] {
    const { data, cancelled, visited = [] } = this.turn.snapshot;
    const approved = this.all.flatMap((compensation) =>
      isUnderWay(compensation) || compensation.status === 'done' ? compensation.steps : [],
    );
    const { undoing } = this.turn.definition.behaviour;
    if (undoing) return undoing.plan(data, approved, cancelled !== undefined);
    const steps = visited.map((state) => ({ action: this.rules.undo.get(state) ?? '', subject: state }));
    return cancelled ? [] : steps.reverse();
  }

  /** What arrives after a cancellation opens a further plan, unless just that plan was refused. */
  private replan(): void {
    const { snapshot } = this.turn;
    const awaiting = this.awaiting();
    const cancellation = awaiting ?? snapshot.cancelled;
    if (!cancellation) return;
    const { reason, by } = cancellation;
    const steps = this.remaining();
    const last = this.all.at(-1);
    if (steps.every(({ routine }) => routine)) {
      for (const step of steps) this.emit(step, reason);
      snapshot.cancelled ??= { reason, by };
      // A plan that anyone has seen keeps its place, so that no later one takes its id.
      if (awaiting?.plan === 0) this.all.pop();
      else if (awaiting) Object.assign(awaiting, { plan: awaiting.plan + 1, status: 'done', steps: [] });
    } else if (awaiting) {
      if (contentOf(steps) !== contentOf(awaiting.steps))
        Object.assign(awaiting, { plan: awaiting.plan + 1, steps: pending(steps) });
    } else if (last?.status !== 'refused' || contentOf(steps) !== contentOf(last.steps)) {
      this.all.push({ reason, by, plan: 1, status: 'awaiting-approval', steps: pending(steps) });
    }
  }
}
