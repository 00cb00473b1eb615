import { ESCALATION_PREFIX } from '@/server/engine/messages';
import { NOTE } from '@/server/engine/reserved';
import type { CycleDetail, EventEntry } from '@/server/queries/views';
import { documentName } from '../documents/words';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { Clipped } from '../ui/cells';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { type Column, Table } from '../ui/table';
import { eventWords, particularsOf } from './event-words';

function Outcome({ entry: { status, entered, emitted } }: { entry: EventEntry }) {
  if (status === 'rejected') return <Badge tone="error">Rejected</Badge>;
  if (status === 'held') return <Badge tone="late">Held</Badge>;
  const escalated = emitted.some((channel) => channel.startsWith(ESCALATION_PREFIX));
  if (entered.length === 0 && !escalated) return <span className="text-muted">Recorded</span>;
  return (
    <>
      <span className="text-xs font-medium">{entered.join(' → ')}</span>{' '}
      {escalated && <Badge tone="error">Escalated</Badge>}
    </>
  );
}

function EventRecord({ entry }: { entry: EventEntry }) {
  const lines = {
    Event: entry.event,
    Received: <Timestamp at={entry.receivedAt} exact />,
    Recorded: <Timestamp at={entry.recordedAt} exact />,
    Emitted: entry.emitted.join(', '),
    Data: entry.data != null && JSON.stringify(entry.data),
    Hash: entry.hash,
  };
  return (
    <details>
      <summary className="marker:text-edge">{eventWords(entry)}</summary>
      <dl className="reference mt-1 grid max-w-md grid-cols-[auto_1fr] gap-x-3">
        {Object.entries(lines).map(
          ([label, value]) =>
            value && (
              <div key={label} className="contents">
                <dt className="whitespace-nowrap text-muted">{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </details>
  );
}

/** The history has one entry for each state in the events' `entered`, in the same order. */
function notesBySeq({ events, history }: CycleDetail): Map<number, string> {
  let position = 0;
  return new Map(
    events.map((entry) => {
      const { seq, entered, reason } = entry;
      position += entered.length;
      const notes = history.slice(position - entered.length, position).map(({ note }) => note);
      return [seq, [reason, ...particularsOf(entry), ...notes].filter(Boolean).join(' · ')];
    }),
  );
}

export function History({ cycle }: { cycle: CycleDetail }) {
  const names = new Map([...cycle.documents, ...cycle.unapplied].map((each) => [each.id, documentName(each)]));
  const notes = notesBySeq(cycle);
  const columns: Column<EventEntry>[] = [
    { title: 'When', prose: true, cell: ({ at }) => <Timestamp at={at} exact /> },
    { title: 'Event', prose: true, cell: (entry) => <EventRecord entry={entry} /> },
    { title: 'Outcome', cell: (entry) => <Outcome entry={entry} /> },
    {
      title: 'Document',
      cell: ({ document }) =>
        document && (
          <Link href={`/documents/${document}`}>
            <Clipped text={names.get(document) ?? 'Document'} className="reference" />
          </Link>
        ),
    },
    { title: 'By', cell: ({ by }) => <Clipped text={by} /> },
  ];
  return (
    <Section title="History">
      <Table
        label="History"
        columns={columns}
        rows={cycle.events}
        rowKey={({ seq }) => seq}
        note={({ seq, event }) => {
          if (event === NOTE)
            return (
              <span className="block border-l-2 border-accent pl-2 whitespace-pre-wrap text-ink">{notes.get(seq)}</span>
            );
          return notes.get(seq);
        }}
      />
    </Section>
  );
}
