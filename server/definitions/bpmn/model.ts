// A definition in BPMN's terms. A state is a task that waits, and its timers are events on its boundary.
import { diagramOf } from '../../diagram';
import { writeOutcome, writeTiming, writeTrigger } from '../../engine/notation';
import { escalates, stateOf } from '../../engine/timers';
import type { Definition, State, Timer, Transition } from '../../engine/types';

export interface FlowNode {
  id: string;
  tag:
    | `${'start' | 'end' | 'boundary' | 'intermediateThrow' | 'intermediateCatch'}Event`
    | 'exclusiveGateway'
    | 'task'
    | 'receiveTask'
    | 'userTask';
  name?: string;
  /** What kind of event it is. */
  trigger?:
    | { kind: 'timer'; duration: string }
    | { kind: 'link' | 'signal'; state: string }
    | { kind: 'message' | 'escalation' | 'error' | 'terminate' };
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
  /** It is on the usual way from the start to the end. */
  main?: boolean;
}

export interface Scope {
  nodes: FlowNode[];
  flows: Flow[];
}

interface Model extends Scope {
  /** What may happen in any state: an event sub-process each. */
  interruptions: (Scope & { id: string; name: string })[];
}

function isoDuration({ afterMs, offsetMs }: Timer): string {
  const seconds = Math.max(afterMs + offsetMs, 0) / 1000;
  if (seconds % 86_400 === 0) return `P${seconds / 86_400}D`;
  if (seconds % 3600 === 0) return `PT${seconds / 3600}H`;
  return seconds % 60 === 0 ? `PT${seconds / 60}M` : `PT${seconds}S`;
}

const wayOf = (from: string, to: string): string => `${from} ${to}`;

/** The ways that lead back to a state that the cycle has come through, walking the main line first. */
function waysBack({ states, initial }: Definition, main: ReadonlySet<string>): Set<string> {
  const [back, visited, path] = [new Set<string>(), new Set<string>(), new Set<string>()];
  function walk(from: string): void {
    visited.add(from);
    path.add(from);
    const { transitions = [], timers = [] } = states.get(from) ?? {};
    const next = [
      ...transitions.flatMap((each) => (each.from ? each.to : [])),
      ...timers.flatMap(({ outcome }) => ('to' in outcome ? outcome.to : [])),
    ];
    for (const to of next.sort((a, b) => Number(main.has(wayOf(from, b))) - Number(main.has(wayOf(from, a))))) {
      if (path.has(to)) back.add(wayOf(from, to));
      else if (!visited.has(to)) walk(to);
    }
    path.delete(from);
  }
  for (const name of [initial.name, ...states.keys()]) if (!visited.has(name)) walk(name);
  return back;
}

class Builder {
  readonly model: Model = { nodes: [], flows: [], interruptions: [] };
  private count = 0;
  private readonly ids = new Map<string, string>();
  private readonly main: Set<string>;
  private readonly back: Set<string>;

  constructor(private readonly definition: Definition) {
    const { initial, states, opening } = definition;
    const { edges } = diagramOf(definition);
    this.main = new Set(edges.flatMap(({ from, to, kind }) => (kind === 'main' ? wayOf(from, to) : [])));
    this.back = waysBack(definition, this.main);
    const start = this.node(this.model, {
      tag: 'startEvent',
      name: [...opening].join(', '),
      trigger: { kind: 'message' },
    });
    this.flow(this.model, { from: start, to: this.idOf(initial.name), main: true });

    const fromAny = [
      ...new Set([...states.values()].flatMap(({ transitions }) => transitions.filter(({ from }) => !from))),
    ];
    for (const target of new Set(fromAny.map(({ to }) => to))) {
      this.interruption(
        stateOf(definition, target),
        fromAny.filter(({ to }) => to === target),
      );
    }
    // Drawing a state names those that it leads to, which this loop then meets.
    for (const [name, id] of this.ids) this.state(id, stateOf(definition, name));
  }

