'use client';

import { useWords } from '../language';
import { processWords } from './words';

interface Props {
  label: string;
  /** The words for choosing no one version, where that is a choice. */
  any?: string;
  versions: { version: number }[];
  value?: number;
  onChange(version: number | undefined): void;
}

export function VersionSelect({ label, any, versions, value, onChange }: Props) {
  const t = useWords(processWords);
  return (
    <label className="flex items-center gap-2">
      <span className="text-muted">{label}</span>
      <select
        value={value ?? ''}
        onChange={({ target }) => onChange(Number(target.value) || undefined)}
        className="field text-ink"
      >
        {any && <option value="">{any}</option>}
        {versions.map(({ version }) => (
          <option key={version} value={version}>
            {t('version', { n: version })}
          </option>
        ))}
      </select>
    </label>
  );
}
