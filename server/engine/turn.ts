import { DataFault, holdsIn, type Scope } from './evaluate';
import { escalationMessage } from './messages';
import { commandMessage } from './remember';
import { AUDIENCES, CANCEL, RESERVED_EVENTS } from './reserved';
import { isMet, isPending, ladderOf, type RunningTimer, runningTimers, stateOf } from './timers';
import type {
  Action,
  Command,
  Concern,
  CycleEvent,
  Definition,
  Effect,
  Escalation,
  Message,
  Snapshot,
  State,
  Task,
  Transition,
} from './types';

export class AutomaticLoop extends Error {}

/** Why an event leaves a cycle as it was. */
export interface Unchanged {
  status: 'duplicate' | 'ignored' | 'rejected';
  reason: string;
}

export type Outcome = { status: 'applied' | 'held'; reason?: string } | Unchanged;
export const APPLIED: Outcome = { status: 'applied' };

const isAbout = (escalation: Escalation, { reason, subject }: Pick<Concern, 'reason' | 'subject'>): boolean =>
  escalation.reason === reason && escalation.subject === subject;

/** A cycle may live for years. The history has all its escalations. */
const CLOSED_KEPT = 20;

function withoutOldest(escalations: Escalation[]): Escalation[] {
  const oldest = new Set(escalations.filter(({ open, waived }) => !open && !waived).slice(0, -CLOSED_KEPT));
  return escalations.filter((escalation) => !oldest.has(escalation));
}

/** One event's work on a copy of the snapshot. */
export class Turn {
  readonly snapshot: Snapshot;
  readonly entered: Effect['entered'] = [];
  readonly messages: Message[] = [];
  readonly tasks: Task[] = [];
  /** Why a cancellation is asked for, if one is. */
  cancelling?: string;
  backfill: boolean;

  constructor(
    readonly definition: Definition,
    before: Snapshot,
    readonly event: CycleEvent,
    readonly now: number,
  ) {
    this.snapshot = { ...before };
    this.backfill = event.backfill === true;
    if (this.backfill) this.snapshot.backfilled = now;
  }

  get state(): State {
    return stateOf(this.definition, this.snapshot.state);
  }

  get scope(): Scope {
    return { event: this.event.data, cycle: this.snapshot.remembered };
  }

  /** An event that lacks what its guard needs is rejected, lest it take the other way unnoticed. */
  allows({ event, guard }: Transition): boolean {
    if (event && guard?.expression) return holdsIn(guard.expression, this.scope) === guard.expected;
    return isMet(this.definition, this.snapshot, guard) === true;
  }

  /** Where the event has no sender who could put its data right, a command that lacks a value goes to an operator. */
  issue(command: Command, context: Message['data']): void {
    try {
      this.messages.push(commandMessage(command, this.scope, context));
    } catch (error) {
      if (!(error instanceof DataFault && RESERVED_EVENTS.has(this.event.name))) throw error;
      const detail = `${command.channel} was not emitted: ${error.message}`;
      this.escalate({ reason: 'command-failed', level: 1, audience: 'operator', source: 'action', detail });
    }
  }

  enter(state: string, at: number, note?: string): void {
    const { snapshot } = this;
    snapshot.state = state;
    snapshot.since = at;
    this.restartTimers();
    if (this.definition.compensation?.undo.has(state)) snapshot.visited = [...(snapshot.visited ?? []), state];
    this.entered.push({ state, at: at === this.event.at ? undefined : at, note });
  }

  restartTimers(at?: number): void {
    const { snapshot } = this;
    snapshot.fired = {};
    if (at !== snapshot.restarted) snapshot.restarted = at;
    snapshot.postponed &&= undefined;
    snapshot.dropped &&= undefined;
    this.close(({ source }) => source !== 'concern');
  }

  take({ to, event, guard, actions }: Transition): void {
    const { data, since } = this.snapshot;
    const met = guard?.expected ? this.definition.behaviour.guards[guard.name] : undefined;
    const at = met?.since?.(data) ?? (this.entered.length > 0 && !guard ? since : this.event.at);
    this.enter(to, at, guard?.expected === false && !event ? `No longer ${guard.name}` : met?.note?.(data));
    for (const action of actions) this.run(action);
  }

  /** Takes automatic transitions until none is left. */
  settle(): void {
    // The data stands still meanwhile, so a longer path has come round to a state that it will leave the same way.
    for (let steps = 0; steps <= this.definition.states.size; steps++) {
      const next = this.state.transitions.find((transition) => !transition.event && this.allows(transition));
      if (!next) return;
      this.take(next);
    }
    throw new AutomaticLoop(`Automatic transitions loop through ${this.snapshot.state}`);
  }

