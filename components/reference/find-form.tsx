'use client';

import Form from 'next/form';
import { useWords } from '../language';
import { referenceWords } from './words';

export function FindForm({ path, label, q, kind }: { path: string; label: string; q?: string; kind?: string }) {
  const t = useWords(referenceWords);
  return (
    <Form action={path} prefetch={false} className="flex gap-2">
      {kind && <input type="hidden" name="kind" value={kind} />}
      <input key={q} name="q" defaultValue={q} aria-label={label} placeholder={label} className="field min-w-0" />
      <button type="submit" className="button">
        {t('find')}
      </button>
    </Form>
  );
}
