'use client';

import { useWords } from '../language';
import { Link } from './link';
import { Placeholder } from './notice';
import { uiWords } from './words';

export function NotFound() {
  const t = useWords(uiWords);
  const home = (
    <Link href="/" className="button">
      {t('toOverview')}
    </Link>
  );
  return (
    <Placeholder page icon="search" title={t('notFound')} action={home}>
      {t('notFoundWhy')}
    </Placeholder>
  );
}

export function Failed({ error, retry }: { error: { digest?: string }; retry(): void }) {
  const t = useWords(uiWords);
  const again = (
    <button type="button" className="button" onClick={retry}>
      {t('tryAgain')}
    </button>
  );
  return (
    <Placeholder page icon="alert" tone="error" title={t('failed')} action={again}>
      {error.digest ? t('failedOnServer', { digest: error.digest }) : t('failedOnTheWay')}
    </Placeholder>
  );
}
