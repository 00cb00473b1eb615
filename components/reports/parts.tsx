'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Figure, Freshness } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../language';
import { Staleness } from '../live/staleness';
import type { Live } from '../live/use-live';
import { Timestamp } from '../time/timestamp';
import { Link } from '../ui/link';
import { Callout } from '../ui/notice';
import { type Filters, refine } from '../url';
import { reportWords } from './words';

const words = defineWords({
  counted: ['Counted', 'Compté'],
  behind: [
    'Many events are still being counted. The figures leave out what was recorded since',
    'De nombreux événements restent à compter. Les chiffres omettent ce qui a été enregistré depuis',
  ],
});

interface CountProps {
  figure: Figure;
  /** What it counts, for a reader who does not see its row and column. */
  what: string;
  className?: string;
}

/** A number that opens its list. A zero has none. */
export function Count({ figure: { count, list }, what, className = '' }: CountProps) {
  const [t, format] = [useWords(reportWords), useFormat()];
  if (count === 0) return <span className="text-muted">–</span>;
  return (
    <Link
      href={list}
      aria-label={t('figure', { what, count })}
      data-count={count}
      className={`inline-block min-w-6 tabular-nums hover:underline ${className}`}
    >
      {format.count(count)}
    </Link>
  );
}

interface ChoiceProps {
  label: string;
  /** The filter that it sets. */
  name: string;
  options: [value: string, words: string][];
  chosen: string;
  filters: Filters;
}

/** A few alternatives, each an address. */
export function Choice({ label, name, options, chosen, filters }: ChoiceProps) {
  const path = usePathname();
  if (options.length < 2) return null;
  return (
    <nav aria-label={label} className="inline-flex flex-wrap gap-0.5 rounded-md bg-line/60 p-0.5 text-xs">
      {options.map(([value, text]) => (
        <Link
          key={value}
          href={refine(path, filters, { [name]: value })}
          scroll={false}
          aria-current={value === chosen || undefined}
          className={`rounded px-2 py-1 whitespace-nowrap ${value === chosen ? 'bg-surface font-medium text-ink shadow-xs' : 'text-muted hover:text-ink'}`}
        >
          {text}
        </Link>
      ))}
    </nav>
  );
}

/** A card that holds its own heading, so that cards side by side stay level. */
export function Panel({
  title,
  note,
  tools,
  children,
}: {
  title: string;
  note?: ReactNode;
  tools?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section aria-label={title} className="card flex min-w-0 flex-col">
      <div className="flex min-h-12 flex-wrap items-center gap-x-3 gap-y-1.5 border-b px-4 py-1.5">
        <h2 className="font-semibold">{title}</h2>
        <div className="mr-auto text-xs text-muted">{note}</div>
        {tools}
      </div>
      {children}
    </section>
  );
}

export const Quiet = ({ children }: { children: ReactNode }) => (
  <p className="m-auto px-4 py-6 text-center text-muted">{children}</p>
);

export function CountedAt({ of }: { of: Live<Freshness>[] }) {
  const [asOf] = of.map(({ data }) => data.asOf).sort();
  return (
    <span className="text-xs text-muted">
      {useWords(words)('counted')} {asOf && <Timestamp at={asOf} />}
    </span>
  );
}

export function Behind({ report }: { report: Freshness | undefined }) {
  const t = useWords(words);
  return (
    report?.behind && (
      <div role="status">
        <Callout tone="running">
          {t('behind')} <Timestamp at={report.asOf} exact />.
        </Callout>
      </div>
    )
  );
}

/** Says so when figures could not be refreshed, or are still catching up. */
export function Lag({ of, others = [] }: { of: Live<Freshness>[]; others?: Live<unknown>[] }) {
  return (
    <>
      <Staleness of={[...others, ...of]} />
      <Behind report={of.find(({ data }) => data.behind)?.data} />
    </>
  );
}
