import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

/** Has the server render the page again, as when the live data tells of a version that the page has not drawn. */
export function useRefreshOn(outdated: boolean): void {
  const router = useRouter();
  useEffect(() => {
    if (outdated) router.refresh();
  }, [outdated, router]);
}
