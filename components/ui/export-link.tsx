'use client';

import { useLanguage, useWords } from '../language';
import { API } from '../live/api';
import { href } from '../url';
import { Icon } from './icon';
import { uiWords } from './words';

/** `path` is an API call for one page of a list. The download holds all of its pages. */
export function ExportLink({ path }: { path: string }) {
  const [list, query] = path.split('?');
  const filters = { ...Object.fromEntries(new URLSearchParams(query)), after: undefined, limit: undefined };
  const language = useLanguage();
  return (
    <a href={href(`${API}${list}.csv`, { ...filters, language })} download className="button button-quiet">
      <Icon name="download" />
      {useWords(uiWords)('export')}
    </a>
  );
}
