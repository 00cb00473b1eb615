'use client';

import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { Link } from './link';

const words = defineWords({
  previous: ['Previous', 'Précédente'],
  next: ['Next', 'Suivante'],
  last: ['Last', 'Dernière'],
  place: ['Page {page, number} of {pages, number}', 'Page {page, number} sur {pages, number}'],
});

interface PageStepsProps {
  label: string;
  page: number;
  pages: number;
  hrefOf(page: number): string;
}

/** Moves through the numbered pages of one part of a page, which stays where it is. */
export function PageSteps({ label, page, pages, hrefOf }: PageStepsProps) {
  const t = useWords(words);
  const step = (to: number, name: 'previous' | 'next' | 'last') => (
    <Link href={hrefOf(to)} scroll={false} className="button h-7">
      {t(name)}
    </Link>
  );
  return (
    pages > 1 && (
      <nav aria-label={label} className="flex flex-wrap items-center gap-2 border-t px-4 py-2 text-[0.8125rem]">
        <span className="mr-auto text-muted">{t('place', { page, pages })}</span>
        {page > 1 && step(page - 1, 'previous')}
        {page < pages && step(page + 1, 'next')}
        {page < pages - 1 && step(pages, 'last')}
      </nav>
    )
  );
}
