export interface Reason {
  code: string;
  message: string;
}

/** Peppol's status reasons, by a word in our own code. They also serve as APERAK's bilateral error codes. */
const CATEGORIES: [RegExp, string][] = [
  [/price/i, 'PRI'],
  [/quantit/i, 'QTY'],
  [/item/i, 'ITM'],
  [/shipment|deliver/i, 'DEL'],
  [/order|duplicate/i, 'REF'],
];

export const categoryOf = ({ code }: Reason): string => CATEGORIES.find(([word]) => word.test(code))?.[1] ?? 'OTH';

export const explanationOf = ({ code, message }: Reason): string => `${message} (${code})`;
