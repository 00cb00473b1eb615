// The one model that every format is read into. It is plain JSON: an absent value is left out, never null or ''.

/** An exact number in plain notation, such as `-12.50`. */
export type Decimal = string;
/** A calendar day, `YYYY-MM-DD`, in no time zone. */
export type Day = string;

export type Standard = 'x12' | 'edifact' | 'ubl' | 'cii' | 'cxml';

export interface Problem {
  /** A fault that can hide lost data is an error; any other is a warning. */
  severity: 'error' | 'warning';
  code: string;
  message: string;
  /** The place in words, such as `segment 14 (SE), element 1`. */
  where: string;
  /** The same place for programs: `position` counts segments from the ST or UNH. */
  place?: { segment: string; position?: number; element?: number; component?: number };
  /** Marks a broken business rule, such as one of EN 16931, as opposed to a fault of syntax. */
  stage?: 'semantics';
}

export interface Address {
  id: string;
  qualifier?: string;
}

export interface Delimiters {
  element: string;
  component: string;
  segment: string;
  repetition?: string;
  release?: string;
  decimal?: string;
}

export interface Interchange {
  sender?: Address;
  receiver?: Address;
  /** ISA13, the UNB reference or cXML's payloadID, as written. */
  control?: string;
  /** `YYYY-MM-DDTHH:MM[:SS]` on the sender's clock: envelopes carry no zone. cXML's is in UTC. */
  preparedAt?: string;
  /** An ISO instant, which only cXML gives. */
  sentAt?: string;
  /** ISA12, or the UNB syntax identifier and version, such as `UNOC:3`. */
  version?: string;
  /** Absent for XML. */
  delimiters?: Delimiters;
}

export interface Group {
  /** GS01, or the UNG's message type. */
  code?: string;
  sender?: string;
  receiver?: string;
  control?: string;
  preparedAt?: string;
  version?: string;
}

/** A party as the body names it. */
export interface Party {
  name?: string;
  identifiers: string[];
  /** These three are read from invoices only. */
  endpoint?: Address;
  country?: string;
  vatId?: string;
}

export interface OrderReference {
  number: string;
  release?: string;
  /** `number` is not the order's, but the `control` of the envelope that carried it. */
  byControl?: true;
}

export interface TaxRate {
  /** A UNTDID 5305 code, such as `S` for the standard rate. */
  category?: string;
  /** In percent. */
  rate?: Decimal;
}

/** The part of an invoice that is taxed at one rate. */
export interface TaxShare extends TaxRate {
  base?: Decimal;
  amount?: Decimal;
  /** Why no tax is charged. */
  exemption?: string;
}

/** An allowance or a charge on the whole invoice. */
export interface InvoiceAdjustment {
  /** Negative for an allowance. */
  amount?: Decimal;
  reason?: string;
  tax?: TaxRate;
}

/** The figures on the way to an invoice's total, each only where the invoice gives it. */
export interface InvoiceAmounts {
  lines?: Decimal;
  /** Allowances and charges on the whole invoice, which no line's amount includes. */
  allowances?: Decimal;
  charges?: Decimal;
  net?: Decimal;
  tax?: Decimal;
  gross?: Decimal;
  rounding?: Decimal;
  /** Offered for early payment. */
  discount?: Decimal;
  /** The most that the stated rates of tax add, in percent. Absent if some tax has an amount but no rate. */
  taxRate?: Decimal;
  /** The invoice has amounts, or rates without amounts, that these figures leave out. */
  incomplete?: true;
  /** What an incomplete invoice leaves out. */
  leeway?: Leeway;
}

/** The most that rates without amounts, and amounts of unknown meaning, can move a total. None is negative. */
export interface Leeway {
  percentMore: Decimal;
  percentLess: Decimal;
  perUnit: Decimal;
  amount: Decimal;
}

