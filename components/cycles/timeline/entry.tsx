import { useState } from 'react';
import { capitalised, reasonWords } from '@/server/processes/vocabularies';
import type { TimelineEntry } from '@/server/queries/cycle-timeline';
import { defineWords } from '@/server/words';
import { Acknowledgment, DocumentStatus } from '../../documents/status';
import { documentName } from '../../documents/words';
import { useFormat, useLanguage, useWords } from '../../language';
import { useClock } from '../../time/clock';
import { formatExact } from '../../time/format';
import { Timestamp } from '../../time/timestamp';
import { Badge, type Tone } from '../../ui/badge';
import { Icon, type IconName } from '../../ui/icon';
import { Link } from '../../ui/link';
import { DocumentText } from '../document-text';
import type { PanelProps } from '../panels';
import { stepWords } from '../words';
import { DeliveredTo, DeliveryStatus } from '../written';
import { commentOf, eventWords, isArrival, particularsOf } from './event-words';
import { Moment } from './moment';

const words = defineWords({
  rejected: ['Rejected', 'Rejeté'],
  held: ['Held', 'En attente'],
  from: ['from {party}', 'de {party}'],
  to: ['to {party}', 'à {party}'],
  by: ['by {name}', 'par {name}'],
  dated: ['Dated {day}', 'En date du {day}'],
  met: ['Deadline met: {step}, due {day}', 'Échéance tenue : {step}, pour le {day}'],
  missed: ['Late: {step}, due {day}', 'En retard : {step}, pour le {day}'],
  partner: ['Partner reminded', 'Partenaire relancé'],
  operator: ['Escalated', 'Escaladé'],
  ticket: ['Ticket raised', 'Ticket ouvert'],
  text: ['Show its text', 'Afficher son texte'],
  record: ['Record of event {seq, number}', 'Trace de l’événement {seq, number}'],
  event: ['Event', 'Événement'],
  actor: ['By', 'Par'],
  happened: ['Happened', 'Survenu'],
  received: ['Received', 'Reçu'],
  recorded: ['Recorded', 'Enregistré'],
  emitted: ['Emitted', 'Émis'],
  data: ['Data', 'Données'],
  hash: ['Hash', 'Empreinte'],
});

interface EntryProps extends PanelProps {
  entry: TimelineEntry;
}

function markOf({ cycle, entry }: EntryProps): { icon?: IconName; tone?: Tone } {
  const failed = entry.entered.some((name) => cycle.states.some((state) => state.name === name && state.error));
  if (entry.status === 'rejected' || failed) return { icon: 'alert', tone: 'error' };
  if (entry.event === 'timeout') return { icon: 'clock', tone: 'late' };
  if (entry.personal) return { icon: 'person', tone: 'plain' };
  if (isArrival(entry)) return entry.subject?.kind === 'receipt' ? {} : { icon: 'page', tone: 'running' };
  if (entry.written.length > 0) return { icon: 'send' };
  return entry.entered.length > 0 ? { icon: 'check', tone: 'done' } : {};
}

function EventRecord({ entry }: { entry: TimelineEntry }) {
  const t = useWords(words);
  const lines = {
    [t('event')]: entry.event,
    [t('actor')]: entry.by,
    [t('happened')]: <Timestamp at={entry.at} exact />,
    [t('received')]: <Timestamp at={entry.receivedAt} exact />,
    [t('recorded')]: <Timestamp at={entry.recordedAt} exact />,
    [t('emitted')]: entry.emitted.join(', '),
    [t('data')]: entry.data != null && JSON.stringify(entry.data),
    [t('hash')]: entry.hash,
  };
  return (
    <dl className="mt-1 grid grid-cols-[auto_1fr] gap-x-3 rounded-md bg-sunken px-3 py-2 font-mono text-xs leading-5">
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
  );
}

function Title({ cycle, entry }: EntryProps) {
  const [t, language] = [useWords(words), useLanguage()];
  const { subject, status, entered, personal, written } = entry;
  const outbound = subject?.direction === 'outbound';
  const party = outbound ? (subject.receiverName ?? subject.receiver) : (subject?.senderName ?? subject?.sender);
  const routine = !markOf({ cycle, entry }).icon || (written.length > 0 && entered.length === 0);
  return (
    <>
      <span className={routine ? 'text-muted' : 'font-medium'}>{eventWords(cycle.process, entry, language)}</span>
      {subject ? (
        <Link href={`/documents/${subject.id}`} className="link reference">
          {documentName(subject)}
        </Link>
      ) : (
        written[0] && <span className="reference text-muted">{written[0].type}</span>
      )}
      {isArrival(entry) && party && <span className="text-muted">{t(outbound ? 'to' : 'from', { party })}</span>}
      {personal && <span className="text-muted">{t('by', { name: entry.by })}</span>}
      {status !== 'applied' && <Badge tone={status === 'held' ? 'late' : 'error'}>{t(status)}</Badge>}
      {isArrival(entry) && status === 'applied' && subject && subject.status !== 'applied' && (
        <DocumentStatus status={subject.status} />
      )}
      {entered.length > 0 && <span className="text-xs font-semibold">→ {entered.join(' → ')}</span>}
    </>
  );
}

