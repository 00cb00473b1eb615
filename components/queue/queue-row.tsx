import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { assignItemAction } from '@/app/(console)/queue/actions';
import { capitalised, stateWords } from '@/server/processes/vocabularies';
import type { InboxItem } from '@/server/queries/inbox-views';
import type { QueuedCycle, QueueItem } from '@/server/queries/queue/views';
import { defineWords, type Language, say } from '@/server/words';
import { cycleName, cycleNote, escalationWords, kindOf } from '../cycles/words';
import { DeliveryActions } from '../deliveries/delivery-actions';
import { sentenceCase } from '../format';
import { InboxActions } from '../inbox/inbox-actions';
import { WaitingParts } from '../inbox/waiting-parts';
import { useFormat, useLanguage, useWords } from '../language';
import { getJson } from '../live/api';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Badge } from '../ui/badge';
import { Failure } from '../ui/failure';
import { Link } from '../ui/link';
import { CancellationRequest } from './approval';
import { CycleActions } from './cycle-actions';
import { AssigneeField, assigneeIn } from './fields';
import { addressOf, KINDS, queueReason } from './words';

const words = defineWords({
  select: ['Select {name}', 'Sélectionner {name}'],
  take: ['Take', 'Prendre'],
  assign: ['Assign', 'Attribuer'],
  assignTitle: ['Assign {name}', 'Attribuer {name}'],
  assigning: [
    'The assignee finds it under “Mine”. They are not notified, and others can still act on it.',
    'Le responsable le retrouve sous « À moi ». Il n’est pas averti, et les autres peuvent toujours agir.',
  ],
  attach: ['Attach…', 'Rattacher…'],
  looking: ['Looking for its cycle…', 'Recherche de son cycle…'],
});

/** The rows and their headings share it. Below a desktop's width, each row is a card. */
export const COLUMNS =
  'grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-3 px-4 lg:grid-cols-[auto_minmax(0,1fr)_8rem_6.5rem_5.5rem_17rem]';

function troubleIn(cycle: QueuedCycle, language: Language): string {
  const told = cycle.escalations.map((each) => escalationWords(cycle, each, language) ?? sentenceCase(each.reason));
  const sentences = told.map((each) => (told.length > 1 && !each.endsWith('.') ? `${each}.` : each));
  return (
    (cycle.phase === 'error' && cycleNote(cycle, language)) ||
    sentences.join(' ') ||
    capitalised(stateWords(cycle, language) ?? '')
  );
}

function Problem({ item: { cycle, problem } }: { item: QueueItem }) {
  const language = useLanguage();
  const text = cycle ? troubleIn(cycle, language) : problem;
  if (cycle?.compensation?.status === 'awaiting-approval')
    return <CancellationRequest compensation={cycle.compensation} />;
  return <span title={text}>{text}</span>;
}

function Identity({ item }: { item: QueueItem }) {
  const language = useLanguage();
  const { id, subject, kind, cycle, reasons, partner, partnerName } = item;
  const status = cycle
    ? kind === 'error' && cycle.phase === 'error' && cycle.state
    : queueReason(reasons[0] ?? '', [], language);
  return (
    <div className="flex flex-wrap items-baseline gap-x-2 gap-y-0.5">
      <Link href={addressOf(subject, id)} className="link reference min-w-0 scroll-my-24 font-medium wrap-anywhere">
        {cycle ? cycleName(cycle) : item.name}
      </Link>
      <Badge tone={KINDS[kind].tone}>{status || say(KINDS[kind].one, language)}</Badge>
      <span className="min-w-0 truncate text-xs text-muted">
        {[cycle && kindOf(cycle, language), partnerName ?? partner].filter(Boolean).join(' · ')}
      </span>
    </div>
  );
}

