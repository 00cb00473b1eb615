import { usePathname, useRouter } from 'next/navigation';
import { type Filters, refine } from '../url';

let pending: { from: string; filters: Filters } | undefined;

/** Changes some filters of the page. Changes made before the page has caught up add to one another. */
export function useRefine(filters: Filters) {
  const router = useRouter();
  const path = usePathname();
  return (change: Filters) => {
    const from = window.location.href;
    pending = { from, filters: { ...(pending?.from === from ? pending.filters : filters), ...change } };
    router.push(refine(path, pending.filters, {}), { scroll: false });
  };
}

/** For the shell to call whenever the address has changed. */
export function forgetPendingFilters(): void {
  pending = undefined;
}
