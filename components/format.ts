import type { Day, Decimal } from '@/server/documents/model';
import type { Language } from '@/server/words';

const LOCALES = { en: 'en-US', fr: 'fr-FR' };

function createFormats(language: Language) {
  const locale = LOCALES[language];
  const wholeNumbers = new Intl.NumberFormat(locale);
  const point = wholeNumbers.format(1.5).charAt(1);
  const percents = new Intl.NumberFormat(locale, { style: 'percent' });
  const days = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });

  /** Works on the digits, so that nothing is rounded. */
  function decimal(value: Decimal, leastDecimals = 0): string {
    const [, sign, whole, fraction = ''] = /^(-?)(\d+)(?:\.(\d+))?$/.exec(value) ?? [];
    if (whole === undefined) return value;
    const decimals = fraction.replace(/(?<!0)0+$/, '').padEnd(leastDecimals, '0');
    return `${sign}${wholeNumbers.format(BigInt(whole))}${decimals && `${point}${decimals}`}`;
  }

  return {
    locale,
    decimal,
    count: (count: number) => wholeNumbers.format(count),
    percent: (share: number) => percents.format(share),
    money: (amount: Decimal, currency?: string | null) => [decimal(amount, 2), currency].filter(Boolean).join(' '),
    /** A calendar day is in no zone, so it is read and written in the same one. */
    day(day: Day): string {
      const midnight = Date.parse(`${day}T00:00Z`);
      return Number.isNaN(midnight) ? day : days.format(midnight);
    },
    bytes(bytes: number): string {
      const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), 3);
      const units = language === 'fr' ? ['octets', 'Kio', 'Mio', 'Gio'] : ['bytes', 'KiB', 'MiB', 'GiB'];
      return `${decimal((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
    },
  };
}

export type Formats = ReturnType<typeof createFormats>;

const formats = { en: createFormats('en'), fr: createFormats('fr') };

export const formatsOf = (language: Language): Formats => formats[language];

/** `order-response` and `orderResponse` give `Order response`. */
export function sentenceCase(name: string): string {
  const words = name
    .replaceAll('-', ' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
