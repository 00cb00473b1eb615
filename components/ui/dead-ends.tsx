'use client';

import { useEffect, useState } from 'react';
import { useLanguage, useWords } from '../language';
import { currentOutage, failureIn } from '../live/api';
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
  const language = useLanguage();
  const [outage, setOutage] = useState<string>();
  // Next keeps a server's error from the browser, so the cause is asked for.
  useEffect(() => {
    if (error.digest) currentOutage().then(setOutage);
  }, [error]);
  const cause = error.digest ? t('failedOnServer', { digest: error.digest }) : t('failedOnTheWay');
  const again = (
    <button type="button" className="button" onClick={retry}>
      {t('tryAgain')}
    </button>
  );
  return (
    <Placeholder page icon="alert" tone="error" title={t('failed')} action={again}>
      {outage ? `${failureIn(language, outage)} ${t('outagePasses')}` : cause}
    </Placeholder>
  );
}
