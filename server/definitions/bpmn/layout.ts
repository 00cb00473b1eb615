// Places a scope from left to right. dagre sees each task as a box that also holds its timers and their outcomes.
import dagre from '@dagrejs/dagre';
import type { Box, Point } from '../../diagram';
import type { Flow, FlowNode, Scope } from './model';

export interface Layout {
  width: number;
  height: number;
  shapes: Map<string, Box>;
  labels: Map<string, Box>;
  routes: Map<string, Point[]>;
}

const EVENT = 36;
const GATEWAY = 50;
const TASK = { width: 140, height: 70 };
/** BPMN tools wrap a label at this width. */
const LABEL_WIDTH = 90;
/** Keeps the turns of a flow clear of its label. */
const LABEL_ROOM = 130;
const TIMER_PITCH = 104;
/** From a task's lower edge to the middle of a timer's outcome. */
const DROP = 64;
const MARGIN = 36;

const centred = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});
const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
const textHeight = (text = ''): number => (text ? 14 * Math.ceil(text.length / 12) + 6 : 0);
const labelUnder = (shape: Box, text?: string): Box => ({
  x: middleOf(shape).x - LABEL_WIDTH / 2,
  y: shape.y + shape.height + 6,
  width: LABEL_WIDTH,
  height: textHeight(text),
});

/** Turns at right angles, halfway between each two points, and drops the points that lie on a straight stretch. */
function squared(points: Point[]): Point[] {
  const path = points.flatMap((point, index) => {
    const last = points[index - 1];
    if (!last || last.y === point.y || last.x === point.x) return point;
    const x = Math.round((last.x + point.x) / 2);
    return [{ x, y: last.y }, { x, y: point.y }, point];
  });
  return path.filter(({ x, y }, index) => {
    const [last, next] = [path[index - 1], path[index + 1]];
    return !last || !next || !((last.x === x && next.x === x) || (last.y === y && next.y === y));
  });
}

class Placer {
  readonly layout: Layout = { width: 0, height: 0, shapes: new Map(), labels: new Map(), routes: new Map() };
  private readonly graph = new dagre.graphlib.Graph({ multigraph: true });
  private readonly nodes: Map<string, FlowNode>;

  constructor(private readonly scope: Scope) {
    const { graph, layout } = this;
    this.nodes = new Map(scope.nodes.map((node) => [node.id, node]));
    const free = scope.nodes.filter(({ host, under }) => !host && !under);
    const flows = scope.flows.filter(({ to }) => !this.nodes.get(to)?.under);
    graph.setGraph({ rankdir: 'LR', nodesep: 24, edgesep: 24, ranksep: 64, marginx: MARGIN, marginy: MARGIN });
    for (const node of free) graph.setNode(node.id, this.roomFor(node));
    for (const flow of flows) {
      const label = flow.name ? { width: LABEL_ROOM, height: 2 * textHeight(flow.name), labelpos: 'c' } : {};
      graph.setEdge(this.ownerOf(flow.from), flow.to, { ...label, weight: flow.main ? 10 : 1 }, flow.id);
    }
    dagre.layout(graph);
    for (const node of free) this.place(node);
    for (const flow of scope.flows) this.route(flow);
    layout.width = graph.graph().width ?? 0;
    layout.height = graph.graph().height ?? 0;
  }

  private ownerOf = (id: string): string => this.nodes.get(id)?.host?.id ?? id;
  private timersOf = (id: string): FlowNode[] => this.scope.nodes.filter(({ host }) => host?.id === id);
  private outcomeOf = (id: string): FlowNode | undefined => this.scope.nodes.find(({ under }) => under === id);
  private shapeOf = (id: string): Box => this.layout.shapes.get(id) ?? centred({ x: 0, y: 0 }, 0);

  private sizeOf({ id, tag, name = '' }: FlowNode): { width: number; height: number } {
    if (tag.endsWith('Event')) return { width: EVENT, height: EVENT };
    if (tag === 'exclusiveGateway') return { width: GATEWAY, height: GATEWAY };
    return { ...TASK, width: Math.max(TASK.width, 8 * name.length + 20, TIMER_PITCH * this.timersOf(id).length) };
  }

