import type Big from 'big.js';
import type { Invoice } from '../invoice';

export interface Category {
  /** The middle of its rules' ids: `IC` in BR-IC-01. */
  family: string;
  name: string;
  /** What the parties' registrations lack, in words, if anything. */
  registrationFault(invoice: Invoice): string | false;
  rate: { allows(rate: Big | undefined): boolean; inWords: string };
  /** VAT is charged, with one breakdown for each rate. Any other category has one breakdown, and no VAT. */
  taxed: boolean;
  /** The breakdown must say why no VAT is charged; otherwise it may not. */
  exempt: boolean;
}

const sellerHasVatId = ({ seller, taxRepresentative }: Invoice) =>
  Boolean(seller?.vatIds.length || taxRepresentative?.vatIds.length);
const buyerHasVatId = ({ buyer }: Invoice) => Boolean(buyer?.vatIds.length);

const sellerVatId = (invoice: Invoice) =>
  !sellerHasVatId(invoice) && 'needs a VAT identifier of the seller (BT-31) or its tax representative (BT-63)';
const sellerRegistration = (invoice: Invoice) =>
  !sellerHasVatId(invoice) &&
  !invoice.seller?.taxRegistration &&
  "needs the seller's VAT identifier (BT-31) or tax registration (BT-32), or its tax representative's (BT-63)";
const buyerVatId = (invoice: Invoice) => !buyerHasVatId(invoice) && "needs the buyer's VAT identifier (BT-48)";
const buyerRegistration = (invoice: Invoice) =>
  !buyerHasVatId(invoice) &&
  !invoice.buyer?.legalId &&
  "needs the buyer's VAT identifier (BT-48) or legal registration (BT-47)";
const noVatIds = (invoice: Invoice) =>
  (sellerHasVatId(invoice) || buyerHasVatId(invoice)) &&
  'allows no VAT identifier of the seller (BT-31), its tax representative (BT-63) or the buyer (BT-48)';

const POSITIVE: Category['rate'] = { allows: (rate) => rate?.gt(0) ?? false, inWords: 'a rate above 0' };
const ANY: Category['rate'] = { allows: (rate) => rate?.gte(0) ?? false, inWords: 'a rate of 0 or more' };
const NIL: Category['rate'] = { allows: (rate) => rate?.eq(0) ?? false, inWords: 'a rate of 0' };
const NONE: Category['rate'] = { allows: (rate) => rate === undefined, inWords: 'no rate at all' };

const TAXED = { registrationFault: sellerRegistration, rate: ANY, taxed: true, exempt: false };
const EXEMPT = { registrationFault: sellerRegistration, rate: NIL, taxed: false, exempt: true };

/** By UNTDID 5305 code. Split payment (B) has two rules of its own and none of this shape. */
export const CATEGORIES = new Map<string, Category>([
  ['S', { ...TAXED, family: 'S', name: 'standard rate', rate: POSITIVE }],
  ['L', { ...TAXED, family: 'AF', name: 'IGIC of the Canary Islands' }],
  ['M', { ...TAXED, family: 'AG', name: 'IPSI of Ceuta and Melilla' }],
  ['Z', { ...EXEMPT, family: 'Z', name: 'zero rate', exempt: false }],
  ['E', { ...EXEMPT, family: 'E', name: 'exempt' }],
  ['G', { ...EXEMPT, family: 'G', name: 'export outside the EU', registrationFault: sellerVatId }],
  ['O', { ...EXEMPT, family: 'O', name: 'not subject to VAT', registrationFault: noVatIds, rate: NONE }],
  [
    'AE',
    {
      ...EXEMPT,
      family: 'AE',
      name: 'reverse charge',
      registrationFault: (invoice) => sellerRegistration(invoice) || buyerRegistration(invoice),
    },
  ],
  [
    'K',
    {
      ...EXEMPT,
      family: 'IC',
      name: 'intra-community supply',
      registrationFault: (invoice) => sellerVatId(invoice) || buyerVatId(invoice),
    },
  ],
]);
