'use client';

import type { ReactNode } from 'react';
import { useMay } from '../shell/providers';
import { Link } from '../ui/link';
import { Placeholder } from '../ui/notice';

export function NothingYet({ title, children }: { title: string; children: ReactNode }) {
  const upload = useMay('send') && (
    <Link href="/upload" className="button">
      Upload files
    </Link>
  );
  return (
    <Placeholder icon="upload" title={title} action={upload}>
      {children}
    </Placeholder>
  );
}
