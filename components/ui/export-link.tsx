'use client';

import { useLanguage, useWords } from '../language';
import { API } from '../live/api';
import { href } from '../url';
import { DownloadInParts } from './download-in-parts';
import { Icon } from './icon';
import { uiWords } from './words';

/** `path` is an API call for one page of a list. The download holds all of its pages. */
export function ExportLink({ path, inParts }: { path: string; inParts?: boolean }) {
  const [list, query] = path.split('?');
  const filters = { ...Object.fromEntries(new URLSearchParams(query)), after: undefined, limit: undefined };
  const language = useLanguage();
  const link = { href: href(`${API}${list}.csv`, { ...filters, language }), className: 'button button-quiet' };
  const label = (
    <>
      <Icon name="download" />
      {useWords(uiWords)('export')}
    </>
  );
  return inParts ? (
    <DownloadInParts {...link}>{label}</DownloadInParts>
  ) : (
    <a {...link} download>
      {label}
    </a>
  );
}
