'use client';

import { useFormat } from '../language';

/** A few counts, by their labels. */
export function Figures({ figures }: { figures: [label: string, count: number, alarming?: boolean][] }) {
  const format = useFormat();
  return (
    <dl className="grid grid-cols-2 gap-x-12 gap-y-3 px-4 py-3 sm:flex sm:flex-wrap">
      {figures.map(([label, count, alarming]) => (
        <div key={label}>
          <dt className="text-xs text-muted">{label}</dt>
          <dd className={`text-xl font-semibold tabular-nums ${alarming ? 'text-late' : ''}`}>{format.count(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