export interface Line {
  /** This document's own line number. */
  number?: string;
  /** The order that this line belongs to, where the line or its loop says so. */
  order?: OrderReference;
  /** The order's line number, only where the document cites it as such. */
  orderLine?: string;
  /** Every code given for the item (GTIN, buyer's, supplier's), as written. */
  items: string[];
  /**
   * Each code's qualifier, in one string because ledgers keep it: `*IN*UK` from X12's list, `:EN:SA` from EDIFACT's,
   * which also serves XML. `itemCodesOf` reads it.
   */
  itemTypes?: string;
  /** What a shop puts on a cart's line, and finds again on the order's. */
  cartKey?: string;
  description?: string;
  /** Ordered, confirmed, shipped, invoiced, received or returned, as the document's kind says. */
  quantity?: Decimal;
  /** One code for one unit in every format: `EA` for each, piece, PCE and C62; `CA` for a case; else as written. */
  unit?: string;
  /** Eaches in one package: the line's unit where that is one, else the item's case. */
  pack?: Decimal;
  price?: Decimal;
  /** How many units the price is for, where that is not one. */
  priceBase?: Decimal;
  /** The line's net amount, stated or else computed with its price base, allowances and charges. */
  amount?: Decimal;
  /** An invoice line's charges less its allowances, where it has any. */
  adjustment?: Decimal;
  tax?: TaxRate;
  /** What a response or a change does to the line. `quantity` is then the quantity that stands afterwards. */
  action?: 'accept' | 'change' | 'add' | 'remove' | 'hold';
  deliveryDate?: Day;
}

/** What a remittance says of one invoice or order. Amounts that reduce the debt are positive. */
export interface Settlement {
  invoice?: string;
  order?: OrderReference;
  /** The item is a credit note taken against the payment; `paid` is then negative. */
  creditNote?: true;
  paid?: Decimal;
  discount?: Decimal;
  deductions: { amount: Decimal; reason?: string }[];
}

export type Verdict = 'accepted' | 'accepted-with-errors' | 'rejected' | 'partly-rejected' | 'received';

/** What a 997, 999, TA1, CONTRL or cXML response says of one interchange, or of one group in it. */
export interface Receipt {
  /** A cXML response names no request, and can only answer one of this kind. */
  replyTo?: 'setup' | 'not-setup' | 'any';
  interchangeControl?: string;
  groupCode?: string;
  groupControl?: string;
  /** Holds for every message that `messages` does not list. */
  verdict: Verdict;
  reasons: string[];
  messages: { type?: string; control: string; verdict: Verdict; reasons: string[] }[];
}

/** What an 824 or APERAK says of one earlier document. */
export interface Advice {
  /** The answered document's type (`810`, `INVOIC`), where it is stated or follows from the reference. */
  type?: string;
  /** Its business number. */
  number?: string;
  interchangeControl?: string;
  groupControl?: string;
  messageControl?: string;
  verdict: Verdict;
  reasons: string[];
}

export type StatusMeaning =
  | 'deposited'
  | 'issued'
  | 'received'
  | 'available'
  | 'in-process'
  | 'approved'
  | 'partly-approved'
  | 'disputed'
  | 'suspended'
  | 'completed'
  | 'refused'
  | 'payment-sent'
  | 'partly-paid'
  | 'paid'
  | 'collected'
  | 'rejected'
  | 'cancelled'
  | 'other';

export interface StatusNote {
  code?: string;
  text?: string;
}

/** With tax. `paid` and `collected` are those of this status alone, and not totals so far. */
export type StatusAmounts = Partial<
  Record<'collected' | 'paid' | 'remaining' | 'discount' | 'approved' | 'unapproved', Decimal>
>;

/** What a CDAR or a Peppol Invoice Response says of one invoice. */
export interface InvoiceStatus {
  invoice?: string;
  invoiceDate?: Day;
  creditNote?: true;
  /** The invoice's seller, where that alone tells it from its namesakes. */
  supplier?: Party;
  /** As written, such as `205` or `AP`. */
  code: string;
  meaning: StatusMeaning;
  /** When it was set, on its sender's clock: a day, with or without a time. */
  stamp?: string;
  reasons: StatusNote[];
  /** What is asked of the seller. */
  actions: StatusNote[];
  amounts?: StatusAmounts;
  currency?: string;
}

export interface StockItem extends Pick<Line, 'items' | 'itemTypes' | 'description' | 'pack'> {
  leadDays?: Decimal;
  location?: string;
  unit?: string;
  quantities: Partial<
    Record<
      | 'onHand'
      | 'available'
      | 'onOrder'
      | 'inTransit'
      | 'committed'
      | 'backordered'
      | 'sold'
      | 'minimum'
      | 'maximum'
      | 'reorderPoint'
      | 'requested',
      Decimal
    >
  >;
}

