'use client';

import { usePathname, useRouter } from 'next/navigation';
import { startTransition, useOptimistic } from 'react';
import { type Filters, refine } from '../url';

interface FilterSelectProps {
  name: string;
  label: string;
  /** Words by value. */
  options: Record<string, string>;
  filters: Filters;
}

export function FilterSelect({ name, label, options, filters }: FilterSelectProps) {
  const router = useRouter();
  const path = usePathname();
  const [value, showValue] = useOptimistic(String(filters[name] ?? ''));

  function choose(chosen: string) {
    startTransition(() => {
      showValue(chosen);
      router.push(refine(path, filters, { [name]: chosen }), { scroll: false });
    });
  }

  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => choose(event.target.value)}
      className={`field max-sm:grow max-sm:basis-36 sm:max-w-56 ${value ? 'border-accent' : 'text-muted'}`}
    >
      <option value="">{label}: all</option>
      {value && !Object.hasOwn(options, value) && <option>{value}</option>}
      {Object.entries(options).map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}
