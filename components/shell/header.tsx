'use client';

import Form from 'next/form';
import { usePathname, useSearchParams } from 'next/navigation';
import { Icon } from '../ui/icon';
import { SEARCH_BOX_ID } from './shortcuts';

export function SearchBox() {
  const typed = useSearchParams().get('q') ?? '';
  const asked = usePathname() === '/search' ? typed : '';
  return (
    <search>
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
