import type { Line } from '../documents/model';
import type { Queryable } from '../partners/profiles';
import { lookUp } from './lookup';

const lacksPack = ({ pack, unit, items }: Line): boolean =>
  pack === undefined && (unit === 'CA' || unit === 'EA') && items.length > 0;

/** Gives lines in cases or eaches their item's pack, in place, so that the one can be compared with the other. */
export async function fillPacks(db: Queryable, documents: { supplier: string[]; lines: Line[] }[]): Promise<void> {
  const wanting = documents
    .map(({ supplier, lines }) => ({ supplier, lines: lines.filter(lacksPack) }))
    .filter(({ lines }) => lines.length > 0);
  const reference = wanting.length > 0 && (await lookUp(db, wanting));
  if (!reference) return;
  for (const { supplier, lines } of wanting) {
    for (const line of lines) {
      const pack = reference.itemsFor(supplier, line.items)[0]?.pack;
      if (pack) line.pack = pack;
    }
  }
}
