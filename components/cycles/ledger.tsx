import Big from 'big.js';
import type { LineFigures, Totals } from '@/server/processes/types';
import { formatDecimal, formatMoney, sentenceCase } from '../format';
import { Badge } from '../ui/badge';
import { Clipped } from '../ui/cells';
import { Facts, Section } from '../ui/layout';
import { type Column, Table } from '../ui/table';

type Stage = 'confirmed' | 'shipped' | 'received' | 'invoiced';

/** A line is measured against the latest earlier stage that has begun. */
function stageColumn(lines: LineFigures[], stage: Stage, earlier: Stage[]): Column<LineFigures> {
  const begun = (name: Stage) => lines.some((line) => !Big(line[name]).eq(0));
  const basis = earlier.find(begun) ?? 'ordered';
  const comparable = begun(stage);
  return {
    title: sentenceCase(stage),
    figure: true,
    cell(line) {
      if (!comparable) return <span className="text-muted">0</span>;
      const difference = Big(line[stage]).minus(line[basis]);
      return (
        <>
          {!difference.eq(0) && (
            <span className="mr-2">
              <Badge tone="late">
                {formatDecimal(difference.abs().toFixed())} {difference.gt(0) ? 'over' : 'under'} {basis}
              </Badge>
            </span>
          )}
          {formatDecimal(line[stage])}
        </>
      );
    },
  };
}

function columnsOf(lines: LineFigures[]): Column<LineFigures>[] {
  const anyReceived = lines.some(({ received }) => !Big(received).eq(0));
  return [
    { title: 'Line', cell: ({ line }) => <Clipped text={line} /> },
    { title: 'Item', cell: ({ item }) => <Clipped text={item} className="reference" /> },
    { title: 'Description', prose: true, cell: ({ description }) => description },
    { title: 'Unit', cell: ({ unit }) => unit },
    { title: 'Price', figure: true, cell: ({ price }) => price && formatMoney(price) },
    { title: 'Ordered', figure: true, cell: ({ ordered }) => formatDecimal(ordered) },
    stageColumn(lines, 'confirmed', []),
    stageColumn(lines, 'shipped', ['confirmed']),
    ...(anyReceived ? [stageColumn(lines, 'received', ['shipped', 'confirmed'])] : []),
    stageColumn(lines, 'invoiced', ['shipped', 'confirmed']),
  ];
}

function totalFacts({ currency, ordered, invoiced, credited, paid, discount, deducted, balance }: Totals) {
  const unlessZero = (amount: string) => !Big(amount).eq(0) && formatMoney(amount, currency);
  return {
    'Ordered, before tax': ordered && formatMoney(ordered, currency),
    'Invoiced, with any tax': formatMoney(invoiced, currency),
    Credited: unlessZero(credited),
    Paid: formatMoney(paid, currency),
    Discount: unlessZero(discount),
    Deducted: unlessZero(deducted),
    Balance: <strong className="font-semibold">{formatMoney(balance, currency)}</strong>,
  };
}

export function Remarks({ remarks }: { remarks: string[] }) {
  return (
    remarks.length > 0 && (
      <ul aria-label="Remarks" className="grid gap-1 px-4 py-3 text-muted wrap-anywhere">
        {[...new Set(remarks)].map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
    )
  );
}

export function Ledger({ lines, totals, remarks }: { lines: LineFigures[]; totals: Totals; remarks: string[] }) {
  // An order known only from events has no figures, and zeros would pass for some.
  if (lines.length + remarks.length === 0 && Big(totals.invoiced).eq(0) && Big(totals.paid).eq(0)) return null;
  return (
    <Section title="Ledger">
      <div className="divide-y">
        {lines.length > 0 && <Table label="Lines" columns={columnsOf(lines)} rows={lines} rowKey={(_, at) => at} />}
        <Facts facts={totalFacts(totals)} />
        <Remarks remarks={remarks} />
      </div>
    </Section>
  );
}
