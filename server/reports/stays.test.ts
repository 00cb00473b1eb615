import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decide } from '../engine/decide';
import { parseDefinition } from '../engine/parse';
import { MIGRATE, POSTPONE } from '../engine/reserved';
import type { Snapshot } from '../engine/types';
import { ctcInvoice } from '../processes/ctc-invoice';
import { plainBehaviour } from '../processes/plain';
import { vmi } from '../processes/vmi';
import { DAY } from '../time';
import { staysOf } from './stays';

const version = (waiting, days) =>
  parseDefinition(
    'ticket',
    `states: [OPEN, ${waiting}, DONE]
transitions:
  OPEN -> ${waiting}: on send
  ${waiting} -> DONE: on finish
timers:
  - ${waiting} timeout ${days}d -> escalate(slow)
`,
    plainBehaviour,
  ).definition;

/** From events given as a version, a name, a day and data. */
function staysAfter(events) {
  let snapshot: Snapshot;
  const entries = events.map(([definition, name, day, data]) => {
    const at = day * DAY;
    const decision = decide(definition, snapshot, { name, at, data }, at);
    snapshot = decision.snapshot;
    return { definition, event: name, at, recordedAt: at, effect: decision.effect, payload: JSON.stringify({ data }) };
  });
  return staysOf(entries);
}

/** The stay after the first. */
function waitOf(events) {
  const { state, from, to, deadline, endedBy } = staysAfter(events)[1];
  return [state, from / DAY, to / DAY, deadline / DAY, endedBy];
}

test('a move to another version renames a stay without ending it, and brings its own deadline', () => {
  const [first, second] = [version('SENT', 1), version('WAITING', 5)];
  const move = { from: 1, to: 2, states: { SENT: 'WAITING' } };
  expect(
    waitOf([
      [first, 'send', 10],
      [second, MIGRATE, 12, move],
      [second, 'finish', 14],
    ]),
  ).toEqual(['WAITING', 10, 14, 15, 'step']);
});

test('a step is judged by its postponed deadline', () => {
  const only = version('SENT', 1);
  expect(
    waitOf([
      [only, 'send', 10],
      [only, POSTPONE, 10.5, { until: 20 * DAY }],
      [only, 'finish', 14],
    ]),
  ).toEqual(['SENT', 10, 14, 20, 'step']);
});

/** One event a day. */
function staysIn({ name, file, behaviour }, events) {
  const { definition } = parseDefinition(name, readFileSync(file, 'utf8'), behaviour);
  return staysAfter(events.map(([event, data], day) => [definition, event, day + 1, data]));
}

/** The states after the first whose awaited step was taken. */
const metIn = (process, ...events) =>
  staysIn(process, events)
    .slice(1)
    .flatMap(({ state, endedBy }) => (endedBy === 'step' ? state : []));

test.each([
  ['an approval', ['receive status', { code: 205 }], []],
  ['a dispute', ['receive status', { code: 207 }], []],
  ['an instalment', ['payment', { amount: 40 }], []],
  ['the whole', ['receive status', { code: 212, amount: 100 }], ['ACCEPTED']],
])('an invoice is paid on time only once it is paid: %s', (_, event, met) => {
  const before = [
    ['send invoice', { total: 100 }],
    ['receive status', { code: 200 }],
  ];
  expect(metIn(ctcInvoice, ...before, event)).toEqual(met);
});

test('a stock report that finds an item low was on time, and one that is missing was not', () => {
  const report = (onHand) => ['receive INVRPT', { onHand, minimum: 10, maximum: 90 }];
  expect(metIn(vmi, report(50), report(5))).toContain('STOCKED');
  const missing = [report(50), ['overdue', { reason: 'no-report', speaks: true }]];
  expect(metIn(vmi, ...missing)).toEqual([]);
  expect(staysIn(vmi, missing).at(-1).state).toBe('UNREPORTED');
});
