'use client';

import Form from 'next/form';
import { usePathname, useSearchParams } from 'next/navigation';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { AccountMenu } from './account-menu';
import { Logo } from './logo';
import { useMay } from './providers';
import { SEARCH_BOX_ID } from './shortcuts';

const PLACES = {
  '/': 'Overview',
  '/cycles': 'Cycles',
  '/inbox': 'Inbox',
  '/documents': 'Documents',
  '/files': 'Files',
  '/deliveries': 'Deliveries',
  '/parties': 'Partners',
};

export function Header({ name, role }: { name: string; role: string }) {
  const path = usePathname();
  const maySend = useMay('send');
  return (
    <header className="border-b bg-surface">
      <div className="mx-auto flex max-w-7xl flex-wrap items-center gap-x-2 px-4 max-lg:pt-2 sm:px-6">
        <Link href="/" className="mr-4 max-sm:mr-auto">
          <Logo />
        </Link>
        <nav aria-label="Main" className="flex flex-wrap max-lg:order-last max-lg:w-full max-sm:gap-x-1.5">
          {Object.entries(PLACES).map(([place, words]) => (
            <Link
              key={place}
              href={place}
              aria-current={`/${path.split('/')[1]}` === place ? 'page' : undefined}
              className="border-y-2 border-y-surface px-1 py-2 whitespace-nowrap text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink max-sm:text-xs sm:px-2.5 lg:py-3.5"
            >
              {words}
            </Link>
          ))}
        </nav>
        <SearchBox />
        {maySend && (
          <Link href="/upload" className="button">
            <Icon name="upload" />
            Upload
          </Link>
        )}
        <AccountMenu name={name} role={role} />
      </div>
    </header>
  );
}

function SearchBox() {
  const typed = useSearchParams().get('q') ?? '';
  const asked = usePathname() === '/search' ? typed : '';
  return (
    <search className="flex-1 max-sm:order-1 max-sm:mt-2 max-sm:basis-full sm:ml-auto sm:max-w-80">
      <Form action="/search" prefetch={false} className="relative flex items-center">
        <Icon name="search" className="pointer-events-none absolute left-2.5 size-4 text-muted" />
        <input
          key={asked}
          id={SEARCH_BOX_ID}
          name="q"
          defaultValue={asked}
          required
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="search"
          aria-label="Search by reference"
          aria-keyshortcuts="/ Control+K Meta+K"
          placeholder="Order, invoice or shipment number"
          className="field w-full border-line bg-page px-8 text-ellipsis"
        />
        <kbd className="pointer-events-none absolute right-2 max-sm:hidden">/</kbd>
      </Form>
    </search>
  );
}
