import { reasonWords } from '@/server/processes/vocabularies';
import type { UpcomingTimer } from '@/server/queries/cycle-deadlines';
import type { TimelineKind } from '@/server/queries/cycle-timeline';
import { defineWords } from '@/server/words';
import { useLanguage, useWords } from '../../language';
import { Timestamp } from '../../time/timestamp';
import { Icon } from '../../ui/icon';
import { Section } from '../../ui/layout';
import { Link } from '../../ui/link';
import { type Filters, refine } from '../../url';
import type { PanelProps } from '../panels';
import { stepWords } from '../words';
import { Entry } from './entry';
import { Moment } from './moment';

const words = defineWords({
  title: ['Timeline', 'Chronologie'],
  count: [
    '{count, plural, one {# event} other {# events}}, newest first',
    '{count, plural, one {# événement} other {# événements}}, du plus récent au plus ancien',
  ],
  show: ['What the timeline shows', 'Contenu de la chronologie'],
  all: ['All', 'Tout'],
  documents: ['Documents', 'Documents'],
  deadlines: ['Deadlines', 'Échéances'],
  deliveries: ['Deliveries', 'Envois'],
  people: ['People', 'Interventions'],
  notes: ['Notes', 'Notes'],
  inState: ['In {state}', 'Dans {state}'],
  everyState: ['Show every state, and not {state} alone', 'Afficher tous les états, et non {state} seul'],
  none: ['Nothing of this kind has happened.', 'Rien de tel ne s’est produit.'],
  newest: ['Newest', 'Plus récents'],
  older: ['Older', 'Plus anciens'],
  due: ['Due: {step}', 'Échéance : {step}'],
  becomes: ['It becomes {state}', 'Passage à {state}'],
  action: [
    '{action, select, remind {Reminder to the partner} escalate {Escalation to an operator} ticket {Business ticket} cancel {Automatic cancellation} resend {Sent again} other {{action}}}',
    '{action, select, remind {Relance du partenaire} escalate {Escalade à un opérateur} ticket {Ticket métier} cancel {Annulation automatique} resend {Renvoi} other {{action}}}',
  ],
  unless: ['if {reason}', 'si {reason}'],
});

const KINDS = ['documents', 'deadlines', 'deliveries', 'people', 'notes'] as const satisfies TimelineKind[];

function Upcoming({ cycle, timer: { at, principal, action, reason, to } }: PanelProps & { timer: UpcomingTimer }) {
  const [t, language] = [useWords(words), useLanguage()];
  const outcome = to ? t('becomes', { state: to }) : t('action', { action: action ?? '' });
  const clause = reason && reasonWords(cycle.process, reason, language);
  const step = principal && cycle.next && stepWords(cycle.process, cycle.next.step, language);
  const title = (
    <>
      {step && <span className="font-medium">{t('due', { step })}</span>}
      <span className="text-muted">
        {outcome} {clause && step ? t('unless', { reason: clause }) : !clause && reason && `(${reason})`}
      </span>
    </>
  );
  const when = (
    <span className="sm:pr-7">
      <Timestamp at={at} />
    </span>
  );
  return <Moment ahead icon="clock" title={title} when={when} />;
}

const TAB = 'inline-flex h-7 items-center gap-1.5 rounded-md px-2.5 text-xs font-medium';

export function Timeline({ cycle, filters }: PanelProps & { filters: Filters }) {
  const t = useWords(words);
  const { items, next, total, upcoming } = cycle.timeline;
  const at = (change: Filters) => refine(`/cycles/${cycle.id}`, filters, change);
  const state = filters.state?.toString();
  return (
    <div id="timeline" className="min-w-0 scroll-mt-16">
      <Section title={t('title')} aside={t('count', { count: total })}>
        <nav aria-label={t('show')} className="flex flex-wrap gap-1 border-b px-2.5 py-2">
          {[undefined, ...KINDS].map((show) => (
            <Link
              key={show ?? ''}
              href={at({ show })}
              scroll={false}
              aria-current={filters.show === show}
              className={`${TAB} text-muted hover:text-ink aria-[current=true]:bg-sunken aria-[current=true]:text-ink`}
            >
              {t(show ?? 'all')}
            </Link>
          ))}
          {state && (
            <Link
              href={at({ state: undefined })}
              scroll={false}
              title={t('everyState', { state })}
              className={`${TAB} ml-auto bg-running-soft text-running`}
            >
              {t('inState', { state })}
              <Icon name="cross" className="size-3" />
            </Link>
          )}
        </nav>
        {items.length + upcoming.length === 0 ? (
          <p className="px-4 py-6 text-center text-muted">{t('none')}</p>
        ) : (
          <ol aria-label={t('title')} className="px-4 py-3.5 text-[0.8125rem] leading-5">
            {upcoming.toReversed().map((timer) => (
              <Upcoming key={JSON.stringify(timer)} cycle={cycle} timer={timer} />
            ))}
            {items.map((entry) => (
              <Entry key={entry.seq} cycle={cycle} entry={entry} />
            ))}
          </ol>
        )}
        {(next || filters.after) && (
          <div className="flex justify-end gap-2 border-t px-4 py-2">
            {filters.after && (
              <Link href={`${at({})}#timeline`} className="button h-7">
                {t('newest')}
              </Link>
            )}
            {next && (
              <Link href={`${at({ after: next })}#timeline`} className="button h-7">
                {t('older')}
              </Link>
            )}
          </div>
        )}
      </Section>
    </div>
  );
}
