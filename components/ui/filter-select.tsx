'use client';

import { startTransition, useOptimistic } from 'react';
import { useWords } from '../language';
import type { Filters } from '../url';
import { useRefine } from './use-refine';
import { uiWords } from './words';

interface FilterSelectProps {
  name: string;
  label: string;
  /** Words by value. As pairs where their order matters and a value may look like a number. */
  options: Record<string, string> | [string, string][];
  filters: Filters;
  /** The words for no choice. */
  none?: string;
  /** Its filter's value is shown elsewhere. */
  resting?: boolean;
}

export function FilterSelect({ name, label, options, filters, none, resting }: FilterSelectProps) {
  const refine = useRefine(filters);
  const t = useWords(uiWords);
  const [value, showValue] = useOptimistic(resting ? '' : String(filters[name] ?? ''));
  const pairs = Array.isArray(options) ? options : Object.entries(options);

  function choose(chosen: string) {
    startTransition(() => {
      showValue(chosen);
      refine({ [name]: chosen });
    });
  }

  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => choose(event.target.value)}
      className={`field field-sizing-content text-ellipsis max-sm:w-36 max-sm:grow sm:max-w-64 ${value ? 'border-accent' : 'text-muted'}`}
    >
      <option value="">{none ?? t('all', { label })}</option>
      {value && !pairs.some(([option]) => option === value) && <option>{value}</option>}
      {pairs.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}
