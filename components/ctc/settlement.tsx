'use client';

import type { CtcDetails } from '@/server/processes/ctc-invoice/figures';
import { useFormat, useWords } from '../language';
import { Facts, Section } from '../ui/layout';
import { ctcWords } from './words';

const PARTS = { paid: 'bg-done', discount: 'bg-running', credited: 'bg-muted', writtenOff: 'bg-error' } as const;

interface Props {
  money: NonNullable<CtcDetails['money']>;
  dueDate: string | null;
  currency: string | null;
}

/** Each way in which the total was settled has its own figure and its own colour. */
export function Settlement({ money, dueDate, currency }: Props) {
  const [t, format] = [useWords(ctcWords), useFormat()];
  const { total, balance, announced, paid } = money;
  const shown = (amount: string | null) => amount && format.money(amount, currency);
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter(
    (part) => part === 'paid' || Number(money[part]) > 0,
  );
  const figures = parts.map((part) => [
    t(part),
    <span key={part} className="flex items-center gap-1.5">
      <span className={`size-2 shrink-0 rounded-full ${PARTS[part]}`} />
      {shown(money[part])}
    </span>,
  ]);
  return (
    <Section title={t('settlement')} aside={dueDate && t('due', { day: format.day(dueDate) })}>
      <Facts
        facts={{
          [t('total')]: shown(total),
          ...Object.fromEntries(figures),
          [t('announced')]: Number(announced) > Number(paid) && shown(announced),
          [t('balance')]: balance && <span className="font-semibold">{shown(balance)}</span>,
        }}
      />
      {Number(total) > 0 && (
        <div aria-hidden className="mx-4 mb-4 flex h-1.5 gap-px overflow-hidden rounded-full bg-sunken">
          {parts.map((part) => (
            <div
              key={part}
              className={PARTS[part]}
              style={{ width: `${(100 * Number(money[part])) / Number(total)}%` }}
            />
          ))}
        </div>
      )}
    </Section>
  );
}
