'use client';

import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { Link } from '../ui/link';

const words = defineWords({
  open: ['Open the cycle', 'Ouvrir le cycle'],
  nth: ['Cycle {rank, number}', 'Cycle {rank, number}'],
  more: ['and {count, number} more', 'et {count, number} de plus'],
  candidates: [
    'It may belong to {count, plural, one {this cycle} other {one of these}}:',
    'Il peut relever de {count, plural, one {ce cycle} other {l’un de ces cycles}} :',
  ],
});

const MOST_LINKS = 8;

/** Links to cycles known only by their ids. */
export function CycleLinks({ ids }: { ids: string[] }) {
  const t = useWords(words);
  return (
    ids.length > 0 && (
      <span className="inline-flex flex-wrap gap-x-3">
        {ids.slice(0, MOST_LINKS).map((id, index) => (
          <Link key={id} href={`/cycles/${id}`} className="link underline">
            {ids.length === 1 ? t('open') : t('nth', { rank: index + 1 })}
          </Link>
        ))}
        {ids.length > MOST_LINKS && t('more', { count: ids.length - MOST_LINKS })}
      </span>
    )
  );
}

export function Candidates({ ids }: { ids: string[] }) {
  const t = useWords(words);
  return (
    ids.length > 0 && (
      <span className="block">
        {t('candidates', { count: ids.length })} <CycleLinks ids={ids} />
      </span>
    )
  );
}
