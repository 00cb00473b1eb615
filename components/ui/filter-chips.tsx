'use client';

import { useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import type { Filters } from '../url';
import { Icon } from './icon';
import { useRefine } from './use-refine';
import { uiWords } from './words';

interface FilterChipsProps {
  filters: Filters;
  /** Those that have a control of their own. */
  except: (string | false)[];
  label(name: string): string;
  /** Words by value. */
  values: Record<string, string>;
}

/** Every other filter in force, so that none narrows a list unseen. */
export function FilterChips({ filters, except, label, values }: FilterChipsProps) {
  const refine = useRefine(filters);
  const t = useWords(uiWords);
  return Object.entries(filters).map(([name, value]) => {
    if (value === undefined || ['after', 'sort', ...except].includes(name)) return null;
    const text = String(value);
    return (
      <button
        key={name}
        type="button"
        title={t('removeFilter')}
        onClick={() => refine({ [name]: undefined })}
        className="inline-flex min-h-7 max-w-full items-center gap-1.5 rounded-full bg-running-soft px-3 text-left text-xs text-running"
      >
        {label(name)}
        <span className="font-medium wrap-anywhere">
          {/^\d{4}-\d\d-\d\dT/.test(text) ? (
            <Timestamp at={text} exact />
          ) : Object.hasOwn(values, text) ? (
            values[text]
          ) : (
            text
          )}
        </span>
        <Icon name="cross" className="size-3" />
      </button>
    );
  });
}
