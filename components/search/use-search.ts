import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { SearchResult } from '@/server/queries/views';
import { getJson } from '../live/api';
import { href } from '../url';

const PAUSE_MS = 80;
const RESULTS = 7;

/** Searches as one types. The last results stay until the next have come, and are `fresh` only for this very text. */
export function useSearch(q: string) {
  const [asked, ask] = useState(q);
  useEffect(() => {
    const timer = setTimeout(() => ask(q), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [q]);

  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['search', asked],
    queryFn: () => (asked ? getJson<SearchResult>(href('/search', { q: asked, limit: RESULTS })) : null),
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: false,
    networkMode: 'always',
  });
  const result = (q && !error && data) || undefined;
  return {
    result,
    fresh: result !== undefined && asked === q && !isPlaceholderData,
    failure: q ? error?.message : undefined,
  };
}
