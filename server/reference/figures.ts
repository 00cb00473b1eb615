// Figures as people type them, in either language.
import Big from 'big.js';
import { z } from 'zod';
import { withoutExponent } from './codes';

const PLAIN = /^\d+([.,]\d+)?$|^[.,]\d+$/;
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const NOTHING = /^(|-|–|—|n\/?a|null)$/i;
const LONGEST = 20;

/** A decimal that is not negative, or null for an empty cell. `unit` is what may stand beside it. */
export const figure = (unit?: RegExp) =>
  z
    .union([z.string(), z.number()], 'must be a number')
    .transform((given, context) => {
      const typed = String(given)
        .normalize('NFKC')
        .replace(/[\s'’]/g, '');
      if (NOTHING.test(typed)) return null;
      const bare = unit ? typed.replace(unit, '') : typed;
      if (typeof given === 'string' && TWO_WAYS.test(bare)) {
        context.addIssue(`${bare} can be read two ways. Write ${bare.replace(/[.,]/, '')}, or else ${bare}0`);
        return z.NEVER;
      }
      const exact = withoutExponent(bare);
      const separator = PLAIN.test(exact) ? undefined : GROUPED.exec(exact)?.[1];
      const text = separator ? exact.replaceAll(separator, '') : exact;
      if (PLAIN.test(text) && text.length <= LONGEST) return new Big(text.replace(',', '.')).toFixed();
      context.addIssue(`${String(given).slice(0, 40)} must be a number from 0, such as 120 or 12.5`);
      return z.NEVER;
    })
    .nullish();
