// The simulated network. Every name is invented, and the GLNs are in a range that GS1 gives to no company.
import type { Delimiters } from '../server/documents/model';
import type { Plot } from './plots';

export interface Company {
  id: string;
  name: string;
  country: string;
}

export interface Item {
  code: string;
  name: string;
  price: number;
}

export interface Partner extends Company {
  /** What it is to us. A provider sends invoices that cite no order. */
  role: 'supplier' | 'customer' | 'provider';
  standard: 'x12' | 'edifact';
  /** Its invoices' syntax, where they do not follow its other documents. */
  xml?: 'ubl' | 'cii';
  delimiters?: Partial<Delimiters>;
  currency: string;
  /** In percent. */
  vat: number;
  /** Its share of the traffic. */
  weight: number;
  /** The start of its documents' numbers. */
  prefix: string;
  /** The days that delivery is agreed to take, and those allowed for payment. */
  lead: number;
  terms: number;
  /** The odds that a step comes late. */
  lateness: number;
  /** The odds of each plot, in percent. The rest of its stories are plain. */
  plots: Partial<Record<Plot, number>>;
  /** It has sent nothing for this many days. */
  silentFor?: number;
  items: Item[];
  /** As in a file for `edicycle partners import`. */
  profile: { timeZone: string; neverSends?: string[] } & Record<string, unknown>;
}

const OUR_NAME = 'Larkfield Home';
export const US = {
  x12: { id: 'LARKFIELD', name: OUR_NAME, country: 'US' },
  edifact: { id: '2001000000012', name: OUR_NAME, country: 'FR' },
};

/** From `Name 12.50, Name 3.75`. */
const range = (prefix: string, list: string): Item[] =>
  list.split(', ').map((entry, index) => ({
    code: `${prefix}-${1040 + index * 115}`,
    name: entry.slice(0, entry.lastIndexOf(' ')),
    price: Math.round(Number(entry.split(' ').at(-1)) * 100),
  }));

const OUR_RANGE = range(
  'LH',
  'Dinner set 64.00, Wool throw 38.50, Table lamp 45.90, Oak tray 17.25, Linen apron 12.80',
);
const AMERICAN = { role: 'supplier', standard: 'x12', country: 'US', currency: 'USD', vat: 0 } as const;
const FRENCH = { role: 'supplier', standard: 'edifact', country: 'FR', currency: 'EUR', vat: 20 } as const;
const GERMAN = { ...FRENCH, country: 'DE', vat: 19 } as const;
const BRITISH = { ...FRENCH, country: 'GB', currency: 'GBP' } as const;
const PARIS = { timeZone: 'Europe/Paris', language: 'fr' };

