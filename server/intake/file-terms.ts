// Lets a search find an unreadable file by a number in it.
import { maskSecrets } from '../documents/mask';
import { searchTerm } from '../store/references';
import type { Transaction } from '../store/transaction';
import { inserter } from '../store/writer';
import type { Arrival } from './types';

const BYTES_LOOKED_AT = 256 * 1024;
const MOST_TERMS = 5000;
/** Any file has the shorter ones. */
export const SHORTEST_FILE_TERM = 4;

const insertTerms = inserter<{ id: string; term: string }>('file_term', {
  interchange_id: ['uuid', ({ id }) => id],
  term: ['text', ({ term }) => term],
});

/** Of the masked text, or a search would confirm a guessed password. A number may have spaces in it. */
function termsIn({ bytes, name }: Arrival): string[] {
  const text = maskSecrets(bytes.subarray(0, BYTES_LOOKED_AT)).toString('latin1').replaceAll('\0', '');
  const numbers = (text.match(/[\w./-]+(?: (?=\d)[\w./-]+)*/g) ?? []).filter((run) => /\d/.test(run));
  const terms = new Set([name ?? [], numbers].flat().map(searchTerm));
  return [...terms].filter((term) => term.length >= SHORTEST_FILE_TERM).slice(0, MOST_TERMS);
}

export function insertFileTerms(transaction: Transaction, id: string, file: Arrival): void {
  insertTerms(
    transaction,
    termsIn(file).map((term) => ({ id, term })),
  );
}
