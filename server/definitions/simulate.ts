// Plays a recorded history again, with timers that fire when the rules say and not when they once did.
import { decide } from '../engine/decide';
import { escalationIn } from '../engine/messages';
import { type Migration, migrationOf, renamed } from '../engine/migration';
import { eventNamed } from '../engine/parse';
import { MIGRATE, TIMEOUT } from '../engine/reserved';
import type { CycleEvent, Definition, Effect, Snapshot } from '../engine/types';
import type { PastEvent } from './histories';
import type { Change, Fate } from './views';

/** A timer that leads back to its own state would otherwise run for as long as it likes. */
const MOST_FIRINGS = 500;

/** A `Fate`, with what is only there to be compared. */
export interface Simulated extends Fate {
  /** Each command with its data. */
  orders: string[];
}

class Simulation {
  private snapshot?: Snapshot;
  private dueAt: number | null = null;
  private clock = Number.NEGATIVE_INFINITY;
  private firings = 0;
  private path: string[] = [];
  private readonly escalations: Fate['escalations'] = [];
  private readonly commands: string[] = [];
  private readonly orders: string[] = [];
  private readonly refused: string[] = [];

  constructor(private definition: Definition) {}

  /** A deadline at the very instant of an event is met by it. */
  passTime(until: number): void {
    while (this.dueAt !== null && Math.max(this.dueAt, this.clock) < until && this.firings++ < MOST_FIRINGS) {
      this.clock = Math.max(this.dueAt, this.clock);
      if (this.play(this.definition, { name: TIMEOUT, at: this.clock }) !== 'applied') break;
    }
    this.clock = Math.max(until, this.clock);
  }

  receive(event: CycleEvent): void {
    const { definition } = this;
    const name = eventNamed(definition, event.name);
    const taken = name !== undefined && (this.snapshot || definition.opening.has(name));
    if (!taken || this.play(definition, { ...event, name }) === 'rejected') this.refused.push(event.name);
  }

  migrate(to: Definition, event: CycleEvent): void {
    const { snapshot, path } = this;
    const plan = { ...(event.data as Migration), spent: undefined, dropped: undefined };
    const state = renamed(plan.states, snapshot?.state ?? '');
    if (!snapshot || this.definition.states.get(snapshot.state)?.final || !to.states.has(state)) return;
    // The state is entered anew under its new name.
    this.path = path.slice(0, state === snapshot.state ? undefined : -1).map((each) => renamed(plan.states, each));
    const data = migrationOf(this.definition, to, snapshot, plan);
    if (this.play(to, { ...event, data }) === 'applied') this.definition = to;
    else this.path = path;
  }

  fate(): Simulated {
    const { snapshot, path, escalations, commands, orders, refused } = this;
    return { state: snapshot?.state ?? null, path, escalations, commands, orders, refused };
  }

  private play(definition: Definition, event: CycleEvent): string {
    try {
      const decision = decide(definition, this.snapshot, event, this.clock);
      if (!decision.changed) return decision.status;
      [this.snapshot, this.dueAt] = [decision.snapshot, decision.dueAt];
      this.note(decision.effect);
      return decision.effect.status;
    } catch {
      // As in the store, an event that its process cannot digest is rejected.
      return 'rejected';
    }
  }

  private note({ entered, messages = [], tasks = [] }: Effect): void {
    this.path.push(...entered.map(({ state }) => state));
    for (const { type, data } of [...messages, ...tasks.map(({ name, data = {} }) => ({ type: name, data }))]) {
      const raised = escalationIn({ type, data });
      if (raised) {
        const { reason, level, audience } = raised;
        this.escalations.push({ reason, level, audience, at: new Date(this.clock).toISOString() });
        continue;
      }
      this.commands.push(type);
      this.orders.push(JSON.stringify([type, { ...data, state: undefined }]));
    }
  }
}

/** `rules` is one definition for the whole history, or gives the one that stands for each recorded version. */
export function simulate(
  history: PastEvent[],
  rules: Definition | ((id: number) => Definition),
  now: number,
): Simulated {
  const followsVersions = typeof rules === 'function';
  const rulesOf = (id: number) => (followsVersions ? rules(id) : rules);
  const events = history.filter(({ event: { name } }) => name !== TIMEOUT && (followsVersions || name !== MIGRATE));
  // A note of today, recorded before last month's shipment was taken in, must not run the clock past that shipment.
  const instants = events.map(({ event }) => Math.min(event.at, now));
  for (let index = instants.length - 2; index >= 0; index--) {
    instants[index] = Math.min(instants[index] ?? now, instants[index + 1] ?? now);
  }

  const simulation = new Simulation(rulesOf(history[0]?.definitionId ?? 0));
  for (const [index, { event, definitionId }] of events.entries()) {
    simulation.passTime(instants[index] ?? now);
    if (event.name === MIGRATE) simulation.migrate(rulesOf(definitionId), event);
    else simulation.receive(event);
  }
  simulation.passTime(now);
  return simulation.fate();
}

/** `states` gives the names that the changed definition has for the old states. */
export function changesBetween(before: Simulated, after: Simulated, states: Migration['states']): Change[] {
  const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);
  const raised = ({ escalations }: Fate) => escalations.map(({ reason, audience }) => `${reason} ${audience}`).sort();
  const times = ({ escalations }: Fate) => escalations.map(({ at }) => at).sort();
  const path = before.path.map((state) => renamed(states, state));
  const changes: (Change | false)[] = [
    (path.at(-1) ?? null) !== after.state ? 'state' : differ(path, after.path) && 'path',
    differ(raised(before), raised(after)) ? 'escalations' : differ(times(before), times(after)) && 'timing',
    differ(before.orders, after.orders) && 'commands',
    differ(before.refused, after.refused) && 'refusals',
  ];
  return changes.filter((change) => change !== false);
}
