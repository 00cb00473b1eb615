'use client';

import type { ReactNode } from 'react';
import type { Source } from '@/server/source/types';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { API } from '../live/api';
import { useMay } from '../shell/providers';
import { Icon } from '../ui/icon';
import { Section } from '../ui/layout';
import { PageSteps } from '../ui/page-steps';
import { type Filters, href } from '../url';
import { SourceRows } from './source-rows';

const words = defineWords({
  title: ['Raw text', 'Texte brut'],
  pages: ['Pages of the raw text', 'Pages du texte brut'],
  masked: ['Passwords and bank accounts are masked.', 'Mots de passe et comptes bancaires sont masqués.'],
  original: ['Download the original, unmasked', 'Télécharger l’original, non masqué'],
  download: ['Download the file', 'Télécharger le fichier'],
  empty: ['The file is empty.', 'Le fichier est vide.'],
});

export function Download({ file }: { file: string }) {
  const t = useWords(words);
  return (
    <a href={`${API}/interchanges/${file}/content`} download className="button">
      <Icon name="download" />
      {t(useMay('administer') ? 'original' : 'download')}
    </a>
  );
}

interface RawTextProps {
  source: Source;
  path: string;
  filters: Filters & { problem?: number };
  /** What part of the file this is, where it is not all. */
  children?: ReactNode;
}

export function RawText({ source, path, filters, children }: RawTextProps) {
  const t = useWords(words);
  return (
    <Section title={t('title')} aside={t('masked')}>
      {source.total > 0 ? (
        <SourceRows source={source} label={t('title')} problem={filters.problem} />
      ) : (
        <p className="px-4 py-3 text-muted">{t('empty')}</p>
      )}
      <PageSteps
        label={t('pages')}
        page={source.page}
        pages={source.pages}
        hrefOf={(page) => href(path, { ...filters, problem: undefined, page })}
      />
      {children && <p className="border-t px-4 py-2 text-xs text-muted">{children}</p>}
    </Section>
  );
}
