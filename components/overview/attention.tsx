import type { Attention } from '@/server/queries/views';
import { formatCount } from '../format';
import { Icon } from '../ui/icon';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';

const LISTS: { count: keyof Attention; words: string; list: string; colour: string }[] = [
  { count: 'escalatedCycles', words: 'Escalated cycles', list: '/cycles?escalated=true', colour: 'text-error' },
  { count: 'approvals', words: 'Cancellations to approve', list: '/cycles?approval=true', colour: 'text-late' },
  {
    count: 'failedInvoices',
    words: 'Invoices in error',
    list: '/cycles?process=inbound-invoice&phase=error&test=false',
    colour: 'text-error',
  },
  { count: 'rejectedDocuments', words: 'Rejected documents', list: '/documents?status=rejected', colour: 'text-error' },
  {
    count: 'refusedDocuments',
    words: 'Refused by their receiver',
    list: '/documents?refused=true',
    colour: 'text-error',
  },
  { count: 'unreadableFiles', words: 'Unreadable files', list: '/files?unreadable=true', colour: 'text-error' },
  { count: 'failedDeliveries', words: 'Failed deliveries', list: '/deliveries?status=failed', colour: 'text-error' },
  { count: 'parkedDeliveries', words: 'Deliveries to confirm', list: '/deliveries?status=parked', colour: 'text-late' },
  { count: 'heldDocuments', words: 'Held documents', list: '/documents?status=held', colour: 'text-late' },
  { count: 'heldEvents', words: 'Held events', list: '/held-events', colour: 'text-late' },
];

export function isAllClear(attention: Attention): boolean {
  return LISTS.every(({ count }) => attention[count] === 0);
}

export function NeedsAttention({ attention }: { attention: Attention }) {
  return (
    <Section title="Needs a person">
      {isAllClear(attention) ? (
        <p className="flex items-center gap-2 px-4 py-3">
          <Icon name="check" className="size-4 text-done" />
          All clear. Nothing is escalated, rejected or held.
        </p>
      ) : (
        <ul className="grid grid-cols-2 gap-px overflow-hidden rounded-[7px] bg-line md:grid-cols-5">
          {LISTS.map(({ count, words, list, colour }) => (
            <li key={count}>
              <Link href={list} className="block h-full bg-surface px-4 py-3 -outline-offset-2 hover:bg-sunken">
                <span
                  className={`block text-2xl tabular-nums ${attention[count] ? `font-semibold ${colour}` : 'text-muted'}`}
                >
                  {formatCount(attention[count])}
                </span>{' '}
                <span className={attention[count] ? undefined : 'text-muted'}>{words}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
