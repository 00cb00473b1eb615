import NextLink from 'next/link';
import type { ComponentProps } from 'react';

/** No page can be cached, so prefetching would only cost a request for each row in sight. */
export function Link(props: ComponentProps<typeof NextLink>) {
  return <NextLink prefetch={false} className="link" {...props} />;
}
