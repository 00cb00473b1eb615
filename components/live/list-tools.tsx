import type { ReactNode } from 'react';
import { ExportLink } from '../ui/export-link';
import { type Filters, isFiltered } from '../url';
import { SaveView } from '../views/save-view';

/** The line above a list. `path` is the API call that gives it. */
export function ListTools({ path, filters, children }: { path: string; filters: Filters; children?: ReactNode }) {
  return (
    <div className="-mt-1 -mb-3 flex flex-wrap items-center justify-end gap-x-1">
      <div className="mr-auto text-muted">{children}</div>
      {isFiltered(filters) && <SaveView filters={filters} />}
      <ExportLink path={path} />
    </div>
  );
}
