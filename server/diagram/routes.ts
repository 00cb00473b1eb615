// Edges keep to the channels between rows and the gutters between columns, so none can cross a box.
// Channel n is the one above row n.
import type { Cell } from './graph';
import type { Point } from './types';

interface Grid {
  width: number;
  height: number;
  gutter: number;
}

interface Link {
  from: Cell;
  to: Cell;
}

/** A stretch along a channel. Those that end at one box share a lane, like tracks that merge. */
interface Stretch {
  channel: number;
  bundle: string;
  left: number;
  right: number;
}

type Corner = { x: number } & ({ row: number; down: number } | { stretch: Stretch });

export const MARGIN = 12;
const PORT = 13;
const LANE = 8;
const LEAST_CHANNEL = 40;

export const leftOf = (column: number, { width, gutter }: Grid) => MARGIN + column * (width + gutter);

function plan(links: Link[], grid: Grid): Corner[][] {
  const { width, height, gutter } = grid;
  const ports = new Map<string, string[]>();
  /** The next free place on one side of a box's top or bottom, counted from the middle. */
  function port({ column, row }: Cell, channel: number, toward: number, user: string): number {
    const key = `${column} ${row} ${channel} ${toward}`;
    const users = [...new Set([...(ports.get(key) ?? []), user])];
    ports.set(key, users);
    // The first place to the right is kept for the edge that goes straight back up.
    const place = users.indexOf(user) + (toward > 0 ? 2 : 1.5);
    return leftOf(column, grid) + width / 2 + toward * Math.min(place * PORT, width / 2 - 8);
  }
  const border = (x: number, { row }: Cell, channel: number) => ({ x, row, down: channel > row ? height : 0 });

  return links.map(({ from, to }, index) => {
    const [across, down] = [to.column - from.column, to.row - from.row];
    if (down === 0 && across === 1) {
      const x = leftOf(to.column, grid);
      return [x - gutter, x].map((each) => ({ x: each, row: to.row, down: height / 2 }));
    }
    const alongRow = from.row === 0 ? 0 : from.row + 1;
    const out = down === 0 ? alongRow : from.row + Number(down > 0);
    const into = down === 0 ? alongRow : to.row + Number(down < 0);
    if (across === 0 && Math.abs(down) === 1) {
      const x = leftOf(to.column, grid) + width / 2 + (down < 0 ? PORT : 0);
      return [border(x, from, out), border(x, to, into)];
    }
    const toward = Math.sign(across) || 1;
    const start = port(from, out, toward, `${index}`);
    const end = port(to, into, across === 0 && down !== 0 ? 1 : -toward, 'arrivals');
    const along = (channel: number, a: number, b: number, bundle: string) => {
      const stretch = { channel, bundle, left: Math.min(a, b), right: Math.max(a, b) };
      return [a, b].map((x) => ({ x, stretch }));
    };
    const target = `${to.column} ${to.row} ${end}`;
    const turn = leftOf(to.column + Number(across <= 0), grid) - gutter / 2 + ((to.row % 3) - 1) * 5;
    const middle =
      out === into
        ? along(out, start, end, target)
        : [...along(out, start, turn, `${target} ${turn}`), ...along(into, turn, end, target)];
    return [border(start, from, out), ...middle, border(end, to, into)];
  });
}

/** Gives each bundle the first lane that is free along its length, short ones first. */
function pack(stretches: Stretch[]): { lanes: Map<string, number>; count: number } {
  const bundles = new Map<string, Stretch>();
  for (const each of stretches) {
    const { left, right } = bundles.get(each.bundle) ?? each;
    bundles.set(each.bundle, { ...each, left: Math.min(left, each.left), right: Math.max(right, each.right) });
  }
  const lanes = new Map<string, number>();
  const occupants: Stretch[][] = [];
  for (const each of [...bundles.values()].sort((a, b) => a.right - a.left - (b.right - b.left))) {
    const free = occupants.findIndex((lane) =>
      lane.every(({ left, right }) => right + LANE < each.left || left - LANE > each.right),
    );
    const lane = free < 0 ? occupants.length : free;
    occupants[lane] = [...(occupants[lane] ?? []), each];
    lanes.set(each.bundle, lane);
  }
  return { lanes, count: occupants.length };
}

/** Each link's waypoints, and the top of each row, which depends on the lanes above it. */
export function route(links: Link[], rows: number, grid: Grid) {
  const plans = plan(links, grid);
  const stretches = plans.flat().flatMap((corner) => ('stretch' in corner ? corner.stretch : []));
  const tops: number[] = [];
  const heights = new Map<Stretch, number>();
  let y = 0;
  for (let channel = 0; channel <= rows; channel++) {
    const its = stretches.filter((stretch) => stretch.channel === channel);
    const { lanes, count } = pack(its);
    const outer = channel === 0 || channel === rows;
    const depth = Math.max(outer ? MARGIN : LEAST_CHANNEL, count && (count - 1) * LANE + 32);
    for (const stretch of its) {
      const fromMiddle = ((lanes.get(stretch.bundle) ?? 0) - (count - 1) / 2) * LANE;
      heights.set(stretch, y + depth / 2 + (channel === 0 ? -fromMiddle : fromMiddle));
    }
    tops.push(y + depth);
    y += depth + grid.height;
  }
  const pointOf = (corner: Corner): Point => ({
    x: corner.x,
    y: 'stretch' in corner ? (heights.get(corner.stretch) ?? 0) : (tops[corner.row] ?? 0) + corner.down,
  });
  return { tops, height: y - grid.height, routes: plans.map((corners) => corners.map(pointOf)) };
}
