// The figures that a service may put in an event's data. All else in it is free.
import { z } from 'zod';
import type { Decimal } from '../../documents/model';
import { asDecimal, decimalUpTo, faultOf } from '../reported';
import type { Entry, EntryLine, FactKind } from './ledger';

const MOST_LINES = 100_000;

const code = z.union([z.string().max(200), z.number()], 'must be text of at most 200 characters');
const decimal = decimalUpTo(20, 20);

const line = z
  .object({
    line: code.nullish(),
    item: code.nullish(),
    sku: code.nullish(),
    quantity: decimal.nullish(),
    qty: decimal.nullish(),
    unit: code.nullish(),
    price: decimal.nullish(),
  })
  .refine(({ quantity, qty }) => (quantity ?? qty) != null, 'needs a quantity');

const report = z.compile(
  z.object({
    number: code.nullish(),
    lines: z.array(line).max(MOST_LINES).nullish(),
    currency: code.nullish(),
    answer: z.enum(['accepted', 'changed', 'rejected', 'pending']).nullish(),
    total: decimal.nullish(),
    dueDate: z.iso.date().nullish(),
    invoice: code.nullish(),
    paid: decimal.nullish(),
    discount: decimal.nullish(),
    deducted: decimal.nullish(),
  }),
);

type Given = string | number | null | undefined;

const textOf = (value: Given): string | undefined => value?.toString();
const decimalOf = (value: Given): Decimal | undefined => (value == null ? undefined : asDecimal(value));

function lineOf(given: z.infer<typeof line>, priced: boolean): EntryLine {
  const item = textOf(given.item ?? given.sku);
  return {
    orderLine: textOf(given.line),
    items: item === undefined ? [] : [item],
    quantity: decimalOf(given.quantity ?? given.qty),
    unit: textOf(given.unit)?.toUpperCase(),
    price: priced ? decimalOf(given.price) : undefined,
  };
}

const isScalar = (value: unknown) => typeof value === 'string' || typeof value === 'number';

/** Leaves out the members that only share a figure's name. A figure that is badly written stays, to be refused. */
function figuresIn(data: object): object {
  const { lines, dueDate, answer, ...rest } = data as Record<string, unknown>;
  const counted = Array.isArray(lines) && lines.some((each) => isScalar(each?.quantity ?? each?.qty));
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([, value]) => isScalar(value))),
    lines: counted ? lines : undefined,
    answer: typeof answer === 'string' ? answer.toLowerCase() : undefined,
    dueDate: typeof dueDate === 'string' ? dueDate.split('T')[0] : undefined,
  };
}

/** The entry keeps only what the ledger reads of its kind, since the snapshot is rewritten at every event. */
export function reportedEntry(kind: FactKind, at: number, data: unknown): Entry | { fault: string } {
  const entry: Entry = { kind, at };
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return entry;
  let parsed = report.safeParse(data);
  if (!parsed.success) parsed = report.safeParse(figuresIn(data));
  if (!parsed.success) return faultOf(parsed.error);
  const { number, lines, currency, answer, total, dueDate, invoice, paid, discount, deducted } = parsed.data;
  if (number != null) entry.number = textOf(number);
  if (lines?.length && kind !== 'payment') entry.lines = lines.map((given) => lineOf(given, kind !== 'shipment'));
  if (currency != null) entry.currency = textOf(currency)?.toUpperCase();
  if (answer) entry.answer = answer;
  if (total != null) entry.amount = decimalOf(total);
  if (dueDate) entry.dueDate = dueDate;
  if (invoice != null) entry.invoice = textOf(invoice);
  if (paid != null) entry.paid = decimalOf(paid);
  if (discount != null) entry.discount = decimalOf(discount);
  if (deducted) entry.deductions = [{ amount: decimalOf(deducted) ?? '0' }];
  return entry;
}
