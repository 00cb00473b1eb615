'use client';

import { formatCount } from '../format';
import { ImportDialog } from '../reference/import-dialog';
import { type SavedPartners, Secrets } from './secrets';

export function ImportPartners() {
  const report = ({ partners }: SavedPartners) => (
    <>
      <p>Partners saved: {formatCount(partners.length)}.</p>
      <Secrets partners={partners} />
    </>
  );
  return (
    <ImportDialog title="Import partners" path="/partners" report={report}>
      A CSV, YAML or JSON file; an export shows the fields. What it leaves out is kept. If a partner is at fault,
      nothing changes.
    </ImportDialog>
  );
}