function Deliveries({ cycle, entry: { written, deliveries } }: EntryProps) {
  const t = useWords(words);
  const isWritten = (event: string) => written.some((each) => each.event === event);
  return (
    <>
      {written.map(({ event, content, backfill }) => (
        <div key={event} className="flex flex-wrap gap-x-3 gap-y-1 [&>details[open]]:basis-full">
          <DeliveryStatus
            written={{ backfill, deliveries: deliveries.filter((each) => each.event === event) }}
            test={cycle.test}
          />
          {content && <DocumentText content={content}>{t('text')}</DocumentText>}
        </div>
      ))}
      {deliveries.map(
        (delivery) =>
          (!isWritten(delivery.event) || delivery.error) && (
            <p key={`${delivery.event} ${delivery.destination}`} className="flex flex-wrap gap-x-2 text-muted">
              {!isWritten(delivery.event) && <DeliveredTo {...delivery} />}
              <span className="reference">{delivery.type}</span>
              <Timestamp at={delivery.at} />
              {delivery.error && <span className="text-error">{delivery.error}</span>}
            </p>
          ),
      )}
    </>
  );
}

export function Entry({ cycle, entry }: EntryProps) {
  const [t, format, language, { zone }] = [useWords(words), useFormat(), useLanguage(), useClock()];
  const [open, setOpen] = useState(false);
  const { subject, deadlines, raised } = entry;
  const arrived = isArrival(entry) ? subject : null;
  const figures = [
    arrived?.date && t('dated', { day: format.day(arrived.date) }),
    arrived?.total && format.money(arrived.total, arrived.currency),
    ...particularsOf(entry, language, zone),
  ].filter(Boolean);
  const comment = commentOf(entry);
  const when = (
    <span className="flex items-center gap-1">
      <Timestamp at={entry.at} />
      <button
        type="button"
        aria-expanded={open}
        aria-label={t('record', { seq: entry.seq })}
        title={t('record', { seq: entry.seq })}
        onClick={() => setOpen(!open)}
        className="-my-0.5 rounded p-1.5 hover:bg-sunken hover:text-ink aria-expanded:rotate-180"
      >
        <Icon name="down" className="size-3" />
      </button>
    </span>
  );
  return (
    <Moment {...markOf({ cycle, entry })} title={<Title cycle={cycle} entry={entry} />} when={when}>
      {(figures.length > 0 || arrived?.answer) && (
        <p className="flex flex-wrap gap-x-2 text-muted">
          {figures.join(' · ')}
          {arrived && <Acknowledgment answer={arrived.answer} />}
        </p>
      )}
      {comment && <p className="my-0.5 border-l-2 border-edge pl-2.5 whitespace-pre-wrap">{comment}</p>}
      {deadlines.map(({ step, deadline, late }) => (
        <p key={step} className={`flex gap-1.5 ${late ? 'text-late' : 'text-muted'}`}>
          <Icon name={late ? 'clock' : 'check'} className={`mt-0.75 size-3.5 ${late ? '' : 'text-done'}`} />
          <span title={formatExact(Date.parse(deadline), zone)}>
            {t(late ? 'missed' : 'met', {
              step: stepWords(cycle.process, step, language),
              day: format.day(formatExact(Date.parse(deadline), zone).slice(0, 10)),
            })}
          </span>
        </p>
      ))}
      {raised.map(({ reason, audience, detail }) => (
        <p key={`${reason} ${detail}`} className="text-muted">
          <Badge tone={audience === 'partner' ? 'late' : 'error'}>{t(audience)}</Badge>{' '}
          {capitalised(reasonWords(cycle.process, reason, language) ?? detail ?? reason)}
        </p>
      ))}
      <Deliveries cycle={cycle} entry={entry} />
      {open && <EventRecord entry={entry} />}
    </Moment>
  );
}
