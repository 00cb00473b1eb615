import { escalationMessage } from './messages';
import { instantOf, stateOf } from './timers';
import type {
  Action,
  Concern,
  CycleEvent,
  Definition,
  Effect,
  Escalation,
  Message,
  Snapshot,
  State,
  Timer,
  Transition,
} from './types';

export class AutomaticLoop extends Error {}

const isAbout = (escalation: Escalation, { reason, subject }: Pick<Concern, 'reason' | 'subject'>): boolean =>
  escalation.reason === reason && escalation.subject === subject;

const sameLadder = (a: Timer, b: Timer): boolean => JSON.stringify(a.outcome) === JSON.stringify(b.outcome);

/** One event's work on a copy of the snapshot. */
export class Turn {
  readonly snapshot: Snapshot;
  readonly entered: Effect['entered'] = [];
  readonly messages: Message[] = [];

  constructor(
    private readonly definition: Definition,
    before: Snapshot,
    private readonly event: CycleEvent,
    private readonly now: number,
  ) {
    this.snapshot = { ...before };
  }

  get state(): State {
    return stateOf(this.definition, this.snapshot.state);
  }

  allows({ guard }: Transition): boolean {
    return !guard || this.definition.behaviour.guards[guard.name]?.holds(this.snapshot.data) === guard.expected;
  }

  enter(state: string, at: number, note?: string): void {
    Object.assign(this.snapshot, { state, since: at, fired: [] });
    this.close(({ source }) => source === 'timer');
    this.entered.push({ state, at: at === this.event.at ? undefined : at, note });
  }

  take({ to, guard, actions }: Transition): void {
    const { data, since } = this.snapshot;
    const met = guard?.expected ? this.definition.behaviour.guards[guard.name] : undefined;
    const at = met?.since?.(data) ?? (this.entered.length > 0 && !guard ? since : this.event.at);
    this.enter(to, at, guard?.expected === false ? `No longer ${guard.name}` : met?.note?.(data));
    for (const action of actions) this.run(action, 'action', 1);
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
    const { definition, snapshot } = this;
    const due = this.state.timers
      .map((timer, index) => ({ timer, index, instant: instantOf(definition, snapshot, timer) }))
      .filter(({ index, instant }) => instant <= this.event.at && !snapshot.fired.includes(index));
    snapshot.fired = [...snapshot.fired, ...due.map(({ index }) => index)];
    for (const { timer, instant } of due) {
      if ('to' in timer.outcome) {
        this.enter(timer.outcome.to, instant);
        break;
      }
      const outranked = due.some((other) => other.timer.level > timer.level && sameLadder(other.timer, timer));
      if (!outranked) this.run(timer.outcome, 'timer', timer.level);
    }
    return due.length > 0;
  }

  /** Closes an escalation on a person's word, and says whether it was open. */
  resolve(about: Pick<Concern, 'reason' | 'subject'>): boolean {
    return this.close((escalation) => isAbout(escalation, about), true);
  }

  /** Opens an escalation for each new concern, and closes those of concerns that are over. */
  reviewConcerns(): void {
    const { snapshot } = this;
    const concerns = this.definition.behaviour.concerns(snapshot.data);
    const standing = (escalation: Escalation) =>
      escalation.source === 'concern' && (escalation.open || escalation.waived);
    snapshot.escalations = snapshot.escalations.map((escalation) =>
      standing(escalation) && !concerns.some((concern) => isAbout(escalation, concern))
        ? { ...escalation, open: false, waived: undefined }
        : escalation,
    );
    for (const concern of concerns) {
      const known = snapshot.escalations.some((escalation) => standing(escalation) && isAbout(escalation, concern));
      if (!known) this.escalate({ ...concern, level: 1, source: 'concern' });
    }
  }

  private run({ name, argument = '' }: Action, source: Escalation['source'], level: number): void {
    const { state, data } = this.snapshot;
    if (name === 'escalate') this.escalate({ reason: argument, level, source });
    else if (name === 'emit') this.messages.push({ type: argument, data: { state } });
    else this.messages.push(...(this.definition.behaviour.actions[name]?.run(data, this.event) ?? []));
  }

  private escalate(cause: Omit<Escalation, 'at' | 'open'>): void {
    if (this.snapshot.test) return;
    const escalation = { ...cause, at: this.now, open: true };
    this.snapshot.escalations = [...this.snapshot.escalations, escalation];
    this.messages.push(escalationMessage(this.definition, escalation, this.snapshot.state));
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