// biome-ignore format: a partner reads best in a few lines
export const PARTNERS = {
  alder: {
    ...AMERICAN, id: 'ALDERWORKS', name: 'Alder Works Kitchenware', prefix: 'AW',
    weight: 16, lead: 5, terms: 15, lateness: 0.01, plots: { changed: 6, withdrawn: 2, credited: 3 },
    items: range('AW', 'Cast iron skillet 18.25, Beech spoon 1.95, Stock pot 27.40, Chef knife 21.00, Colander 6.75'),
    profile: { timeZone: 'America/Chicago', deadlines: { confirmation: '2 business days' } },
  },
  brack: {
    ...AMERICAN, id: 'BRACKWATER', name: 'Brackwater Textiles', prefix: 'BT',
    delimiters: { element: '|', segment: '\n' },
    weight: 11, lead: 10, terms: 30, lateness: 0.08, plots: { split: 55, refused: 2 },
    items: range('BT', 'Bath towel 5.60, Percale sheet 16.90, Duvet cover 24.50, Tea towel 1.35, Cushion 7.20'),
    profile: { timeZone: 'America/New_York' },
  },
  cinder: {
    ...AMERICAN, id: 'CINDERHILL', name: 'Cinder Hill Lighting', prefix: 'CH',
    delimiters: { component: ':' },
    weight: 8, lead: 7, terms: 20, lateness: 0.05, plots: { overpriced: 18, garbled: 5, withdrawn: 3 },
    items: range('CH', 'Pendant shade 19.80, Desk lamp 23.10, LED bulb 1.60, Wall sconce 31.00'),
    profile: { timeZone: 'America/Los_Angeles', neverSends: ['confirmation'] },
  },
  dunmore: {
    ...AMERICAN, id: 'DUNMOREPACK', name: 'Dunmore Packaging', prefix: 'DP',
    weight: 3, lead: 6, terms: 15, lateness: 0.1, plots: {}, silentFor: 24,
    items: range('DP', 'Shipping carton 0.85, Kraft paper roll 14.20, Packing tape 1.10, Gift box 1.45'),
    profile: { timeZone: 'America/Chicago' },
  },
  linden: {
    ...GERMAN, id: '2002000000019', name: 'Lindenhöfer Porzellan GmbH', prefix: 'RE',
    delimiters: { decimal: ',' },
    weight: 13, lead: 6, terms: 14, lateness: 0.02, plots: { discounted: 60, credited: 4, refused: 1 },
    items: range('LP', 'Speiseteller 4.30, Müslischale 3.15, Teekanne 14.90, Espressotasse 2.70, Platte 11.60'),
    profile: { timeZone: 'Europe/Berlin', deadlines: { confirmation: 'D+3' } },
  },
  orme: {
    ...FRENCH, id: '2003000000016', name: "Verrerie de l'Orme", prefix: 'VO',
    weight: 9, lead: 8, terms: 30, lateness: 0.3, plots: { resent: 25, split: 10, miscounted: 5, withdrawn: 3, changed: 4 },
    items: range('VO', 'Verre à pied 2.45, Carafe 8.90, Bocal 1.80, Vase soufflé 16.50, Photophore 3.35'),
    profile: PARIS,
  },
  fenwick: {
    ...BRITISH, id: '2004000000013', name: 'Fenwick & Thrale Ltd', prefix: 'FT', xml: 'ubl',
    weight: 9, lead: 9, terms: 21, lateness: 0.1, plots: { rounded: 20, overpriced: 5, miscounted: 4, credited: 4 },
    items: range('FT', 'Beeswax candle 3.90, Reed diffuser 7.45, Hand soap 2.60, Door mat 9.80'),
    profile: { timeZone: 'Europe/London', tolerances: { price: '2' } },
  },
  cevrac: {
    ...FRENCH, id: '2005000000010', name: 'Ateliers Cévrac', prefix: 'FA', xml: 'cii',
    weight: 7, lead: 14, terms: 30, lateness: 0.15, plots: { split: 25, resent: 5, refused: 3, miscounted: 3 },
    items: range('AC', 'Tabouret en chêne 42.00, Étagère 58.50, Planche à pain 9.40, Miroir 36.75'),
    profile: PARIS,
  },
  harrow: {
    ...AMERICAN, role: 'customer', id: 'HARROWGATE', name: 'Harrowgate Stores', prefix: 'HG',
    weight: 10, lead: 5, terms: 30, lateness: 0.15, plots: { deducted: 22, split: 10, changed: 5, withdrawn: 2 },
    items: OUR_RANGE,
    profile: { timeZone: 'America/New_York', deadlines: { confirmation: '2 days' } },
  },
  belle: {
    ...FRENCH, role: 'customer', id: '2006000000017', name: 'Galeries Bellerive', prefix: 'GB',
    weight: 7, lead: 7, terms: 20, lateness: 0.06, plots: { discounted: 20, deducted: 6, credited: 5 },
    items: OUR_RANGE,
    profile: PARIS,
  },
  noord: {
    ...FRENCH, role: 'provider', id: '2007000000014', name: 'Noordkaai Transport BV', prefix: 'NT', xml: 'ubl',
    country: 'NL', vat: 21,
    weight: 5, lead: 0, terms: 14, lateness: 0, plots: { resent: 8, miscounted: 4 },
    items: range('NT', 'Pallet haulage 48.00, Storage per pallet 6.50, Customs entry 35.00'),
    profile: { timeZone: 'Europe/Amsterdam' },
  },
  weiden: {
    ...GERMAN, role: 'provider', id: '2008000000011', name: 'Weidenau Gebäudedienste', prefix: 'WG', xml: 'cii',
    weight: 2, lead: 0, terms: 14, lateness: 0, plots: {},
    items: range('WG', 'Reinigung 29.50, Wartung 68.00, Winterdienst 41.00'),
    profile: { timeZone: 'Europe/Berlin' },
  },
} satisfies Record<string, Partner>;

export const ALL_PARTNERS: Partner[] = Object.values(PARTNERS);