function Assignee({ item: { id, name, assignee, version } }: { item: QueueItem }) {
  const t = useWords(words);
  if (!useMay('resolve')) return <span className="truncate">{assignee}</span>;
  return (
    <ActionDialog
      label={assignee ?? t('take')}
      confirm={t('assign')}
      title={t('assignTitle', { name })}
      seen={version}
      fields={<AssigneeField current={assignee} />}
      action={(_, form, seen) => assignItemAction({ id, assignee: assigneeIn(form), seen })}
    >
      {t('assigning')}
    </ActionDialog>
  );
}

/** Fetched on request, since finding the cycles that a document may mean is dear. */
function Suggestions({ id, version }: Pick<QueueItem, 'id' | 'version'>) {
  const t = useWords(words);
  const { data, error } = useQuery({
    queryKey: ['suggestions', id, version],
    queryFn: () => getJson<InboxItem>(`/inbox/${id}`),
    retry: false,
    gcTime: 0,
    refetchOnWindowFocus: false,
    networkMode: 'always',
  });
  if (data) return <WaitingParts owner={data} />;
  return error ? <Failure message={error.message} /> : <p className="text-muted">{t('looking')}</p>;
}

interface RowProps {
  item: QueueItem;
  /** Absent where it cannot be ticked. */
  ticked?: boolean;
  onTick(): void;
}

export function QueueRow({ item, ticked, onTick }: RowProps) {
  const [t, format, mayResolve] = [useWords(words), useFormat(), useMay('resolve')];
  const [attaching, setAttaching] = useState(false);
  const { id, name, amount, currency, since, version, cycle, inbox, delivery } = item;
  return (
    <li
      aria-label={name}
      data-row
      className={`${COLUMNS} items-center gap-y-1.5 py-3 text-[0.8125rem] leading-5 lg:gap-y-0 lg:py-2 ${ticked ? 'bg-running-soft/50' : 'focus-within:bg-sunken'}`}
    >
      <span className="flex h-5 items-center self-start">
        {mayResolve && (
          <input
            type="checkbox"
            aria-label={t('select', { name })}
            checked={ticked ?? false}
            disabled={ticked === undefined}
            onChange={onTick}
            data-tick
            className="size-4 accent-accent"
          />
        )}
      </span>
      <div className="max-lg:col-span-2">
        <Identity item={item} />
        <p className="line-clamp-3 wrap-anywhere lg:line-clamp-2">
          <Problem item={item} />
        </p>
      </div>
      <div className="flex gap-x-3 max-lg:col-start-2 lg:contents">
        <span className="whitespace-nowrap tabular-nums max-lg:font-medium max-lg:empty:hidden lg:text-right">
          {amount && format.money(amount, currency)}
        </span>
        <span className="text-muted lg:text-right">
          <Timestamp at={since} />
        </span>
      </div>
      <div
        className={`quiet-button-within flex min-w-0 [&>.button]:block [&>.button]:h-7 [&>.button]:max-w-32 [&>.button]:shrink [&>.button]:truncate ${item.assignee ? '[&>.button]:font-medium [&>.button]:text-ink' : ''}`}
      >
        <Assignee item={item} />
      </div>
      {mayResolve && (
        <div className="flex flex-wrap gap-1.5 empty:hidden max-lg:col-span-2 max-lg:col-start-2 lg:justify-end max-sm:[&>.button]:h-10 max-sm:[&>.button]:flex-1 lg:[&>.button]:h-7 lg:[&>.button]:px-2.5">
          {cycle && <CycleActions cycle={cycle} seen={version} />}
          {delivery && <DeliveryActions delivery={{ ...delivery, version }} />}
          {inbox?.decisions.includes('attach') && (
            <button type="button" className="button" aria-expanded={attaching} onClick={() => setAttaching(!attaching)}>
              {t('attach')}
            </button>
          )}
          {inbox && <InboxActions item={inbox} />}
        </div>
      )}
      {attaching && (
        <div className="col-start-2 -col-end-1 grid grid-cols-1 gap-2 lg:mt-2">
          <Suggestions id={id} version={version} />
        </div>
      )}
    </li>
  );
}
