'use client';

import type { ReactNode } from 'react';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { Link } from '../ui/link';
import { Placeholder } from '../ui/notice';
import { uploadWords } from './words';

export function NothingYet({ title, children }: { title: string; children: ReactNode }) {
  const t = useWords(uploadWords);
  const upload = useMay('send') && (
    <Link href="/upload" className="button">
      {t('upload')}
    </Link>
  );
  return (
    <Placeholder icon="upload" title={title} action={upload}>
      {children}
    </Placeholder>
  );
}