  /** As much above as below, so that flows meet the shape in its middle. */
  private roomFor(node: FlowNode): { width: number; height: number } {
    const { width, height } = this.sizeOf(node);
    if (node.tag.endsWith('Event')) return { width: LABEL_WIDTH, height: height + 2 * textHeight(node.name) };
    const hanging = this.timersOf(node.id).map(({ id }) => DROP + EVENT / 2 + textHeight(this.outcomeOf(id)?.name));
    return { width, height: height + 2 * Math.max(0, ...hanging) };
  }

  private place(node: FlowNode): void {
    const { shapes, labels } = this.layout;
    const { width, height } = this.sizeOf(node);
    const { x = 0, y = 0 } = this.graph.node(node.id);
    const shape = centred({ x: Math.round(x), y: Math.round(y) }, width, height);
    shapes.set(node.id, shape);
    if (node.tag.endsWith('Event')) labels.set(node.id, labelUnder(shape, node.name));
    // One that leads on is last, so that its flow passes under no other's outcome.
    const timers = this.timersOf(node.id).sort((a, b) => Number(a.host?.interrupts) - Number(b.host?.interrupts));
    for (const [index, { id }] of timers.entries()) {
      const spot = { x: Math.round(shape.x + (width * (index + 0.5)) / timers.length), y: shape.y + height };
      shapes.set(id, centred(spot, EVENT));
      const outcome = this.outcomeOf(id);
      if (!outcome) continue;
      const end = centred({ x: spot.x, y: spot.y + DROP }, EVENT);
      shapes.set(outcome.id, end);
      labels.set(outcome.id, labelUnder(end, outcome.name));
    }
  }

  private route({ id, from, to, name }: Flow): void {
    const { routes, labels } = this.layout;
    const [source, target] = [this.shapeOf(from), this.shapeOf(to)];
    const [start, end] = [middleOf(source), middleOf(target)];
    if (this.nodes.get(to)?.under) {
      routes.set(id, [
        { ...start, y: source.y + EVENT },
        { ...end, y: target.y },
      ]);
      return;
    }
    const owner = this.ownerOf(from);
    const edge = this.graph.edge(owner, to, id);
    const between: Point[] = (edge.points ?? [])
      .slice(1, -1)
      .map(({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y) }));
    const labelled = between.findIndex(({ x }) => x === Math.round(edge.x ?? Number.NaN));
    const spot = between[labelled];
    if (spot)
      between.splice(
        labelled,
        1,
        ...[-1, 1].map((side) => ({ ...spot, x: spot.x + (side * Math.sign(end.x - start.x) * LABEL_ROOM) / 2 })),
      );
    const [first = end, last = start] = [between[0], between.at(-1)];
    const leaving = owner === from ? this.dock(from, first) : this.belowTimer(from, first);
    routes.set(id, squared([...leaving, ...between, ...this.dock(to, last).reverse()]));
    if (name)
      labels.set(
        id,
        centred({ x: edge.x ?? first.x, y: (edge.y ?? first.y) - textHeight(name) / 2 }, LABEL_WIDTH, textHeight(name)),
      );
  }

  /** The way out of a shape towards a point: a gateway's upper or lower corner where it lies so, or else a side. */
  private dock(id: string, toward: Point): Point[] {
    const shape = this.shapeOf(id);
    const { x, y } = middleOf(shape);
    if (this.nodes.get(id)?.tag === 'exclusiveGateway' && Math.abs(toward.y - y) > GATEWAY) {
      return [
        { x, y: y + (Math.sign(toward.y - y) * GATEWAY) / 2 },
        { x, y: toward.y },
      ];
    }
    const side = toward.x < x ? -1 : 1;
    const room = this.graph.node(id).width / 2;
    return [
      { x: x + (side * shape.width) / 2, y },
      { x: x + side * room, y },
    ];
  }

  private belowTimer(id: string, toward: Point): Point[] {
    const { x, y } = middleOf(this.shapeOf(id));
    const task = this.shapeOf(this.ownerOf(id));
    const lane = y + EVENT;
    return [
      { x, y: y + EVENT / 2 },
      { x, y: lane },
      { x: toward.x < x ? task.x : task.x + task.width, y: lane },
    ];
  }
}

export const layoutOf = (scope: Scope): Layout => new Placer(scope).layout;
