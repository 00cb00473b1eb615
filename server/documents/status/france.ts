import type { Party } from '../model';

export const SIREN_SCHEME = '0002';
/** The addresses of the French directory: a SIREN, with or without a suffix. */
export const FRENCH_ADDRESS_SCHEME = '0225';

export const vatNumberOf = (siren: string): string =>
  `FR${String((12 + 3 * (Number(siren) % 97)) % 97).padStart(2, '0')}${siren}`;

/** A French company's number: as given, or else within its address, its VAT number or a SIRET. */
export function sirenOf(party: Party | undefined): string | undefined {
  for (const shape of [/^(\d{9})(?:_.*)?$/, /^FR\w\w(\d{9})$/, /^(\d{9})\d{5}$/]) {
    for (const identifier of party?.identifiers ?? []) {
      const siren = shape.exec(identifier.replaceAll(' ', ''))?.[1];
      if (siren) return siren;
    }
  }
}
