import { resolveInvoiceAction } from '@/app/actions';
import type { InvoiceWay } from '@/server/operations';
import type { ArchivedObject, CycleDetail } from '@/server/queries/views';
import { formatDay } from '../format';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { TONES } from '../ui/badge';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { type Column, Table } from '../ui/table';
import { href } from '../url';
import { cycleName, isInvoice } from './words';

const HINDRANCES = new Map([
  ['SyntacticallyInvalid', 'Its syntax is invalid'],
  ['SemanticallyInvalid', 'Its content breaks the invoice rules'],
  ['BusinessRejected', 'It failed the business checks'],
  ['EnrichmentFailed', 'Its codes could not be looked up'],
  ['RoutingFailed', 'It could not be routed to the ERP'],
  ['ErpRejected', 'The ERP rejected it'],
]);

const WAYS: { way: InvoiceWay; label: string; consequences: string }[] = [
  {
    way: 'retry',
    label: 'Retry',
    consequences: 'The step that failed is taken again. If its cause is still there, it fails again.',
  },
  {
    way: 'degrade',
    label: 'Go on degraded',
    consequences: 'It goes on to the ERP without the codes that could not be found, and is marked so.',
  },
  {
    way: 'accept',
    label: 'Accept',
    consequences:
      'It passes this check as it is, counts in its order, and goes on towards payment. A rejection that was already delivered is not taken back.',
  },
  {
    way: 'reject',
    label: 'Reject for good',
    consequences:
      'It is abandoned, counts in no order, and is archived with its history. This cannot be undone. Nothing more is sent, to the supplier or to an ERP that already has it.',
  },
];

export const isHindered = (cycle: CycleDetail): boolean =>
  isInvoice(cycle) && (cycle.phase === 'error' || (cycle.state === 'SemanticallyValid' && !!cycle.findings?.length));

export function WaysOut({ cycle }: { cycle: CycleDetail }) {
  return (
    useMay('resolve') &&
    WAYS.filter(({ way }) => cycle.actions[way]).map(({ way, label, consequences }) => (
      <ActionDialog
        key={way}
        label={label}
        title={`${label}: ${cycleName(cycle)}`}
        asks="Reason"
        action={(reason) => resolveInvoiceAction({ cycle: cycle.id, way, reason })}
      >
        {consequences}
      </ActionDialog>
    ))
  );
}

/** What stands in an invoice's way, and the ways out. */
export function Hindrance({ cycle }: { cycle: CycleDetail }) {
  const { state, phase, supplier, findings = [] } = cycle;
  const failed = phase === 'error';
  return (
    <section aria-label="Findings" className="card overflow-hidden">
      <h2 className={`px-4 py-2.5 font-semibold ${TONES[failed ? 'error' : 'late']}`}>
        {failed ? (HINDRANCES.get(state) ?? state) : 'It waits to be matched'}
      </h2>
      <ul className="grid gap-1.5 px-4 py-3 wrap-anywhere">
        {findings.map(({ code, message }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: findings have no id, and never change order
          <li key={index}>
            {message} <span className="reference whitespace-nowrap text-muted">· {code}</span>{' '}
            {state === 'EnrichmentFailed' && (
              <Link
                href={href('/reference', {
                  item: /^Item (.+), on line /.exec(message)?.[1],
                  supplier: supplier ?? undefined,
                })}
                className="link whitespace-nowrap underline"
              >
                Fix the reference data
              </Link>
            )}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-t px-4 py-3">
        <p className="min-w-0 flex-1 basis-64 text-muted">
          {failed
            ? 'A corrected invoice from the supplier replaces this one, and starts the checks again.'
            : 'It goes on by itself once that has arrived.'}
        </p>
        <div className="flex flex-wrap gap-2">
          <WaysOut cycle={cycle} />
        </div>
      </div>
    </section>
  );
}

const ARCHIVE_COLUMNS: Column<ArchivedObject>[] = [
  { title: 'Object', cell: ({ kind }) => (kind === 'original' ? 'Original file' : 'History') },
  { title: 'Archived', cell: ({ at }) => <Timestamp at={at} /> },
  { title: 'Kept until', cell: ({ retainUntil }) => formatDay(retainUntil.slice(0, 10)) },
  { title: 'Vault', cell: ({ vault }) => vault },
  { title: 'Name', prose: true, cell: ({ name }) => <span className="reference text-muted">{name}</span> },
];

export function Archiving({ cycle: { archived, test, state } }: { cycle: CycleDetail }) {
  if (test && archived.length === 0) return null;
  return (
    <Section title="Archive" aside={state !== 'Archived' && 'Its history is archived when it ends.'}>
      {archived.length > 0 ? (
        <Table label="Archive" columns={ARCHIVE_COLUMNS} rows={archived} rowKey={({ name }) => name} />
      ) : (
        <p className="px-4 py-3 text-muted">Nothing of it is in the archive yet.</p>
      )}
    </Section>
  );
}
