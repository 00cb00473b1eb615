import type { BusinessDocument } from '../model';
import { FRENCH_ADDRESS_SCHEME } from './france';

export type StatusScheme = 'cdar' | 'peppol';

/** The lifecycle that an XML invoice is under by its own account: the French reform's, Peppol's, or none. */
export function schemeOf({ version = '', buyer, supplier, interchange }: BusinessDocument): StatusScheme | undefined {
  const inDirectory = (interchange?.receiver ?? buyer?.endpoint)?.qualifier === FRENCH_ADDRESS_SCHEME;
  const domestic = [buyer, supplier].every((party) => (party?.country ?? 'FR') === 'FR');
  if (domestic && (inDirectory || version.includes('cpro.gouv.fr'))) return 'cdar';
  return version.includes('peppol') ? 'peppol' : undefined;
}
