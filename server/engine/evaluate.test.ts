import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cycleOf } from '../definitions/testing/rules';
import { DAY } from '../time';
import { DataFault, valueIn } from './evaluate';
import { NotationError, parseExpression } from './expression';

const event = {
  amount: '1500.50',
  tenth: 0.1,
  code: '00123',
  currency: 'EUR',
  urgent: true,
  'unit-price': '2',
  lines: [{ quantity: 2 }, { quantity: '3.5' }],
  day: '2027-03-01',
  index: 1,
};
const computed = (text) => valueIn(parseExpression(text), { event, cycle: { total: '1500.5' } });

test.each([
  ['event.tenth + 0.2 == 0.3', true],
  ['9007199254740993 - 9007199254740992', '1'],
  ['event.amount == cycle.total', true],
  ['event.amount > 999', true],
  ['event.code == "123"', false],
  ['event.currency in ["EUR", "USD"] and not(event.urgent)', false],
  ['event.index in [1, 2] or event.absent > 1', true],
  ['event.currency = "EUR" && event.urgent', true],
  ['1 + 2 * -3', '-5'],
  ['3 – 1 == 2 and event.currency == “EUR” and "–" != "-"', true],
  ['round(event.amount * 0.05, 2)', '75.03'],
  ['round(10, 2)', '10.00'],
  ['sum(event.lines.quantity, cycle.unset) * event["unit-price"]', '11'],
  ['max(event.lines.quantity) - min(event.lines.quantity)', '1.5'],
  ['count(event.lines) + event.lines[1].quantity', '5.5'],
  ['event.absent ?? 0 > 1', false],
  ['date(event.day) - date("2027-02-27")', '2'],
  ['has(event.constructor) or has(event.__proto__) or has(event.currency.length)', false],
])('%s is %j', (text, value) => expect(computed(text)).toBe(value));

test.each([
  ['event.absent > 1', 'event.absent is missing'],
  ['event.currency > 1', 'event.currency must be a number such as 1500.50, and is "EUR"'],
  ['1 / (event.index - 1)', 'is zero'],
  ['event.currency and true', 'must be true or false'],
])('%s names what the data lacks', (text, message) => expect(() => computed(text)).toThrow(message));

test.each([
  ['amount > 1', 'Unknown name "amount"'],
  ['evnt.amount > 1', 'Did you mean event?'],
  ['rond(event.amount)', 'Did you mean round?'],
  ['event.amount > 1,500', 'write numbers as 1500.50'],
  ['event.constructor.constructor("return 1")()', 'Unknown function'],
  ['event[event.key]', 'A field is written'],
  ['2 ** 99999999', 'no operator **'],
  ['1e999999999 + 1', 'digits'],
])('%s is refused', (text, message) => expect(() => computed(text)).toThrow(message));

test('any text is refused in words, or has a value', () => {
  const word = fc.constantFrom(
    ...'event.amount event.lines cycle.x ( ) [ ] , 1 . "a" sum round not - / < == in and ?? ! null'.split(' '),
  );
  const property = fc.property(fc.array(word, { maxLength: 7 }), (words) => {
    try {
      computed(words.join(' '));
    } catch (error) {
      return error instanceof NotationError || error instanceof DataFault;
    }
  });
  fc.assert(property, { seed: 24, numRuns: 3000 });
});

describe('a process in YAML alone', () => {
  const CLAIM = `
states: [NEW, REVIEW, PAYING, PAID, UNDOING, DROPPED]
remember:
  claim: { amount: event.amount, due: event.due }
  pay: { paid: "sum(cycle.paid, event.amount)" }
guards:
  large: event.amount > 1000
  settled: cycle.paid >= cycle.amount
commands:
  reserve: { channel: bank.reserve, data: { amount: cycle.amount * 1.1, currency: EUR } }
  release: { data: { amount: cycle.amount } }
  chase: { data: { left: cycle.amount - cycle.paid } }
facts: [pay]
transitions:
  NEW -> REVIEW: on claim if large
  NEW -> PAYING: on claim do reserve()
  REVIEW -> PAYING: on approve if event.by != "me" do reserve()
  PAYING -> PAID: automatic if settled
  (any) -> DROPPED: on cancel
timers:
  - PAYING timeout due or 30d -> chase()
compensation: { during: UNDOING, undo: { PAYING: release } }
`;

  test('branches on data, adds up payments exactly and emits its own command', () => {
    const cycle = cycleOf(CLAIM);
    expect(cycle.send('claim', { amount: '0.30' }).messages).toEqual([
      { type: 'bank.reserve', data: { state: 'PAYING', amount: '0.33', currency: 'EUR' } },
    ]);
    cycle.send('pay', { amount: 0.1 });
    expect(cycle.send('timeout', undefined, 30 * DAY).messages[0].data.left).toBe('0.2');
    expect(cycle.send('pay', { amount: 0.2 }).entered).toMatchObject([{ state: 'PAID' }]);
  });

  test('rejects an event that lacks what a guard needs, and takes no other way', () => {
    const cycle = cycleOf(CLAIM);
    expect(cycle.send('claim', { amuont: 5000 }).reason).toBe('For "claim", event.amount is missing');
    expect(cycle.send('claim', { amount: '5.000,00' }).reason).toContain('must be a number');
    expect(cycle.send('claim', { amount: 1, due: '31/01/2027' }).reason).toContain('event.due must be a date');
    expect(cycle.snapshot).toBeUndefined();
    cycle.send('claim', { amount: 5000 });
    expect(cycle.send('approve', { by: 'me' }).reason).toContain('only if event.by != "me"');
  });

  test("counts to a remembered date, and tells an operator when a timer's command lacks a value", () => {
    const cycle = cycleOf(CLAIM);
    cycle.send('claim', { amount: 1, due: '1970-01-03' });
    expect(cycle.dueAt).toBe(2 * DAY);
    cycle.runUntil(3 * DAY);
    expect(cycle.snapshot.escalations).toMatchObject([{ reason: 'command-failed', open: true }]);
  });

  test('undoes with its own command', () => {
    const cycle = cycleOf(CLAIM);
    cycle.send('claim', { amount: '7.00' });
    cycle.send('cancel', { reason: 'twice' });
    cycle.snapshot.compensations[0].by = 9;
    const { messages } = cycle.send('approve compensation', { compensation: 1, plan: 1, reason: 'yes' });
    expect(messages).toMatchObject([{ type: 'edi.command.release', data: { amount: '7.00', step: 1 } }]);
  });
});
