'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { removeViewAction } from '@/app/view-actions';
import { may, type Role } from '@/server/auth/roles';
import type { SavedView } from '@/server/operations/saved-views';
import { defineWords, say } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { QueueBadge } from '../queue/queue-badge';
import { Failure } from '../ui/failure';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { useAction } from '../ui/use-action';
import { PLACES } from './places';

const words = defineWords({
  main: ['Main', 'Menu principal'],
  views: ['Your views', 'Vos vues'],
  remove: ['Remove the view {name}', 'Supprimer la vue {name}'],
});

const ITEM =
  'flex h-7.5 min-w-0 grow items-center gap-2.5 rounded-md px-2.5 text-[0.8125rem] text-muted -outline-offset-2 hover:bg-sunken hover:text-ink aria-[current]:bg-running-soft aria-[current]:font-medium aria-[current]:text-accent max-xl:h-9';
const TITLE = 'mb-1 px-2.5 text-[0.6875rem] font-medium tracking-wide text-muted uppercase';

export function Navigation({ role, views }: { role: Role; views: SavedView[] }) {
  const path = usePathname();
  const language = useLanguage();
  const groups = PLACES.map(({ title, places }) => (
    <div key={places[0]?.href}>
      {title && <p className={TITLE}>{say(title, language)}</p>}
      {places.map(
        ({ href, label, icon, permission = 'read' }) =>
          may({ role }, permission) && (
            <Link
              key={href}
              href={href}
              aria-current={path === href || path.startsWith(`${href}/`) ? 'page' : undefined}
              className={ITEM}
            >
              <Icon name={icon} />
              <span className="truncate">{say(label, language)}</span>
              {href === '/queue' && <QueueBadge />}
            </Link>
          ),
      )}
    </div>
  ));
  return (
    <nav aria-label={useWords(words)('main')} className="grid grid-cols-1 gap-4">
      {groups[0]}
      {views.length > 0 && <Views views={views} />}
      {groups.slice(1)}
    </nav>
  );
}

function Views({ views }: { views: SavedView[] }) {
  const t = useWords(words);
  const here = `${usePathname()}?${useSearchParams()}`;
  const { run, failure } = useAction();
  return (
    <div>
      <p className={TITLE}>{t('views')}</p>
      {views.map(({ name, address }) => (
        <div key={name} className="group flex items-center">
          <Link href={address} aria-current={address === here || undefined} title={name} className={ITEM}>
            <Icon name="bookmark" />
            <span className="truncate">{name}</span>
          </Link>
          <button
            type="button"
            aria-label={t('remove', { name })}
            title={t('remove', { name })}
            onClick={() => run(() => removeViewAction({ name }))}
            className="rounded p-1.5 text-muted group-hover:opacity-100 hover:text-ink focus-visible:opacity-100 xl:opacity-0"
          >
            <Icon name="cross" className="size-3" />
          </button>
        </div>
      ))}
      <Failure message={failure} />
    </div>
  );
}
