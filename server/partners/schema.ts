// What the console, the API and an import may say of a partner.
import { z } from 'zod';
import { DEFAULT_PROFILE } from '../processes/profile';
import { code, words } from '../reference/codes';
import {
  BETWEEN_CONTACTS,
  contact,
  day,
  deadline,
  field,
  listOf,
  oneOf,
  percentage,
  timeZone,
  webAddress,
  wholeNumber,
  yesOrNo,
} from './values';

export const PARTNER_LIMITS = { bytes: 16 * 1024 * 1024, partners: 5000 };
export const EXPORT_FORMATS = ['yaml', 'json', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
export const STEPS = ['confirmation', 'shipment', 'invoice', 'payment'] as const;
const STEP_SYNONYMS = { asn: 'shipment', remittance: 'payment', acknowledgement: 'acknowledgment' } as const;

const flag = field(yesOrNo, false);
const due = field(deadline.nullable(), null);
const tolerance = field(percentage, '0');

/** Left empty, each of its fields is. */
function section<Shape extends z.ZodRawShape>(shape: Shape) {
  const names = Object.keys(shape);
  return field(
    z.strictObject(shape, `must have the fields ${names.join(', ')}`),
    Object.fromEntries(names.map((name) => [name, null])),
  );
}

const destination = z.preprocess(
  (value) => (typeof value === 'string' ? { [value.includes('://') ? 'webhook' : 'name']: value } : value),
  z
    .strictObject({ name: words(100).optional(), webhook: webAddress.optional(), newSecret: flag })
    .refine(({ name, webhook }) => !name !== !webhook, 'must have either a name or a webhook'),
);

export const partnerSchema = z.strictObject(
  {
    identifier: code,
    /** The version that was edited, or `new`. Without it, the change applies to whatever is stored. */
    version: words(100).optional(),
    name: field(words(200).nullable(), null),
    aliases: listOf(code, 200),
    contacts: listOf(contact, 50, BETWEEN_CONTACTS),
    language: field(
      oneOf(['en', 'fr'], { english: 'en', anglais: 'en', french: 'fr', français: 'fr' }),
      DEFAULT_PROFILE.language,
    ),
    timeZone: field(timeZone, DEFAULT_PROFILE.timeZone),
    holidays: listOf(day, 500),
    deadlines: section({ confirmation: due, shipment: due, invoice: due, payment: due }),
    tolerances: section({
      price: tolerance,
      quantity: tolerance,
      charges: field(percentage, DEFAULT_PROFILE.tolerances.charges),
    }),
    chargeItems: listOf(code, 50, /[;\n]/),
    neverSends: listOf(oneOf(['acknowledgment', ...STEPS], STEP_SYNONYMS), 10),
    shortShipmentEnds: flag,
    awaitsGoodsReceipt: flag,
    resends: field(wholeNumber(10), 0),
    cancelWhenLate: listOf(oneOf(['confirmation', 'shipment'], { asn: 'shipment' }), 10),
    allRules: flag,
    invoiceStatuses: field(oneOf(['automatic', 'cdar', 'peppol', 'none']), DEFAULT_PROFILE.invoiceStatuses),
    destinations: listOf(destination, 10),
    delivers: section({
      acknowledgments: flag,
      rejections: field(oneOf(['never', 'after-confirmation', 'at-once']), DEFAULT_PROFILE.delivers.rejections),
      statuses: flag,
      reminders: flag,
    }),
  },
  'must be a partner, with at least an identifier',
);

export type PartnerChange = z.output<typeof partnerSchema>;

/** A change, and where in its file each field stands. */
export interface Placed {
  change: PartnerChange;
  lineOf(path: PropertyKey[]): number;
}
