import type { ReactNode } from 'react';
import { ExportLink } from '../ui/export-link';
import { type Filters, isFiltered } from '../url';
import { SaveView } from '../views/save-view';

interface ListToolsProps {
  /** The API call that gives the list. */
  path: string;
  filters: Filters;
  /** Its export is cut to the limits of an import. */
  inParts?: boolean;
  children?: ReactNode;
}

/** The line above a list. */
export function ListTools({ path, filters, inParts, children }: ListToolsProps) {
  return (
    <div className="-mt-1 -mb-3 flex flex-wrap items-center justify-end gap-x-1">
      <div className="mr-auto text-muted">{children}</div>
      {isFiltered(filters) && <SaveView filters={filters} />}
      <ExportLink path={path} inParts={inParts} />
    </div>
  );
}
