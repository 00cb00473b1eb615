// Tags and most codes are up to three capitals or digits. Each has a number, and one string that is made only once:
// reading it allocates nothing, and comparing it with a literal compares two pointers.
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const SHORT_CODE = /^[0-9A-Z]{1,3}$/;

/** A code's number has a digit for each character. */
export enum Digit {
  Bits = 6,
  /** Stands for every character that is no capital or digit. */
  Other = 2 ** Bits - 1,
  /** The least number that has four digits. */
  TooMany = 2 ** (3 * Bits),
}

export const DIGITS = Uint8Array.from(
  { length: 256 },
  (_, byte) => ALPHABET.indexOf(String.fromCharCode(byte)) + 1 || Digit.Other,
);

export const numberOfCode = (code: string): number =>
  Buffer.from(code).reduce((number, byte) => (number << Digit.Bits) | (DIGITS[byte] as number), 0);

/** A symbol's key is interned, like the literals that it is compared with. */
export const interned = (code: string): string => Symbol.keyFor(Symbol.for(code)) ?? code;

/** Where a code is in a short list, or -1. An array's own search compares the characters, which is far slower. */
export function rankOf(code: string, codes: readonly string[]): number {
  for (let rank = 0; rank < codes.length; rank++) if (codes[rank] === code) return rank;
  return -1;
}

export const isAmong = (code: string, codes: readonly string[]): boolean => rankOf(code, codes) >= 0;
