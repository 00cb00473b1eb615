// A definition in BPMN's terms. A state is a task that waits, and its timers are events on its boundary.
import { writeCondition, writeOutcome, writeTiming, writeTrigger } from '../../engine/notation';
import { escalates } from '../../engine/timers';
import type { Definition, State, Timer, Transition } from '../../engine/types';

export interface FlowNode {
  id: string;
  tag: 'startEvent' | 'endEvent' | 'boundaryEvent' | 'exclusiveGateway' | 'task' | 'receiveTask' | 'userTask';
  name?: string;
  /** What kind of event it is. */
  trigger?: { kind: 'timer'; duration: string } | { kind: 'message' | 'escalation' | 'error' | 'terminate' };
  /** Of a boundary event: its task, and whether it ends it. */
  host?: { id: string; interrupts: boolean };
  /** Of an end event that hangs under a timer. */
  under?: string;
}

export interface Flow {
  id: string;
  from: string;
  to: string;
  name?: string;
  condition?: string;
}

export interface Scope {
  nodes: FlowNode[];
  flows: Flow[];
}

export interface Model extends Scope {
  /** What may happen in any state, and ends the cycle: an event sub-process each. */
  interruptions: (Scope & { id: string; name: string })[];
}

function isoDuration({ afterMs, offsetMs }: Timer): string {
  const seconds = Math.max(afterMs + offsetMs, 0) / 1000;
  if (seconds % 86_400 === 0) return `P${seconds / 86_400}D`;
  if (seconds % 3600 === 0) return `PT${seconds / 3600}H`;
  return seconds % 60 === 0 ? `PT${seconds / 60}M` : `PT${seconds}S`;
}

class Builder {
  readonly model: Model = { nodes: [], flows: [], interruptions: [] };
  private count = 0;
  private readonly ids: Map<string, string>;

  constructor(private readonly definition: Definition) {
    this.ids = new Map([...definition.states.keys()].map((name, index) => [name, `State_${index + 1}`]));
    const { initial, states, compensation, opening } = definition;
    const start = this.node(this.model, {
      tag: 'startEvent',
      name: [...opening].join(', '),
      trigger: { kind: 'message' },
    });
    this.flow(this.model, { from: start, to: this.idOf(initial.name) });

    const all = [...states.values()];
    const ending = new Set(all.flatMap(({ transitions }) => transitions.filter((each) => this.interrupts(each))));
    const entered = new Set([
      initial.name,
      ...all.flatMap(({ transitions }) => transitions.flatMap((each) => (ending.has(each) ? [] : each.to))),
      ...all.flatMap(({ timers }) => timers.flatMap(({ outcome }) => ('to' in outcome ? outcome.to : []))),
    ]);
    for (const state of all) if (entered.has(state.name)) this.state(state);
    for (const target of new Set([...ending].map(({ to }) => to))) {
      const ways = [...ending].filter(({ to }) => to === target);
      this.interruption(target, ways, target === compensation?.after ? states.get(compensation.during) : undefined);
    }
  }

  /** An any-state transition to a state that has a way on is drawn from each state, since no flow leaves a sub-process. */
  private interrupts({ from, to }: Transition): boolean {
    const target = this.definition.states.get(to);
    const rests = target?.transitions.length === 0 && target.timers.length === 0;
    return from === undefined && (rests || to === this.definition.compensation?.after);
  }

  private state({ name, final, error, transitions, timers }: State): void {
    const { model } = this;
    const id = this.idOf(name);
    const ways = transitions.filter((each) => !this.interrupts(each));
    const end: Omit<FlowNode, 'id'> = { tag: 'endEvent', name, trigger: error ? { kind: 'error' } : undefined };
    if (final && ways.length + timers.length === 0) {
      model.nodes.push({ id, ...end });
      return;
    }
    const passes = ways.some(({ event, guard }) => !event && !guard);
    model.nodes.push({ id, name, tag: error ? 'userTask' : passes || final ? 'task' : 'receiveTask' });
    for (const timer of timers) this.timer(id, timer);

    const targets = [...new Set(ways.map(({ to }) => to))];
    const chooses = targets.length + Number(final) > 1;
    const from = chooses ? this.node(model, { tag: 'exclusiveGateway' }) : id;
    if (chooses) this.flow(model, { from: id, to: from });
    if (final) this.flow(model, { from, to: this.node(model, end) });
    for (const target of targets) {
      const own = ways.filter(({ to }) => to === target);
      const causes = own.map(({ event, guard }) =>
        [event && `on ${event}`, guard && writeCondition(guard)].filter(Boolean).join(' '),
      );
      const label = own.flatMap((each) => (each.event || each.guard || each.actions[0] ? writeTrigger(each) : []));
      const condition = chooses ? causes.filter(Boolean).join(', or ') : undefined;
      this.flow(model, { from, to: this.idOf(target), name: label.join(', '), condition });
    }
  }

  private timer(host: string, timer: Timer, model: Scope = this.model): void {
    const { outcome } = timer;
    const id = this.node(model, {
      tag: 'boundaryEvent',
      trigger: { kind: 'timer', duration: isoDuration(timer) },
      host: { id: host, interrupts: 'to' in outcome },
    });
    if ('to' in outcome) {
      this.flow(model, { from: id, to: this.idOf(outcome.to), name: writeTiming(timer) });
      return;
    }
    const trigger = { kind: escalates(timer) ? 'escalation' : 'message' } as const;
    const name = `${writeTiming(timer)}: ${writeOutcome(timer).replace('(', ' (').replace(' ()', '')}`;
    this.flow(model, { from: id, to: this.node(model, { tag: 'endEvent', name, trigger, under: id }) });
  }

  private interruption(target: string, ways: Transition[], undoing?: State): void {
    const scope = { id: `Any_${++this.count}`, name: 'In any state', nodes: [], flows: [] };
    this.model.interruptions.push(scope);
    const row = [
      this.node(scope, { tag: 'startEvent', name: ways.map(writeTrigger).join(', '), trigger: { kind: 'message' } }),
      ...(undoing ? [this.node(scope, { tag: 'userTask', name: undoing.name })] : []),
      this.node(scope, { tag: 'endEvent', name: target, trigger: { kind: 'terminate' } }),
    ];
    for (const [index, to] of row.slice(1).entries()) this.flow(scope, { from: row[index] ?? '', to });
    for (const timer of undoing?.timers ?? []) if (!('to' in timer.outcome)) this.timer(row[1] ?? '', timer, scope);
  }

  private idOf(state: string): string {
    return this.ids.get(state) ?? '';
  }

  private node(scope: Scope, node: Omit<FlowNode, 'id'>): string {
    const id = `Node_${++this.count}`;
    scope.nodes.push({ id, ...node });
    return id;
  }

  private flow(scope: Scope, flow: Omit<Flow, 'id'>): void {
    scope.flows.push({ id: `Flow_${++this.count}`, ...flow });
  }
}

export const modelOf = (definition: Definition): Model => new Builder(definition).model;
