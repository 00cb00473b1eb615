import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { QueueFilter } from '@/server/queries/queue/source';
import type { BulkItem, QueueItem } from '@/server/queries/queue/views';
import type { Page } from '@/server/queries/views';
import { getJson, postJson } from '../../live/api';
import { href } from '../../url';

interface Frozen {
  id: string;
  total: number;
}

/** Either the ticked rows, each with the version that was seen, or all that matched at one moment less the unticked. */
export function useSelection(filter: QueueFilter) {
  const [all, setAll] = useState<Frozen>();
  const [marked, setMarked] = useState(new Map<string, number>());

  function reset(frozen?: Frozen) {
    setAll(frozen);
    setMarked(new Map());
  }

  return {
    all,
    count: all ? all.total - marked.size : marked.size,
    has: (id: string) => marked.has(id) !== Boolean(all),
    clear: () => reset(),
    selectAll: async () => reset(await postJson<Frozen>('/bulk', { filter })),

    tick(items: QueueItem[], ticked: boolean) {
      const next = new Map(marked);
      for (const { id, version } of items) {
        if (ticked === Boolean(all)) next.delete(id);
        else if (!next.has(id)) next.set(id, version);
      }
      setMarked(next);
    },

    async freeze(): Promise<{ bulk: string; except?: string[] }> {
      if (all) return { bulk: all.id, except: [...marked.keys()] };
      const items = [...marked].map(([id, seen]) => ({ id, seen }));
      return { bulk: (await postJson<Frozen>('/bulk', { filter, items })).id };
    },
  };
}

export type Selection = ReturnType<typeof useSelection>;

/** Which of the rows on show are in the frozen set. One that came later is not, and must not look ticked. */
export function useMembers({ all }: Selection, items: QueueItem[]): Set<string> | undefined {
  const path = href(`/bulk/${all?.id}/items`, { among: items.map(({ id }) => id).join() });
  const { data } = useQuery({
    queryKey: [path],
    queryFn: () => getJson<Page<BulkItem>>(path),
    enabled: all !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
    networkMode: 'always',
  });
  return all && data && new Set(data.items.map(({ id }) => id));
}
