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
  `purchase order commande cmd cde bon bc livraison invoice inv facture fact credit crédit debit débit note avoir avis
  shipment shipping notice expédition expedition delivery despatch dispatch asn bl payment paiement règlement reglement
  virement remittance advice control contrôle controle interchange groupe group reference référence ref réf number numéro
  numero num no nr nº n° p\\.o po amount montant total status statut where what is my our your the of for from with où ou
  en est ma mon notre votre la le l de du d pour chez`.split(/\s+/);
const WORD_IN_FRONT = new RegExp(`^(?:${WORDS.join('|')})(?!\\p{L})(?:['’]s(?!\\p{L}))?([\\s#:.°º_/'’-]*)(.+)$`, 'isu');
const WORD_ALONE = new RegExp(`^(?:(?:${WORDS.join('|')})(?:['’]?s)?)?[^\\p{L}\\p{N}\\p{Sc}]*$`, 'iu');

/** A word of the question, such as `invoice` or `from`, and not of what is asked for. */
export const isFiller = (word: string): boolean => WORD_ALONE.test(word);

/** The text as typed, then without each word in front, such as `invoice`, `PO` or `no.`, then without those behind. */
export function readingsOf(typed: string): SearchReading[] {
  const readings: SearchReading[] = [];
  let text = typed.normalize('NFC').trim();
  let partial = true;
  while (text !== '') {
    readings.push({ text, term: searchTerm(text), partial });
    const [, gap = '', rest = ''] = WORD_IN_FRONT.exec(text.replace(/^n[°º]/i, 'n° ')) ?? [];
    partial &&= /[\s#:'’°º]/.test(gap);
    text = rest;
  }
  const last = readings.at(-1);
  const words = last?.text.split(/\s+/) ?? [];
  const bare = words.slice(0, words.findLastIndex((word) => !isFiller(word)) + 1).join(' ');
  if (last && bare && searchTerm(bare) !== last.term) readings.push({ ...last, text: bare, term: searchTerm(bare) });
  // The look-ups are few, however many words there are.
  return readings.length > 4 ? [...readings.slice(0, 1), ...readings.slice(-3)] : readings;
}
