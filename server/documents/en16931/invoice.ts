// The semantic model of EN 16931: the business terms (BT) and groups (BG) that a rule or the document model needs.
// Values are as written, and what the standard allows once is a list wherever a faulty file can repeat it.
import type { Binding } from './binding';

export interface Place {
  readonly where: string;
}

export interface Term extends Place {
  /** Empty where the file has the element but nothing in it. */
  readonly text: string;
}

export interface Group {
  at: Place;
}

export interface Identifier {
  value: Term;
  scheme?: Term;
}

/** BG-5, BG-8, BG-12 and BG-15. */
export interface PostalAddress extends Group {
  country?: Term;
}

/** BG-4 seller, BG-7 buyer, BG-10 payee and BG-11 tax representative. */
export interface TradeParty extends Group {
  name?: Term;
  tradingName?: Term;
  identifiers: Identifier[];
  legalId?: Identifier;
  vatIds: Term[];
  /** BT-32: a registration for another tax, or a local tax number. */
  taxRegistration?: Term;
  endpoint?: Identifier;
  address?: PostalAddress;
}

export interface Tax extends Group {
  /** False for any other tax, to which the categories' rules do not apply, and absent if the tax is not named. */
  isVat?: boolean;
  category?: Term;
  rate?: Term;
  exemptionReason?: Term;
  exemptionCode?: Term;
}

/** BG-23. */
export interface VatBreakdown extends Group {
  base?: Term;
  amount?: Term;
  tax?: Tax;
}

/** BT-110 or BT-111. */
export interface VatTotal extends Group {
  amount?: Term;
  currency?: string;
  /** What it must be the sum of, if anything. */
  parts?: VatBreakdown[];
}

/** BG-20 and BG-21 on the invoice, BG-27 and BG-28 on a line. */
export interface Adjustment extends Group {
  amount?: Term;
  base?: Term;
  reason?: Term;
  reasonCode?: Term;
  taxes: Tax[];
}

export interface Adjusted {
  allowances: Adjustment[];
  charges: Adjustment[];
}

/** BG-14 and BG-26. */
export interface Period extends Group {
  start?: Term;
  end?: Term;
  /** BT-8, which UBL keeps inside the invoicing period. */
  vatPointCode?: Term;
}

/** BG-16. Accounts and cards are known by their presence and length alone, so that no finding can quote them. */
export interface PaymentInstruction extends Group {
  means?: Term;
  accounts: (Group & { id: 'given' | 'empty' | 'absent' })[];
  cards: (Group & { length: number })[];
}

/** BG-3. */
interface EarlierInvoice extends Group {
  number?: Term;
  date?: Term;
}

/** BG-24. */
interface SupportingDocument extends Group {
  reference?: Term;
  mimeType?: Term;
}

/** BG-13. */
export interface Delivery {
  date?: Term;
  locations: Identifier[];
  address?: PostalAddress;
}

/** BG-22. */
export interface Totals extends Group {
  lines?: Term;
  allowances?: Term;
  charges?: Term;
  net?: Term;
  gross?: Term;
  prepaid?: Term;
  rounding?: Term;
  payable?: Term;
}

/** BG-25. */
export interface InvoiceLine extends Group, Adjusted {
  id?: Term;
  /** A heading, subtotal or remark of an extended profile, which adds nothing to the totals. */
  informative: boolean;
  quantity?: Term;
  unit?: Term;
  amount?: Term;
  /** Extended profiles only. */
  order?: Term;
  orderLine?: Term;
  periods: Period[];
  price?: Term;
  grossPrice?: Term;
  priceBase?: Term;
  priceUnits: Term[];
  taxes: Tax[];
  name?: Term;
  standardIds: Identifier[];
  buyerItemId?: Term;
  sellerItemId?: Term;
  classifications: Identifier[];
  origin?: Term;
  attributes: (Group & { name?: Term; value?: Term })[];
}

export interface Invoice extends Group, Adjusted {
  binding: Binding;
  specification?: Term;
  number?: Term;
  issueDate?: Term;
  typeCode?: Term;
  test: boolean;
  copy: boolean;
  currency?: Term;
  vatCurrency?: Term;
  /** The currency that each amount is marked with, in a syntax that marks them. */
  amountCurrencies: Term[];
  /** The country of every address. */
  countries: Term[];
  vatPointDate?: Term;
  vatPointCodes: Term[];
  dueDate?: Term;
  noteSubjects: Term[];
  order?: Term;
  despatches: Term[];
  earlierInvoices: EarlierInvoice[];
  /** The schemes of BT-18 and BT-128. */
  objectSchemes: Term[];
  documents: SupportingDocument[];
  seller?: TradeParty;
  buyer?: TradeParty;
  payee?: TradeParty;
  taxRepresentative?: TradeParty;
  deliveries: Delivery[];
  periods: Period[];
  payments: PaymentInstruction[];
  totals: Totals;
  /** Extended profiles only: amounts collected for third parties, on top of the total. */
  collected: Term[];
  vatTotals: VatTotal[];
  /** BT-111. */
  accountingVat?: Term;
  breakdowns: VatBreakdown[];
  lines: InvoiceLine[];
}
