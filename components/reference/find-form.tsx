'use client';

import Form from 'next/form';
import { useWords } from '../language';
import { referenceWords } from './words';

interface FindProps {
  path: string;
  label: string;
  q?: string;
  /** The other filters, which a search keeps. */
  kept?: Record<string, string | undefined>;
}

export function FindForm({ path, label, q, kept = {} }: FindProps) {
  const t = useWords(referenceWords);
  return (
    <Form action={path} prefetch={false} className="flex gap-2">
      {Object.entries(kept).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <input key={q} name="q" defaultValue={q} aria-label={label} placeholder={label} className="field min-w-0" />
      <button type="submit" className="button">
        {t('find')}
      </button>
    </Form>
  );
}