export type Purpose = 'original' | 'change' | 'replace' | 'cancel' | 'copy';

interface Header {
  standard: Standard;
  /** The X12 set id, the EDIFACT message type or the XML root element. */
  type: string;
  interchange?: Interchange;
  group?: Group;
  /** ST02 or the UNH reference. */
  control?: string;
  /** The message's version, such as `004010` or `D:96A:UN:EAN008`. */
  version?: string;
  test: boolean;
  /** For an 850, 855, 860 and 865 this is the order's number. */
  number?: string;
  /** The document's own date: for a response or a change, not the order's. */
  date?: Day;
  purpose: Purpose;
  /** Orders revisions of one document. */
  sequence?: string;
  buyer?: Party;
  supplier?: Party;
  /** The orders that it is or cites, in header or lines: distinct, in order of appearance, without placeholders. */
  orders: OrderReference[];
  /** Only where the document states it. */
  currency?: string;
  /** Invoices, credit notes, adjustments and remittances only; the sign is as written. */
  total?: Decimal;
  lines: Line[];
  /** SHA-256 in hex of the content alone: other envelopes, control numbers, delimiters or wrapping give the same. */
  digest: string;
  /** Its own faults, and those of the group and interchange around it. */
  problems: Problem[];
  /** In a large EDI file, the byte ranges of the message and of the envelope around it. */
  span?: [from: number, to: number][];
}

export type DocumentBody =
  | { kind: 'order'; deliveryDate?: Day; shipTo?: string }
  | { kind: 'order-change' }
  | { kind: 'order-response'; answer: 'accepted' | 'changed' | 'rejected' | 'pending' }
  | { kind: 'shipment' }
  | { kind: 'goods-receipt'; shipments: string[] }
  | {
      kind: 'invoice';
      nature: 'invoice' | 'credit-note' | 'debit-note' | 'corrected' | 'prepayment' | 'self-billed' | 'pro-forma';
      /** Earlier invoices that it credits or corrects. */
      invoices: string[];
      /** The date of the first of them, where it is given. */
      earlierDate?: Day;
      /** The envelope of one whose number is not known. */
      earlierControl?: string;
      shipments: string[];
      /** Stated, or else counted from the invoice's date by its terms. */
      dueDate?: Day;
      /** Already paid, and so not part of `total`. */
      prepaid?: Decimal;
      amounts?: InvoiceAmounts;
      adjustments?: InvoiceAdjustment[];
      taxes?: TaxShare[];
    }
  | { kind: 'adjustment'; direction?: 'credit' | 'debit'; invoices: string[] }
  | {
      kind: 'remittance';
      /** A prenotification tests an account and pays nothing. */
      prenotification?: true;
      settlements: Settlement[];
    }
  | { kind: 'return'; shipments: string[] }
  | { kind: 'receipt'; receipts: Receipt[] }
  | { kind: 'advice'; advices: Advice[] }
  | {
      kind: 'invoice-status';
      /** A platform's status travels as the buyer's does. */
      from: 'buyer' | 'supplier';
      statuses: InvoiceStatus[];
    }
  | { kind: 'shop-setup'; cookie?: string; operation: 'create' | 'edit' | 'inspect' | 'source' }
  | {
      kind: 'cart';
      cookie?: string;
      /** Without tax and shipping. */
      cartTotal?: Decimal;
      /** The shopper came back and changed nothing. */
      unchanged?: true;
      /** It does not say whether it is a test. */
      modeUnstated?: true;
    }
  | { kind: 'text'; text: string }
  | {
      kind: 'inventory';
      stock: StockItem[];
      /** The day of the count, where it is stated apart from the document's, and the first day that sales cover. */
      countedOn?: Day;
      since?: Day;
      /** Its type says that it is of a seller's own stock. */
      sellers?: true;
    }
  | { kind: 'other' };

export type BusinessDocument = Header & DocumentBody;
export type DocumentKind = DocumentBody['kind'];
export type DocumentOf<Kind extends DocumentKind> = Extract<BusinessDocument, { kind: Kind }>;

/** A file's documents, made one at a time as they are asked for. */
export interface Reading {
  /** Absent when the file is in no known format. */
  standard?: Standard;
  documents: Iterable<BusinessDocument>;
  /** Faults that belong to no document. Complete once `documents` has been read to its end. */
  problems: Problem[];
}
