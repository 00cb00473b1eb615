import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chasing, cycleOf, defined } from '../definitions/testing/rules';
import { DAY } from '../time';
import { migrationOf } from './migration';

/** All that is raised for a cycle that waits from day 0, and moves to other timers on `day`. */
function raised(before: string[], after: string[], day = 9) {
  const cycle = cycleOf(chasing(before));
  cycle.send('ask');
  cycle.runUntil(day * DAY);
  const to = defined(chasing(after, 'PENDING'));
  const data = migrationOf(cycle.definition, to, cycle.snapshot, { from: 1, to: 2, states: { WAITING: 'PENDING' } });
  cycle.definition = to;
  cycle.send('migrate version', data, day * DAY);
  cycle.runUntil(80 * DAY, day * DAY);
  return cycle.snapshot.escalations.map(({ audience, at }) => `${audience} ${at / DAY}`);
}

const remind = (day, reason = 'late') => `${day}d -> remind(${reason})`;
const escalate = (day) => `${day}d -> escalate(late)`;

test.each([
  ['an earlier escalation', [remind(7), escalate(12)], ['partner 7', 'operator 12']],
  ['no reminder any more', [escalate(12)], ['partner 7', 'operator 12']],
  ['a later reminder', [remind(10), escalate(12)], ['partner 7', 'operator 12']],
  ['a reminder added before it', [remind(3), remind(7), escalate(12)], ['partner 7', 'operator 12']],
  ['another reason', [remind(7, 'silent'), escalate(12)], ['partner 7', 'operator 12']],
  ['a second reminder', [remind(7), remind(11)], ['partner 7', 'partner 11']],
  ['an escalation that is already due', [remind(7), escalate(8)], ['partner 7', 'operator 9']],
])('the reminder of day 7 is not sent again by a version with %s', (_, after, expected) => {
  expect(raised([remind(7), escalate(14)], after)).toEqual(expected);
});

test('a reminder that one version drops and the next brings back is not sent again', () => {
  const original = [remind(7), escalate(14)];
  const cycle = cycleOf(chasing(original));
  cycle.send('ask');
  for (const [index, timers] of [[escalate(14)], [escalate(15)], original].entries()) {
    const [to, at] = [defined(chasing(timers)), (9 + index) * DAY];
    cycle.runUntil(at);
    const data = migrationOf(cycle.definition, to, cycle.snapshot, { from: index + 1, to: index + 2 });
    cycle.definition = to;
    cycle.send('migrate version', JSON.parse(JSON.stringify(data)), at);
  }
  cycle.runUntil(80 * DAY, 11 * DAY);
  expect(cycle.snapshot.escalations.map(({ audience, at }) => `${audience} ${at / DAY}`)).toEqual([
    'partner 7',
    'operator 14',
  ]);
});

test('a migration to the same timers changes nothing, and one that retimes them raises none twice', () => {
  const days = fc.uniqueArray(fc.integer({ min: 1, max: 40 }), { minLength: 3, maxLength: 3 });
  const ladder = days
    .map((each) => each.sort((a, b) => a - b))
    .map(([a, b, c]) => [remind(a), escalate(b), `${c}d -> ticket(late)`]);
  const property = fc.property(ladder, ladder, fc.integer({ min: 0, max: 45 }), (before, after, day) => {
    expect(raised(before, before, day)).toEqual(raised(before, before, 0));
    const audiences = raised(before, after, day).map((each) => each.split(' ')[0]);
    expect(audiences).toEqual([...new Set(audiences)]);
    expect(audiences).toContain('ticket');
  });
  fc.assert(property, { seed: 24, numRuns: 60 });
});
