import sql, { join } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { isFiller } from './readings';
import { select } from './select';
import { isCurrency } from './typed-amount';

/** The parties that a search names, and what it says besides. */
export interface TypedPartner {
  ids: number[];
  identifiers: string[];
  rest: string;
}

interface Candidate {
  id: number;
  name: string | null;
  identifiers: string[];
}

const SHORTEST_NAME = 3;
const MOST_WORDS = 6;
const MOST_CANDIDATES = 200;
const MOST_PARTIES = 20;
const LETTERS: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Œ: 'OE', Æ: 'AE' };

/** As the database's `folded_name`. */
const foldedName = (name: string): string =>
  name
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[ØŁĐŒÆ]/g, (letter) => LETTERS[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A number must be a whole identifier, or each part of an order number would name some partner. */
const isNumber = (word: string) => /^\d+$/.test(word);
const mayName = (word: string) => word.length >= (isNumber(word) ? 5 : SHORTEST_NAME);

function candidatesFor(services: Services, words: string[]): Promise<Candidate[]> {
  const lookUps = words.flatMap((word) => {
    const pattern = isNumber(word) ? word : `%${word}%`;
    return [
      sql`(SELECT id FROM party WHERE folded_name(name) LIKE ${pattern} LIMIT ${MOST_CANDIDATES})`,
      sql`(SELECT party_id FROM party_alias WHERE folded_name(identifier) LIKE ${pattern} LIMIT ${MOST_CANDIDATES})`,
    ];
  });
  return select<Candidate>(
    services,
    sql`SELECT id, name, ARRAY(SELECT identifier FROM party_alias WHERE party_id = p.id) AS identifiers
        FROM party p WHERE id = ANY(ARRAY(${join(lookUps, ' UNION ')})) ORDER BY id`,
  );
}

/** Whether a word starts a word of the party's name, which may be typed without its spaces, or one of its identifiers. */
function namer({ name, identifiers }: Candidate): (word: string) => boolean {
  const parts = (name ?? '')
    .normalize('NFC')
    .split(/[^\p{L}\p{N}]+/u)
    .map(foldedName);
  const known = identifiers.map(foldedName);
  const starts = [...parts.map((_, index) => parts.slice(index).join('')), ...known];
  return (word) =>
    word !== '' && (isNumber(word) ? known.includes(word) : starts.some((start) => start.startsWith(word)));
}

/** Of the parties that some word names, those that account for the most words. */
export async function partnerIn(services: Services, typed: string): Promise<TypedPartner | undefined> {
  const words = typed
    .split(/\s+/)
    .filter((text) => !isFiller(text))
    .map((text) => ({ text, folded: isCurrency(text) ? '' : foldedName(text.replace(/^d['’]|['’]s$/i, '')) }));
  const whole = foldedName(typed);
  const sought = [...new Set([whole, ...words.map(({ folded }) => folded)].filter(mayName))].slice(0, MOST_WORDS);
  if (words.length === 0 || sought.length === 0) return undefined;

  const named = (await candidatesFor(services, sought)).flatMap((party) => {
    const names = namer(party);
    if (names(whole)) return { party, rest: [] };
    return sought.some(names) ? { party, rest: words.filter(({ folded }) => !names(folded)) } : [];
  });
  const rests = named.map(({ rest }) => rest).sort((a, b) => a.length - b.length);
  const wordsOf = (rest: typeof words) => rest.map(({ text }) => text).join(' ');
  if (!rests[0]) return undefined;
  const rest = wordsOf(rests[0]);
  const parties = named.filter((each) => wordsOf(each.rest) === rest).slice(0, MOST_PARTIES);
  return {
    ids: parties.map(({ party }) => party.id),
    identifiers: parties.flatMap(({ party }) => party.identifiers),
    rest,
  };
}
