import type { Definition } from '../engine/types';
import { cellsOf, mainLineOf, waysOf } from './graph';
import { leftOf, MARGIN, route } from './routes';
import type { Diagram, DiagramEdge, Move } from './types';

export type * from './types';

/** The width of a console page, over which a short main line spreads. */
const PAGE = 1080;
const LINE_LENGTH = 13;

/** Breaks between words, which `AckedByERP` and `ON_HOLD` have too. */
function linesOf(name: string): string[] {
  const words = name
    .split(/(?<=\p{Ll})(?=\p{Lu})|(?<=[\s_-])/u)
    .flatMap((word) => word.match(new RegExp(`.{1,${LINE_LENGTH + 1}}`, 'gu')) ?? []);
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length <= LINE_LENGTH) lines[lines.length - 1] = last + word;
    else lines.push(word);
  }
  return lines;
}

/** An estimate at the diagram's type size, since the server has no fonts to measure. */
const widthOf = (line: string) => line.length * 6.2 + line.replace(/\P{Lu}/gu, '').length * 2.6;

/** Lays a definition out on a grid: the main line along the first row, and every other state below it. */
export function diagramOf(definition: Definition, taken: Move[] = []): Diagram {
  const ways = waysOf(definition, taken);
  const main = mainLineOf(definition, ways.own);
  const cells = cellsOf(definition, main, ways.own);
  const cellOf = (name: string) => cells.get(name) ?? { column: 0, row: 0 };
  const columns = Math.max(...[...cells.values()].map(({ column }) => column)) + 1;
  const rows = Math.max(...[...cells.values()].map(({ row }) => row)) + 1;

  const names = [...cells.keys()].map(linesOf);
  const width = 2 * Math.ceil(Math.max(96, ...names.flat().map((line) => widthOf(line) + 16)) / 2);
  const height = 32 + 14 * Math.max(...names.map(({ length }) => length));
  const gutter = 2 * Math.round(Math.min(Math.max((PAGE - 2 * MARGIN - columns * width) / (columns - 1), 24), 64) / 2);
  const grid = { width, height, gutter };
  const links = ways.all.map(({ from, to }) => ({ from: cellOf(from), to: cellOf(to) }));
  const routed = route(links, rows, grid);

  function kindOf({ from, to }: Move): DiagramEdge['kind'] {
    if (cellOf(to).row > 0) return 'branch';
    return cellOf(from).row === 0 && cellOf(to).column === cellOf(from).column + 1 ? 'main' : 'return';
  }

  return {
    width: leftOf(columns, grid) - gutter / 2 + MARGIN,
    height: routed.height,
    states: [...cells].map(([name, { column, row }]) => {
      const state = definition.states.get(name);
      return {
        name,
        lines: linesOf(name),
        x: leftOf(column, grid),
        y: routed.tops[row] ?? 0,
        width,
        height,
        main: row === 0,
        initial: state === definition.initial,
        error: state?.error ?? false,
        final: state?.final ?? false,
        fromAny: [...(ways.fromAny.get(name) ?? [])],
      };
    }),
    edges: ways.all.map((way, index) => ({ ...way, kind: kindOf(way), points: routed.routes[index] ?? [] })),
  };
}
