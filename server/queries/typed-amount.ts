import type { Decimal } from '../documents/model';

export interface TypedAmount {
  /** Two for `1,488`, which is a thousand to some and a fraction to others. */
  values: Decimal[];
  currency?: string;
  /** It has cents, grouped digits or a currency, and so is more likely an amount than a reference. */
  evident: boolean;
  /** Its cents were left out. */
  rounded: boolean;
}

const CODES = new Set(Intl.supportedValuesOf('currency'));
/** Many countries have a dollar, so that it names no currency. */
const SIGNS = new Map([
  ['€', 'EUR'],
  ['EURO', 'EUR'],
  ['EUROS', 'EUR'],
  ['£', 'GBP'],
  ['$', undefined],
  ['US$', 'USD'],
  ['DOLLAR', undefined],
  ['DOLLARS', undefined],
]);

export const isCurrency = (word: string): boolean => CODES.has(word.toUpperCase()) || SIGNS.has(word.toUpperCase());

const MONEY = /^[-−]?\s*([\p{L}\p{Sc}]*)\s*[-−]?(\d[\d\s.,'’]*?)\s*([\p{L}\p{Sc}]*)[\s?.]*$/u;
const FIGURE = /^(\d{1,15}|\d{1,3}([ .,'’])\d{3}(?:\2\d{3}){0,3})(?:(?!\2)[.,](\d{1,3}))?$/;
const PLAIN_FIGURE = /^(\d{1,15})[.,](\d{1,3})$/;

/** An amount as anyone writes it: `1 488,00`, `1,488.00`, `1.488 €` or `$1488`. Its sign is of no account. */
export function amountIn(text: string): TypedAmount | undefined {
  const [, before = '', digits, after = ''] = MONEY.exec(text) ?? [];
  const sign = (before + after).toUpperCase();
  if (!digits || (sign && !isCurrency(sign))) return undefined;
  const figure = digits.replace(/\s+/g, ' ');
  const [, whole, , cents] = FIGURE.exec(figure) ?? [];
  const grouped = whole && `${whole.replace(/\D/g, '')}${cents ? `.${cents}` : ''}`;
  const plain = PLAIN_FIGURE.test(figure) && figure.replace(',', '.');
  const values = [...new Set([grouped, plain].filter((value) => typeof value === 'string'))];
  if (values.length === 0 || /^0\d/.test(figure)) return undefined;
  return {
    values,
    currency: CODES.has(sign) ? sign : SIGNS.get(sign),
    evident: sign !== '' || /[.,]/.test(figure),
    rounded: !values[0]?.includes('.'),
  };
}
