import type { Box, Diagram, Point } from '@/server/diagram';

const RADIUS = 6;
const HEAD = 6;
const PADDING = 10;

function toward(from: Point, to: Point, most: number): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const share = Math.min(most, length / 2) / length;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A line with rounded corners and its arrowhead, as SVG paths. */
export function arrowAlong(points: Point[]): { line: string; head: string } {
  let head = '';
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${at(point)}`;
    if (after) return `L${at(toward(point, before, RADIUS))}Q${at(point)} ${at(toward(point, after, RADIUS))}`;
    const base = toward(point, before, HEAD);
    const [dx, dy] = [(base.y - point.y) * 0.6, (base.x - point.x) * 0.6];
    head = `M${at(point)}L${at({ x: base.x + dx, y: base.y + dy })}L${at({ x: base.x - dx, y: base.y - dy })}Z`;
    return `L${at(base)}`;
  });
  return { line: steps.join(''), head };
}

/** For a narrow screen: the main line runs down, and the boxes still lie flat. */
export function upright({ width, height, states, edges }: Diagram): Diagram {
  const [wide, tall] = [124 / (states[0]?.height ?? 1), 0.56];
  const turn = ({ x, y }: Point) => ({ x: y * wide, y: x * tall });
  return {
    width: height * wide,
    height: width * tall,
    states: states.map((state) => ({
      ...state,
      ...turn(state),
      width: state.height * wide,
      height: state.width * tall,
    })),
    edges: edges.map((edge) => ({ ...edge, points: edge.points.map(turn) })),
  };
}

/** The least frame around what is drawn. */
export function frameOf({ states, edges }: Diagram): Box {
  const points = [
    ...states.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
    ...edges.flatMap((edge) => edge.points),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING];
  return { x, y, width: Math.max(...xs) + PADDING - x, height: Math.max(...ys) + PADDING - y };
}
