'use client';

import { usePathname } from 'next/navigation';
import { type Filters, refine } from '../url';
import { Link } from './link';

export function Pager({ filters, shown, next }: { filters: Filters; shown: string; next: string | null }) {
  const path = usePathname();
  if (!next && !filters.after) return null;
  return (
    <nav aria-label="Pages" className="flex items-center gap-2">
      <span className="mr-auto text-muted">{shown} on this page</span>
      {filters.after && (
        <Link href={refine(path, filters, {})} className="button">
          First page
        </Link>
      )}
      {next && (
        <Link href={refine(path, filters, { after: next })} className="button">
          Next page
        </Link>
      )}
    </nav>
  );
}
