import { useQuery } from '@tanstack/react-query';
import { getJson, type Snapshot } from './api';

const REFRESH_MS = 3000;

export interface Live<Data> {
  data: Data;
  updatedAt: number;
  /** Why the last refresh failed. `data` is then the last that came. */
  failure: string | undefined;
}

export function useLive<Data>({ path, data, takenAt }: Snapshot<Data>, everyMs = REFRESH_MS): Live<Data> {
  const query = useQuery({
    // A new render on the server, as after an action, replaces whatever was cached.
    queryKey: [path, takenAt],
    queryFn: () => getJson<Data>(path),
    initialData: () => data,
    initialDataUpdatedAt: takenAt,
    staleTime: REFRESH_MS,
    refetchInterval: everyMs,
    gcTime: 0,
    retry: false,
    // The server is often this very machine, which answers without a network.
    networkMode: 'always',
  });
  return { data: query.data ?? data, updatedAt: query.dataUpdatedAt, failure: query.error?.message };
}
