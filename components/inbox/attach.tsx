import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { attachDocumentAction, attachHeldEventAction } from '@/app/(console)/inbox/actions';
import type { InboxItem, Suggestion, WaitingPart } from '@/server/queries/inbox-views';
import type { CycleSummary, SearchResult } from '@/server/queries/views';
import { cycleName, kindOf } from '../cycles/words';
import { useLanguage, useWords } from '../language';
import { getJson } from '../live/api';
import { ActionDialog } from '../ui/action-dialog';
import { Failure } from '../ui/failure';
import { href } from '../url';
import { inboxWords } from './words';

export type Owner = Pick<InboxItem, 'id' | 'kind' | 'name' | 'test' | 'version'>;

const MOST_CHOICES = 6;

function CyclePicker({ process, test }: Pick<CycleSummary, 'process' | 'test'>) {
  const [t, language] = [useWords(inboxWords), useLanguage()];
  const [typed, setTyped] = useState('');
  const q = typed.trim();
  const { data, error } = useQuery({
    queryKey: ['attach to', q],
    queryFn: () => getJson<SearchResult>(href('/search', { q })),
    enabled: q !== '',
    retry: false,
    networkMode: 'always',
  });
  const cycles = data?.items.filter((cycle) => cycle.process === process && cycle.test === test);
  return (
    <fieldset className="grid min-w-0 gap-2">
      <label className="grid gap-1">
        <span className="font-medium">{t('number', { kind: kindOf({ process, nature: null }, language) })}</span>
        <input
          type="search"
          required
          maxLength={200}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="field"
        />
      </label>
      {cycles?.slice(0, MOST_CHOICES).map((cycle) => (
        <label key={cycle.id} className="flex items-baseline gap-2 wrap-anywhere">
          <input type="radio" name="cycle" value={cycle.id} required />
          <span>
            <span className="reference font-medium">{cycleName(cycle)}</span>{' '}
            <span className="text-muted">
              {[cycle.state, cycle.buyerName ?? cycle.buyer, cycle.supplierName ?? cycle.supplier]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </span>
        </label>
      ))}
      {cycles?.length === 0 && <p role="status">{t('noMatch')}</p>}
      <Failure message={error?.message} />
    </fieldset>
  );
}

/** Attaches the part to the suggested cycle, or else to one that is searched for. */
export function Attach({ owner, part, suggestion }: { owner: Owner; part: WaitingPart; suggestion?: Suggestion }) {
  const t = useWords(inboxWords);
  const { name, version } = owner;
  const unknown = suggestion ? suggestion.remembers.join(', ') : t('unknown');

  async function attach(reason: string, form: FormData, seen: number) {
    const cycle = suggestion?.cycle ?? form.get('cycle')?.toString();
    if (!cycle) return { refusal: t('choose') };
    // Left to the server when ticked, since only it knows whether there is anything safe to remember.
    const remember = form.has('remember') ? undefined : false;
    const send = owner.kind === 'event' ? attachHeldEventAction : attachDocumentAction;
    return send({ id: owner.id, cycle, reason, cites: part.cites, remember, seen });
  }

  return (
    <ActionDialog
      label={t(suggestion ? 'attach' : 'find')}
      title={
        suggestion
          ? t('attachTo', { name, cycle: cycleName({ ...suggestion, process: part.process }) })
          : `${t('attach')} ${name}`
      }
      asks={t('reason')}
      seen={version}
      action={attach}
      fields={
        <>
          {!suggestion && <CyclePicker process={part.process} test={owner.test} />}
          {unknown && (
            <label className="flex items-baseline gap-2 wrap-anywhere">
              <input type="checkbox" name="remember" defaultChecked />
              {t('remember', { identifiers: unknown })}
            </label>
          )}
        </>
      }
    >
      {part.cites ? t('instead', { cites: part.cites }) : t('applied')} {t('recorded')}
    </ActionDialog>
  );
}
