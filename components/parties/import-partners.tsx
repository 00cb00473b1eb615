'use client';

import { useWords } from '../language';
import { ImportDialog } from '../reference/import-dialog';
import { type SavedPartners, Secrets } from './secrets';
import { partyWords } from './words';

export function ImportPartners() {
  const t = useWords(partyWords);
  const report = ({ partners }: SavedPartners) => (
    <>
      <p>{t('savedCount', { count: partners.length })}</p>
      <Secrets partners={partners} />
    </>
  );
  return (
    <ImportDialog title={t('import')} path="/partners" report={report}>
      {t('importHow')}
    </ImportDialog>
  );
}
