'use client';

import { usePathname } from 'next/navigation';
import { useWords } from '../language';
import { type Filters, refine } from '../url';
import { Link } from './link';
import { uiWords } from './words';

export function Pager({ filters, shown, next }: { filters: Filters; shown: number; next: string | null }) {
  const path = usePathname();
  const t = useWords(uiWords);
  if (!next && !filters.after) return null;
  return (
    <nav aria-label={t('pages')} className="flex items-center gap-2">
      <span className="mr-auto text-muted">{t('onThisPage', { count: shown })}</span>
      {filters.after && (
        <Link href={refine(path, filters, {})} className="button">
          {t('firstPage')}
        </Link>
      )}
      {next && (
        <Link href={refine(path, filters, { after: next })} className="button">
          {t('nextPage')}
        </Link>
      )}
    </nav>
  );
}
