'use client';

import { usePathname } from 'next/navigation';
import { type Filters, refine } from '../url';
import { Icon } from './icon';
import { Link } from './link';

/** Which way the list is sorted by the column whose first order is `sort`, if it is. */
export function sortedWay(sort: string, filters: Filters): 'ascending' | 'descending' | undefined {
  const key = sort.replace('-', '');
  if (filters.sort === key) return 'ascending';
  return filters.sort === `-${key}` ? 'descending' : undefined;
}

/** A column's heading. It gives its first order, then the reverse, then the list's own. */
export function SortLink({ title, sort, filters }: { title: string; sort: string; filters: Filters }) {
  const way = sortedWay(sort, filters);
  const reverse = sort.startsWith('-') ? sort.slice(1) : `-${sort}`;
  const next = way ? filters.sort === sort && reverse : sort;
  return (
    <Link
      href={refine(usePathname(), filters, { sort: next || undefined })}
      scroll={false}
      className={`inline-flex items-center gap-1 hover:text-ink hover:underline ${way ? 'text-ink' : ''}`}
    >
      {title}
      {way && <Icon name="down" className={`size-3 ${way === 'ascending' ? 'rotate-180' : ''}`} />}
    </Link>
  );
}