  private state(id: string, { name, final, error, transitions, timers }: State): void {
    const { model } = this;
    const ways = transitions.filter(({ from }) => from);
    const end: Omit<FlowNode, 'id'> = { tag: 'endEvent', name, trigger: error ? { kind: 'error' } : undefined };
    if (final && ways.length + timers.length === 0) {
      model.nodes.push({ id, ...end });
      return;
    }
    const passes = ways.some(({ event, guard }) => !event && !guard);
    model.nodes.push({ id, name, tag: error ? 'userTask' : passes || final ? 'task' : 'receiveTask' });
    for (const timer of timers) this.timer(model, { id, name }, timer);

    const targets = [...new Set(ways.map(({ to }) => to))];
    const chooses = targets.length + Number(final) > 1;
    const from = chooses ? this.node(model, { tag: 'exclusiveGateway' }) : id;
    if (chooses) this.flow(model, { from: id, to: from, main: true });
    if (final) this.flow(model, { from, to: this.node(model, end), main: !error });
    for (const target of targets) {
      const own = ways.filter(({ to }) => to === target);
      const causes = own.flatMap(({ event, guard }) =>
        event || guard ? writeTrigger({ event, guard, actions: [] }) : [],
      );
      const label = own.flatMap((each) => (each.event || each.guard || each.actions[0] ? writeTrigger(each) : []));
      this.flow(model, {
        from,
        to: this.wayTo(name, target),
        name: label.join(', '),
        condition: chooses ? causes.join(', or ') : undefined,
        main: this.main.has(wayOf(name, target)),
      });
    }
  }

  /** A way back is a pair of link events, since lines across the page would hide the rest. */
  private wayTo(from: string, state: string): string {
    if (!this.back.has(wayOf(from, state))) return this.idOf(state);
    const trigger = { kind: 'link', state } as const;
    this.entrance({ tag: 'intermediateCatchEvent', name: `back to ${state}`, trigger }, state);
    return this.node(this.model, { tag: 'intermediateThrowEvent', name: `back to ${state}`, trigger });
  }

  private entrance(node: Omit<FlowNode, 'id'>, state: string): void {
    if (this.model.nodes.some(({ tag, name }) => tag === node.tag && name === node.name)) return;
    this.flow(this.model, { from: this.node(this.model, node), to: this.idOf(state) });
  }

  private timer(scope: Scope, host: { id: string; name: string }, timer: Timer): void {
    const { outcome } = timer;
    const leadsOn = 'to' in outcome && scope === this.model;
    const id = this.node(scope, {
      tag: 'boundaryEvent',
      trigger: { kind: 'timer', duration: isoDuration(timer) },
      host: { id: host.id, interrupts: 'to' in outcome },
    });
    if (leadsOn) {
      this.flow(scope, { from: id, to: this.wayTo(host.name, outcome.to), name: writeTiming(timer) });
      return;
    }
    const trigger = { kind: escalates(timer) ? 'escalation' : 'message' } as const;
    const name = `${writeTiming(timer)}: ${writeOutcome(timer).replace('(', ' (').replace(' ()', '')}`;
    this.flow(scope, { from: id, to: this.node(scope, { tag: 'endEvent', name, trigger, under: id }) });
  }

  /** No flow can leave a sub-process, so one that leads to a state with a way on signals to it. */
  private interruption({ name: state, transitions, timers }: State, ways: Transition[]): void {
    const { compensation, states } = this.definition;
    const scope = { id: `Any_${++this.count}`, name: 'In any state', nodes: [], flows: [] };
    this.model.interruptions.push(scope);
    let last = this.node(scope, {
      tag: 'startEvent',
      name: ways.map(writeTrigger).join(', '),
      trigger: { kind: 'message' },
    });
    const append = (node: Omit<FlowNode, 'id'>) => {
      const to = this.node(scope, node);
      this.flow(scope, { from: last, to });
      last = to;
    };
    const undoing = state === compensation?.after ? states.get(compensation.during) : undefined;
    if (undoing) {
      append({ tag: 'userTask', name: undoing.name });
      for (const timer of undoing.timers) this.timer(scope, { id: last, name: undoing.name }, timer);
    }
    if (transitions.length + timers.length === 0) {
      append({ tag: 'endEvent', name: state, trigger: { kind: 'terminate' } });
      return;
    }
    const signal = { name: `to ${state}`, trigger: { kind: 'signal', state } } as const;
    append({ tag: 'endEvent', ...signal });
    this.entrance({ tag: 'startEvent', ...signal }, state);
  }

  private idOf(state: string): string {
    const id = this.ids.get(state) ?? `State_${this.ids.size + 1}`;
    this.ids.set(state, id);
    return id;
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
