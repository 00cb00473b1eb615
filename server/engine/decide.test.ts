import { describe, expect, test } from 'vitest';
import { plainBehaviour } from '../processes/plain';
import { decide } from './decide';
import { emittedBy } from './messages';
import { parseDefinition } from './parse';

const DAY = 86_400_000;

const behaviour = {
  ...plainBehaviour,
  initialData: { damage: 0 },
  record: (data, event) => ({ status: 'applied', data: { damage: event.data?.damage ?? data.damage } }),
  guards: { damaged: { holds: ({ damage }) => damage > 0 }, ruined: { holds: ({ damage }) => damage > 90 } },
  tasks: ['bill'],
  concerns: ({ damage }) => (damage > 50 ? [{ reason: 'costly', detail: 'Over 50' }] : []),
};

const { definition } = parseDefinition(
  'loan',
  `
states: [Reserved, Lent, Returned, Shelved, CalledOff, Lost]
errors: [InRepair]
facts: [inspect]
transitions:
  Reserved -> Lent: on lend do emit(loans.started)
  Lent -> InRepair: on return if damaged do bill
  Lent -> Returned: on return unless damaged
  InRepair -> Returned: on repaired unless ruined
  Returned -> Shelved: automatic
  (any) -> CalledOff: on cancel
timers:
  Lent timeout 7d -> escalate(overdue)
  Lent timeout 14d -> escalate(overdue)
  Lent timeout 30d -> escalate(overdue)
  Lent timeout 60d -> Lost
`,
  behaviour,
);

/** Plays events, each `name` or `[name, day, data]`, and gives the last decision. */
function play(...events) {
  let decision;
  let snapshot;
  for (const event of events) {
    const [name, day = 0, data, test] = [event].flat();
    decision = decide(definition, snapshot, { name, at: day * DAY, data, test }, day * DAY);
    snapshot = decision.snapshot ?? snapshot;
  }
  return decision;
}

const channels = ({ effect }) => emittedBy(definition, effect).map(({ type }) => type);

describe('decide', () => {
  test('starts a cycle, emits each state entered and arms the first deadline', () => {
    const decision = play(['lend', 1]);
    expect(channels(decision)).toEqual(['edi.loan.reserved', 'edi.loan.lent', 'loans.started']);
    expect(decision).toMatchObject({ deadline: 8 * DAY, dueAt: 8 * DAY });
  });

  test('follows guards, actions and automatic transitions', () => {
    expect(channels(play('lend', 'return'))).toEqual(['edi.loan.returned', 'edi.loan.shelved']);
    expect(play('lend', ['return', 1, { damage: 5 }]).effect).toMatchObject({
      entered: [{ state: 'InRepair' }],
      tasks: [{ name: 'bill' }],
    });
  });

  test('rejects a skipped step, and keeps the snapshot', () => {
    const { effect, snapshot } = play('create', ['return', 1, { damage: 5 }]);
    expect(effect).toMatchObject({ status: 'rejected', entered: [] });
    expect(effect.reason).toBe('"return" is not allowed in Reserved, which takes "lend", "cancel"');
    expect(snapshot).toEqual(play('create').snapshot);
  });

  test('rejects a step whose guard does not hold', () => {
    expect(play('lend', ['return', 1, { damage: 95 }], 'repaired').effect.reason).toContain(
      'takes it unless its condition "ruined" holds',
    );
  });

  test('takes an any-state transition from a running state, and not from a final one', () => {
    expect(play('lend', 'cancel').snapshot.state).toBe('CalledOff');
    expect(play('lend', 'return', 'cancel').effect.status).toBe('rejected');
  });

  test('does not change the snapshot that it is given', () => {
    const { snapshot } = play('lend', ['timeout', 7]);
    const copy = structuredClone(snapshot);
    decide(definition, snapshot, { name: 'return', at: 0, data: { damage: 60 } }, 0);
    expect(snapshot).toStrictEqual(copy);
  });

  test('takes a second create for a duplicate', () => {
    expect(play('lend', 'create')).toMatchObject({ changed: false, status: 'duplicate' });
  });
});

describe('a deadline', () => {
  test('never fires early, twice, or once it is met', () => {
    expect(play('lend', ['timeout', 6.99]).status).toBe('ignored');
    expect(play('lend', ['timeout', 7], ['timeout', 8]).status).toBe('ignored');
    expect(play('lend', 'return', ['timeout', 7]).status).toBe('ignored');
  });

  test('raises only the highest overdue rung', () => {
    const decision = play('lend', ['timeout', 20]);
    expect(decision.snapshot.escalations).toMatchObject([{ reason: 'overdue', level: 2, open: true }]);
    expect(channels(decision)).toEqual(['edi.escalation.loan.overdue']);
    expect(decision.dueAt).toBe(30 * DAY);
  });

  test('has its escalation closed by the awaited event', () => {
    expect(play('lend', ['timeout', 7], ['return', 8]).snapshot.escalations).toMatchObject([{ open: false }]);
  });

  test('can move the cycle, as of its own instant', () => {
    expect(play('lend', ['timeout', 99]).snapshot).toMatchObject({ state: 'Lost', since: 60 * DAY });
  });

  test('is shown but never armed on a test cycle', () => {
    expect(play(['lend', 0, { damage: 60 }, true])).toMatchObject({
      deadline: 7 * DAY,
      dueAt: null,
      snapshot: { escalations: [] },
    });
  });
});

describe('a concern', () => {
  const damage = (amount) => ['inspect', 1, { damage: amount }];
  const resolve = ['resolve', 1, { reason: 'costly', note: 'Seen' }];
  const open = ({ snapshot }) => snapshot.escalations.map((escalation) => escalation.open);

  test('escalates once, and closes when it is over', () => {
    expect(open(play('lend', damage(60), damage(70)))).toEqual([true]);
    expect(open(play('lend', damage(60), damage(0)))).toEqual([false]);
  });

  test('that a person closed stays closed until it comes back', () => {
    expect(open(play('lend', damage(60), resolve, damage(70)))).toEqual([false]);
    expect(open(play('lend', damage(60), resolve, damage(0), damage(70)))).toEqual([false, true]);
    expect(play('lend', damage(60), resolve, resolve).status).toBe('ignored');
  });
});
