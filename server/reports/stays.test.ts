import { expect, test } from 'vitest';
import { decide } from '../engine/decide';
import { parseDefinition } from '../engine/parse';
import { MIGRATE, POSTPONE } from '../engine/reserved';
import type { Snapshot } from '../engine/types';
import { plainBehaviour } from '../processes/plain';
import { DAY_MS } from './periods';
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

/** The stay after the first, from events given as a version, a name, a day and data. */
function waitOf(events) {
  let snapshot: Snapshot;
  const entries = events.map(([definition, name, day, data]) => {
    const at = day * DAY_MS;
    const decision = decide(definition, snapshot, { name, at, data }, at);
    snapshot = decision.snapshot;
    return { definition, event: name, at, recordedAt: at, effect: decision.effect, payload: JSON.stringify({ data }) };
  });
  const { state, from, to, deadline, endedBy } = staysOf(entries)[1];
  return [state, from / DAY_MS, to / DAY_MS, deadline / DAY_MS, endedBy];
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
      [only, POSTPONE, 10.5, { until: 20 * DAY_MS }],
      [only, 'finish', 14],
    ]),
  ).toEqual(['SENT', 10, 14, 20, 'step']);
});
