import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDefinition } from '../engine/parse';
import { builtInProcesses } from '../processes';
import { plainBehaviour } from '../processes/plain';
import { diagramOf } from '.';

const builtIn = new Map(
  builtInProcesses.map(({ name, file, behaviour }) => [
    name,
    parseDefinition(name, readFileSync(file, 'utf8'), behaviour).definition,
  ]),
);
const mainLine = ({ states }) => states.filter(({ main }) => main).map(({ name }) => name);

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const touches = (box, { x, y }) => overlap(box, { x: x - 1, y: y - 1, width: 2, height: 2 });

function expectSound({ width, height, states, edges }) {
  for (const state of states) expect(states.filter((other) => overlap(state, other))).toEqual([state]);
  for (const { from, to, points } of edges) {
    const ends = [points[0], points.at(-1)].map((point) => states.find((state) => touches(state, point))?.name);
    expect(ends).toEqual([from, to]);
    for (const [index, b] of points.slice(1).entries()) {
      const a = points[index];
      const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
      const line = { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
      expect(line.width * line.height).toBe(0);
      expect(states.filter((state) => overlap(state, line))).toEqual([]);
      expect(x >= 0 && y >= 0 && x + line.width <= width && y + line.height <= height).toBe(true);
    }
  }
}

test.each([...builtIn.keys()])('%s is drawn whole, with no box or edge over a box', (name) => {
  const diagram = diagramOf(builtIn.get(name));
  expect(diagram.states.map((state) => state.name).sort()).toEqual([...builtIn.get(name).states.keys()].sort());
  expectSound(diagram);
});

test('an invoice’s happy path is one straight line that fits the page, with each error under its step', () => {
  const diagram = diagramOf(builtIn.get('inbound-invoice'));
  const box = (name) => diagram.states.find((state) => state.name === name);
  expect(mainLine(diagram).join(' ')).toBe(
    'Received SyntacticallyValid SemanticallyValid BusinessValid Enriched Routed AckedByERP Processed Archived',
  );
  expect(new Set(mainLine(diagram).map((name) => box(name).y)).size).toBe(1);
  expect(box('RoutingFailed').x).toBe(box('Enriched').x);
  expect(diagram.width).toBeLessThan(1150);
});

test('a cancellation is drawn only from the state where it happened', () => {
  const order = builtIn.get('purchase-order');
  const waysIn = (diagram) => diagram.edges.filter(({ to }) => to === 'CANCELLING').map(({ from }) => from);
  expect(waysIn(diagramOf(order))).toEqual([]);
  expect(diagramOf(order).states.find(({ name }) => name === 'CANCELLING').fromAny).toEqual(['cancel']);
  const cancelled = diagramOf(order, [{ from: 'SHIPPED', to: 'CANCELLING' }]);
  expect(waysIn(cancelled)).toEqual(['SHIPPED']);
  expect(mainLine(cancelled)).toEqual(['INITIATED', 'SENT', 'CONFIRMED', 'SHIPPED', 'INVOICED', 'PAID', 'CLOSED']);
});

test('any definition is drawn soundly, with its branches, loops and ways back', () => {
  const pair = fc.tuple(fc.nat(30), fc.nat(30));
  fc.assert(
    fc.property(
      fc.array(fc.nat(30), { minLength: 1, maxLength: 12 }),
      fc.array(pair, { maxLength: 12 }),
      (tree, more) => {
        const count = tree.length + 1;
        const ways = [...tree.map((parent, index) => [parent % (index + 1), index + 1]), [count - 1, 'END']];
        const distinct = new Set(
          [...ways, ...more.map(([a, b]) => [a % count, b % count])].map(([a, b]) => `S${a} -> S${b}`),
        );
        const source = [
          `states: [${Array.from({ length: count }, (_, index) => `S${index}`)}, SEND]`,
          'transitions:',
          ...[...distinct].map((way, index) => `  ${way}: on step ${index}`),
          '  (any) -> SEND: on give up',
        ].join('\n');
        const diagram = diagramOf(parseDefinition('random', source, plainBehaviour).definition);
        expect(diagram.edges).toHaveLength(distinct.size);
        expectSound(diagram);
      },
    ),
    { seed: 12, numRuns: 60 },
  );
});
