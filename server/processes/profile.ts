import type { Day, Decimal } from '../documents/model';

export type AwaitedStep = 'confirmation' | 'shipment' | 'invoice' | 'payment';

export interface Deadline {
  days: number;
  /** Counts Monday to Friday only, less the holidays. */
  businessDays: boolean;
  from: 'previous-step' | 'order';
}

/** How we trade with one partner. */
export interface Terms {
  /** An IANA name. Its days are the ones counted. */
  timeZone: string;
  holidays: Day[];
  deadlines: Partial<Record<AwaitedStep, Deadline>>;
  /** In percent of what was ordered; `charges` in percent of an invoice's goods. */
  tolerances: { price: Decimal; quantity: Decimal; charges: Decimal };
  /** The codes or names of invoice lines that are charges, such as freight, and so on no order. */
  chargeItems: string[];
  /** The steps for which no document ever comes. */
  neverSends: (AwaitedStep | 'acknowledgment')[];
  /** Its first shipment is all that will come. */
  shortShipmentEnds: boolean;
  /** Its invoices wait for our goods receipt. */
  awaitsGoodsReceipt: boolean;
  /** How often an order that is not acknowledged within an hour is sent again. */
  resends: number;
  /** The steps whose ladder ends by asking for the order's cancellation. */
  cancelWhenLate: ('confirmation' | 'shipment')[];
}

export interface Profile extends Terms {
  name: string | null;
  contacts: { name?: string; email: string }[];
  language: 'en' | 'fr';
  /** Its 810s and INVOICs are held to all of EN 16931. */
  allRules: boolean;
  /** The statuses that are exchanged on its e-invoices, where those are not to decide themselves. */
  invoiceStatuses: 'automatic' | 'cdar' | 'peppol' | 'none';
  /** Where its documents go: a destination of the settings, by name, or a webhook of its own. */
  destinations: ({ name: string } | { webhook: string; secret: string })[];
  /** Which of our answers are delivered to it, since many translators already send their own. */
  delivers: {
    acknowledgments: boolean;
    rejections: 'never' | 'after-confirmation' | 'at-once';
    statuses: boolean;
    reminders: boolean;
  };
}

export const DEFAULT_PROFILE: Profile = {
  name: null,
  contacts: [],
  language: 'en',
  timeZone: 'UTC',
  holidays: [],
  deadlines: {},
  tolerances: { price: '0', quantity: '0', charges: '25' },
  chargeItems: [],
  neverSends: [],
  shortShipmentEnds: false,
  awaitsGoodsReceipt: false,
  resends: 0,
  cancelWhenLate: [],
  allRules: false,
  invoiceStatuses: 'automatic',
  destinations: [],
  delivers: { acknowledgments: false, rejections: 'never', statuses: false, reminders: false },
};
