'use client';

import { Link } from './link';
import { Placeholder } from './notice';

export function NotFound() {
  const home = (
    <Link href="/" className="button">
      Go to the overview
    </Link>
  );
  return (
    <Placeholder page icon="search" title="There is nothing at this address" action={home}>
      The link may be incomplete, or belong to another installation.
    </Placeholder>
  );
}

export function Failed({ error, retry }: { error: { digest?: string }; retry(): void }) {
  const again = (
    <button type="button" className="button" onClick={retry}>
      Try again
    </button>
  );
  return (
    <Placeholder page icon="alert" tone="error" title="This page could not be loaded" action={again}>
      {error.digest
        ? `The server failed, perhaps because its database is away. Its log has the cause, under ${error.digest}.`
        : 'The server may have stopped, or the connection may be down.'}
    </Placeholder>
  );
}
