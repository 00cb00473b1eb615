'use client';

import { useWords } from '../language';
import { Link } from './link';
import { Placeholder } from './notice';
import { uiWords } from './words';

export function NoMatch({ title, path }: { title: string; path: string }) {
  const clear = (
    <Link href={path} className="button">
      {useWords(uiWords)('clearFilters')}
    </Link>
  );
  return <Placeholder icon="search" title={title} action={clear} />;
}
