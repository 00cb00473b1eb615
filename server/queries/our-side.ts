import { withAliases } from '../intake/house';
import type { Services } from '../runtime/services';

export const ourIdentifiers = ({ db, settings }: Services): Promise<ReadonlySet<string>> =>
  withAliases(db, settings.current().us.identifiers);

export function isOurs(ours: ReadonlySet<string>, identifier: string | null): boolean {
  return identifier !== null && ours.has(identifier);
}