  /** Fires what is due, and says whether anything was. Of one ladder's overdue rungs only the highest is raised. */
  fireTimers(): boolean {
    const { snapshot } = this;
    const due = runningTimers(this.definition, snapshot).filter(
      (each) => each.instant <= this.event.at && isPending(snapshot, each),
    );
    snapshot.fired = {
      ...snapshot.fired,
      ...Object.fromEntries(due.map(({ timer, instant }) => [timer.name, instant])),
    };
    this.backfill = due.every(({ instant }) => instant <= (snapshot.backfilled ?? Number.NEGATIVE_INFINITY));
    for (const running of due) {
      const { timer, instant } = running;
      if ('to' in timer.outcome) {
        this.enter(timer.outcome.to, instant);
        break;
      }
      const outranked = due.some(
        (other) => other.timer.level > timer.level && ladderOf(other.timer) === ladderOf(timer),
      );
      // Nothing is resent or cancelled for a deadline that passed before we knew of it.
      if (!outranked && (!this.backfill || AUDIENCES.has(timer.outcome.name))) this.run(timer.outcome, running);
    }
    return due.length > 0;
  }

  /** Closes an escalation on a person's word, and says whether it was open. */
  resolve(about: Pick<Concern, 'reason' | 'subject'>): boolean {
    return this.close((escalation) => isAbout(escalation, about), true);
  }

  /** Opens an escalation for each new concern, and closes those whose concern is over or whose timer has moved on. */
  reviewEscalations(concerns: Concern[]): void {
    const { snapshot } = this;
    const standing = (escalation: Escalation) =>
      escalation.source === 'concern' && (escalation.open || escalation.waived);
    snapshot.escalations = snapshot.escalations.map((escalation) =>
      standing(escalation) && !concerns.some((concern) => isAbout(escalation, concern))
        ? { ...escalation, open: false, waived: undefined }
        : escalation,
    );
    for (const concern of concerns) {
      const known = snapshot.escalations.some((escalation) => standing(escalation) && isAbout(escalation, concern));
      if (!known) this.escalate({ ...concern, level: 1, audience: 'operator', source: 'concern' });
    }

    if (!snapshot.escalations.some(({ open, source }) => open && source === 'timer')) return;
    const missed = runningTimers(this.definition, snapshot).filter((each) => !isPending(snapshot, each));
    this.close(({ source, timer }) => source === 'timer' && !missed.some((each) => each.timer.name === timer));
  }

  private run({ name, argument = '' }: Action, running?: RunningTimer): void {
    const { state, data } = this.snapshot;
    const audience = AUDIENCES.get(name);
    if (audience) {
      const { partner, ...explained } = this.definition.behaviour.explain?.(data, argument, audience) ?? {};
      const source = running ? 'timer' : 'action';
      const cause = {
        reason: argument,
        level: running?.timer.level ?? 1,
        audience,
        timer: running?.timer.name,
        ...explained,
      };
      this.escalate({ ...cause, source }, partner);
    } else if (name === 'emit') this.messages.push({ type: argument, data: { state, ...this.describe(argument) } });
    else if (name === CANCEL)
      this.cancelling = running ? `The deadline of ${state} has passed` : `It has entered ${state}`;
    else {
      const command = this.definition.commands.get(name);
      if (command) this.issue(command, { state });
      else this.tasks.push({ name });
    }
  }

  private describe(reason: string): { detail?: string } {
    return { detail: this.definition.behaviour.explain?.(this.snapshot.data, reason, 'operator').detail };
  }

  private escalate(cause: Omit<Escalation, 'at' | 'open'>, partner?: string): void {
    if (this.snapshot.test) return;
    const escalation = { ...cause, at: this.now, open: true };
    this.snapshot.escalations = [...withoutOldest(this.snapshot.escalations), escalation];
    this.messages.push(escalationMessage(this.definition, escalation, this.snapshot.state, partner));
  }

  private close(chosen: (escalation: Escalation) => boolean, byHand = false): boolean {
    const closing = this.snapshot.escalations.filter((escalation) => escalation.open && chosen(escalation));
    if (closing.length === 0) return false;
    this.snapshot.escalations = this.snapshot.escalations.map((escalation) =>
      closing.includes(escalation)
        ? { ...escalation, open: false, waived: (byHand && escalation.source === 'concern') || undefined }
        : escalation,
    );
    return true;
  }
}
