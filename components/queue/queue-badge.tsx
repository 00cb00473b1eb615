import { useQuery } from '@tanstack/react-query';
import type { QueueCounts } from '@/server/queries/queue/views';
import { useFormat } from '../language';
import { getJson } from '../live/api';

export const BADGE_KEY = ['queue badge'];
const REFRESH_MS = 15_000;

/** How much waits. It shows nothing while that is not known, which a zero would hide. */
export function QueueBadge() {
  const format = useFormat();
  const { data, error } = useQuery({
    queryKey: BADGE_KEY,
    queryFn: () => getJson<QueueCounts>('/stats/queue'),
    refetchInterval: REFRESH_MS,
    retry: false,
    networkMode: 'always',
  });
  if (error || !data?.total) return null;
  return (
    <span className="ml-auto rounded-full bg-late-soft px-1.5 text-xs font-medium text-late tabular-nums">
      {format.count(data.total)}
    </span>
  );
}
