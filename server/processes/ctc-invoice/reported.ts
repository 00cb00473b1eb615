// The data of the events that a service or an operator sends.
import { z } from 'zod';
import type { StatusAmounts, StatusMeaning } from '../../documents/model';
import { CDAR_STATUSES, PARTLY_PAID, PEPPOL_STATUSES } from '../../documents/status/codes';
import { asDecimal, day, decimalUpTo, given } from '../reported';
import type { Status } from './invoice';

const MISNAMED = 'may be meant as the amount. Give data.amount: without it, the event stands for the whole';
const asText = z.union([z.string().trim(), z.number().transform(String)], 'must be text');
const decimal = decimalUpTo(20, 20).transform(asDecimal);
const positive = decimal.refine((text) => Number(text) > 0, 'must be more than zero');
const text = (longest: number) => given(asText.transform((value) => value.slice(0, longest)));
const currency = given(z.string().trim().toUpperCase().length(3, 'must be a code such as EUR'));

const meaningOf = (code: string) => CDAR_STATUSES.get(code)?.meaning ?? PEPPOL_STATUSES.get(code);
const CODE = 'must be a CDAR status from 200 to 213, or one of AB, IP, UQ, CA, RE, AP, PD';

/** What the `amount` of a status is. */
const AMOUNTS: Partial<Record<StatusMeaning, keyof StatusAmounts>> = {
  'partly-approved': 'approved',
  'payment-sent': 'paid',
  collected: 'collected',
};

const FIGURE = /^\P{L}?-?\d[\d\s.,']*(\p{Sc}|[A-Z]{3})?$/u;
const isFigure = (value: unknown) => FIGURE.test(asText.safeParse(value).data ?? '');

/** No amount means the whole, so a figure under another name must not pass for none. */
const withAmount = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z
    .looseObject({})
    .superRefine((data, context) => {
      if (['amount', 'collected'].some((name) => name in shape && data[name] != null)) return;
      const stray = Object.keys(data).find(
        (name) => !(name in shape) && name !== 'reason' && [data[name]].flat().some(isFigure),
      );
      if (stray) context.addIssue({ code: 'custom', path: [stray], message: MISNAMED });
    })
    .transform((data): unknown => data)
    .pipe(z.object(shape));

export const REPORTS = {
  invoice: z.object({
    total: given(decimal),
    currency,
    date: day,
    dueDate: day,
    nature: given(z.enum(['invoice', 'credit-note'])),
    mandate: given(z.enum(['cdar', 'peppol', 'none'])),
  }),
  status: z
    .object({
      code: z.coerce.string().trim().toUpperCase().refine(meaningOf, CODE),
      reason: text(500),
      reasonCode: text(50),
      amount: given(decimal),
      currency,
    })
    .transform(({ code, reason, reasonCode, amount, currency }): Omit<Status, 'at'> => {
      const meaning = code === 'PD' && reasonCode === PARTLY_PAID ? 'partly-paid' : (meaningOf(code) ?? 'other');
      const figure = AMOUNTS[meaning];
      const reasons = (reason ?? reasonCode) ? [{ code: reasonCode, text: reason }] : [];
      return {
        code,
        meaning,
        reasons,
        actions: [],
        amounts: figure && amount ? { [figure]: amount } : undefined,
        currency,
      };
    }),
  payment: withAmount({ amount: given(decimal), collected: given(decimal) }),
  credit: z.object({ amount: positive, number: text(200) }),
  writeOff: withAmount({ amount: given(positive) }),
  reason: z.object({ reason: text(500) }),
};
