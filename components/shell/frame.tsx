'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { may, type Principal } from '@/server/auth/roles';
import type { SavedView } from '@/server/operations/saved-views';
import { defineWords, say } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { SearchPalette } from '../search/palette';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { forgetPendingFilters } from '../ui/use-refine';
import { AccountMenu } from './account-menu';
import { Logo } from './logo';
import { Navigation } from './navigation';
import { PLACES } from './places';
import type { Preferences } from './preferences';

const words = defineWords({
  skip: ['Skip to the content', 'Aller au contenu'],
  menu: ['Menu', 'Menu'],
  upload: ['Upload', 'Déposer'],
});

interface FrameProps {
  user: Pick<Principal, 'name' | 'role'>;
  views: SavedView[];
  preferences: Preferences;
  children: ReactNode;
}

export function Frame({ user, views, preferences, children }: FrameProps) {
  const t = useWords(words);
  const address = `${usePathname()}?${useSearchParams()}`;
  // The menu stays open only for as long as the page under it stays.
  const [menuOver, setMenuOver] = useState<string>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is to run at each change of address
  useEffect(forgetPendingFilters, [address]);
  const language = useLanguage();
  const places = PLACES.flatMap((group) => group.places)
    .filter(({ permission = 'read' }) => may(user, permission))
    .map(({ href, label }) => ({ href, label: say(label, language) }));
  const navigation = <Navigation role={user.role} views={views} />;
  return (
    <div className="xl:pl-52">
      <a href="#content" className="button fixed -top-12 left-2 z-20 focus:top-2">
        {t('skip')}
      </a>
      <aside className="fixed inset-y-0 left-0 w-52 overflow-y-auto border-r bg-surface px-2.5 pb-4 max-xl:hidden print:hidden">
        <Link href="/" className="mb-2 flex h-13 items-center px-2">
          <Logo />
        </Link>
        {navigation}
      </aside>
      <header className="flex h-13 items-center gap-2 border-b bg-surface px-4 sm:px-6 print:hidden">
        <button
          type="button"
          aria-label={t('menu')}
          aria-haspopup="dialog"
          onClick={() => setMenuOver(address)}
          className="-ml-2 rounded-md p-2 hover:bg-sunken xl:hidden"
        >
          <Icon name="menu" className="size-5" />
        </button>
        <Link href="/" className="mr-3 max-sm:hidden xl:hidden">
          <Logo />
        </Link>
        <div className="mr-auto min-w-0 max-w-md flex-1">
          <SearchPalette places={places} />
        </div>
        {may(user, 'send') && (
          <Link href="/upload" className="button">
            <Icon name="upload" />
            <span className="max-sm:sr-only">{t('upload')}</span>
          </Link>
        )}
        <AccountMenu {...user} preferences={preferences} />
      </header>
      <Dialog drawer title="edicycle" open={menuOver === address} onClose={() => setMenuOver(undefined)}>
        {navigation}
      </Dialog>
      <main id="content" className="mx-auto flex max-w-360 flex-col gap-5 px-4 pt-5 pb-12 sm:px-6">
        {children}
      </main>
    </div>
  );
}
