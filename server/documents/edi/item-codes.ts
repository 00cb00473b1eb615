// Whose code an item's is. A line keeps the qualifiers as written, and their scheme is looked up only when needed.
import type { Line } from '../model';
import { codeList, repeating } from './codes';
import { MAX_ITEM_CODES } from './limits';

export type CodedItem = Pick<Line, 'items' | 'itemTypes'>;
type CodeList = 'x12' | 'edifact';

export interface ItemCode {
  code: string;
  /** As written, and from which standard's list. Empty where there was none. */
  qualifier: string;
  list: CodeList;
  scheme?: 'buyer' | 'supplier' | 'maker' | 'gtin';
}

const MARKS = { x12: '*', edifact: ':' };
const QUALIFIER = /^[A-Z0-9]{2,3}$/;

/** X12's element 235 and EDIFACT's 7143. */
const SCHEMES = {
  x12: codeList({ buyer: 'IN BP CB PI', supplier: 'VN VP VC', maker: 'MG', gtin: 'EN EO UK UP' }),
  edifact: codeList({ buyer: 'IN BP', supplier: 'SA VN VP', maker: 'MF', gtin: 'EN SRV UP' }),
};

const marking = (mark: string) => repeating((qualifier) => mark + (QUALIFIER.test(qualifier) ? qualifier : ''));
const [x12Type, edifactType] = [marking(MARKS.x12), marking(MARKS.edifact)];
const marked = (qualifier: string, list: CodeList): string =>
  list === 'x12' ? x12Type(qualifier) : edifactType(qualifier);

export function addItemCode(item: CodedItem, code: string | undefined, qualifier: string, list: CodeList): void {
  if (!code) return;
  if (item.items.length === 0) {
    // A first push would make room for seventeen.
    item.items = [code];
    item.itemTypes = marked(qualifier, list);
  } else if (item.items.length < MAX_ITEM_CODES && !item.items.some((known) => known === code)) {
    item.items.push(code);
    item.itemTypes += marked(qualifier, list);
  }
}

export function itemCodesOf({ items, itemTypes = '' }: CodedItem): ItemCode[] {
  const list = itemTypes.startsWith(MARKS.x12) ? 'x12' : 'edifact';
  const qualifiers = itemTypes.split(MARKS[list]);
  return items.map((code, index) => {
    const qualifier = qualifiers[index + 1] ?? '';
    return { code, qualifier, list, scheme: SCHEMES[list].get(qualifier) };
  });
}

export const isGtinShaped = (code: string): boolean => /^(\d{8}|\d{12,14})$/.test(code);

/** Each code under the numbering that it belongs to, less what one item's codes may differ in. */
function comparableCodesOf(item: CodedItem): { numbering: string; key: string }[] {
  return itemCodesOf(item).flatMap(({ code, qualifier, list, scheme }) => {
    // A case's GTIN is its content's with another first digit, and so another check digit.
    if (scheme === 'gtin')
      return isGtinShaped(code) ? { numbering: scheme, key: code.padStart(14, '0').slice(1, -1) } : [];
    if (['', 'ZZ', 'ZZZ'].includes(qualifier)) return [];
    return { numbering: scheme ?? list + qualifier, key: code.replace(/^0+/, '').toUpperCase() };
  });
}

/** Two lines that have codes of one scheme, and none alike, are of two items. Codes of two schemes prove nothing. */
export function areOtherItems(a: CodedItem, b: CodedItem): boolean {
  const theirs = comparableCodesOf(b);
  const alike = comparableCodesOf(a).flatMap((own) =>
    theirs.filter(({ numbering }) => numbering === own.numbering).map(({ key }) => key === own.key),
  );
  return alike.length > 0 && !alike.includes(true);
}
