import { withAliases } from '../intake/house';
import type { Services } from '../runtime/services';

const ofRead = new WeakMap<Services, Promise<ReadonlySet<string>>>();

/** Timed services last for one page or call, which changes nothing, and whose many queries share one look-up. */
export function ourIdentifiers(services: Services): Promise<ReadonlySet<string>> {
  const ours = ofRead.get(services) ?? withAliases(services.db, services.settings.current().us.identifiers);
  if (services.timed) ofRead.set(services, ours);
  return ours;
}

export function isOurs(ours: ReadonlySet<string>, identifier: string | null): boolean {
  return identifier !== null && ours.has(identifier);
}
