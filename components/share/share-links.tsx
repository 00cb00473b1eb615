'use client';

import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { createLink, revokeLink } from '@/app/share-actions';
import type { NewLink } from '@/server/operations/share-links';
import type { ShareLinkView } from '@/server/queries/share-links';
import type { Page } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { getJson } from '../live/api';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Failure } from '../ui/failure';
import { useAction } from '../ui/use-action';

const words = defineWords({
  share: ['Share', 'Partager'],
  openCount: [
    '{count, plural, one {# open link} other {# open links}}',
    '{count, plural, one {# lien actif} other {# liens actifs}}',
  ],
  title: ['Share its status', 'Partager son statut'],
  about: [
    'Whoever has the link sees this one status, its parties and its amount, without signing in. Notes, names of staff and internal errors are never on it.',
    'Toute personne qui a le lien voit ce seul statut, ses parties et son montant, sans se connecter. Les notes, les noms de vos équipes et les erreurs internes n’y figurent jamais.',
  ],
  lasts: ['Valid for', 'Valable'],
  days: ['{days, plural, one {# day} other {# days}}', '{days, plural, one {# jour} other {# jours}}'],
  create: ['Create a link', 'Créer un lien'],
  link: ['Link', 'Lien'],
  copy: ['Copy the link', 'Copier le lien'],
  once: ['Copy it now: it cannot be shown again.', 'Copiez-le maintenant\u00a0: il ne sera plus affiché.'],
  preview: ['See what it shows', 'Voir ce qu’il montre'],
  links: ['Links', 'Liens'],
  status: [
    '{status, select, open {Open} expired {Expired} other {Revoked}}',
    '{status, select, open {Actif} expired {Expiré} other {Révoqué}}',
  ],
  ends: ['Expires', 'Expire'],
  revoke: ['Revoke', 'Révoquer'],
});

const DURATIONS = [1, 7, 14, 30, 90];

function Created({ url }: NewLink) {
  const t = useWords(words);
  const address = new URL(url, location.href).href;
  return (
    <div className="grid gap-1.5 rounded-md bg-sunken p-3">
      <div className="flex gap-2">
        <input
          readOnly
          value={address}
          aria-label={t('link')}
          onFocus={({ target }) => target.select()}
          className="field reference w-0 flex-1"
        />
        <CopyButton text={address} label={t('copy')} />
      </div>
      <p className="text-xs text-muted">
        {t('once')}{' '}
        <a href={address} target="_blank" rel="noreferrer" className="link">
          {t('preview')}
        </a>
      </p>
    </div>
  );
}

function LinkRow({ link, revoke }: { link: ShareLinkView; revoke?(): void }) {
  const t = useWords(words);
  const open = link.status === 'open';
  return (
    <li className="flex min-h-12 items-center gap-3 border-t py-1.5">
      <div className="min-w-0 flex-1">
        <div className="truncate">
          {link.by}, <Timestamp at={link.createdAt} />
        </div>
        {open && (
          <div className="text-xs text-muted">
            {t('ends')} <Timestamp at={link.expiresAt} />
          </div>
        )}
      </div>
      <Badge tone={open ? 'done' : 'cancelled'}>{t('status', { status: link.status })}</Badge>
      {open && revoke && (
        <button type="button" className="button" onClick={revoke}>
          {t('revoke')}
        </button>
      )}
    </li>
  );
}

/** A button that counts a cycle's open links, and the dialog in which to make and revoke them. */
export function ShareLinks({ cycle }: { cycle: string }) {
  const t = useWords(words);
  const mayShare = useMay('request');
  const [shown, show] = useState(false);
  const [days, setDays] = useState(14);
  const [created, setCreated] = useState<NewLink>();
  const { run, pending, failure } = useAction();
  const path = `/cycles/${cycle}/links`;
  const { data, error, refetch } = useQuery({
    queryKey: [path],
    queryFn: () => getJson<Page<ShareLinkView>>(path),
    retry: false,
    networkMode: 'always',
  });
  const links = data?.items ?? [];
  const count = links.filter(({ status }) => status === 'open').length;
  if (!mayShare && links.length === 0) return null;

  const create = () =>
    run(async () => {
      const outcome = await createLink({ cycle, days });
      await refetch();
      setCreated(outcome.result);
      return outcome;
    });
  const revoke = (link: string) =>
    run(async () => {
      const outcome = await revokeLink({ cycle, link });
      await refetch();
      if (created?.id === link && !outcome.refusal) setCreated(undefined);
      return outcome;
    });
  function close() {
    show(false);
    setCreated(undefined);
  }

  return (
    <>
      <button type="button" className="button" onClick={() => show(true)}>
        {t('share')}
        {count > 0 && <span className="text-xs font-normal text-muted">{t('openCount', { count })}</span>}
      </button>
      <Dialog title={t('title')} open={shown} onClose={close}>
        <div className="grid grid-cols-1 gap-4">
          <p className="text-muted">{t('about')}</p>
          {mayShare && (
            <div className="flex flex-wrap items-center justify-between gap-2">
              <label className="flex items-center gap-2">
                {t('lasts')}
                <select value={days} onChange={({ target }) => setDays(Number(target.value))} className="field">
                  {DURATIONS.map((each) => (
                    <option key={each} value={each}>
                      {t('days', { days: each })}
                    </option>
                  ))}
                </select>
              </label>
              <button
                type="button"
                className="button button-primary"
                aria-disabled={pending}
                onClick={() => pending || create()}
              >
                {t('create')}
              </button>
            </div>
          )}
          {created && <Created {...created} />}
          <Failure message={failure ?? error?.message} />
          {links.length > 0 && (
            <ul aria-label={t('links')} className="max-h-60 overflow-y-auto">
              {links.map((link) => (
                <LinkRow key={link.id} link={link} revoke={mayShare ? () => revoke(link.id) : undefined} />
              ))}
            </ul>
          )}
        </div>
      </Dialog>
    </>
  );
}
