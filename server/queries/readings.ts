import { searchTerm } from '../store/references';

/** One way to understand what was typed. */
export interface SearchReading {
  text: string;
  term: string;
  /** Whether a part of a reference will do. In `PO-404` the `PO` is more likely the number's own than a word. */
  partial: boolean;
}

// Of two words that start alike the longer comes first.
const WORDS =
  `purchase order commande cde bon de livraison invoice inv facture credit note avoir shipment shipping notice
  delivery despatch dispatch asn bl payment paiement remittance advice control interchange group reference référence ref
  réf number numéro numero num no nr nº n° p\\.o po where is my our the`.split(/\s+/);
const WORD_IN_FRONT = new RegExp(`^(?:${WORDS.join('|')})(?!\\p{L})([\\s#:.°º_/-]*)(.+)$`, 'isu');

/** The text as typed, then without each word in front, such as `invoice`, `PO` or `no.`. */
export function readingsOf(typed: string): SearchReading[] {
  const readings: SearchReading[] = [];
  let text = typed.trim();
  let partial = true;
  while (text !== '') {
    readings.push({ text, term: searchTerm(text), partial });
    const [, gap = '', rest = ''] = WORD_IN_FRONT.exec(text) ?? [];
    partial &&= /[\s#:]/.test(gap);
    text = rest;
  }
  return readings;
}
