// The figures that the API gives out as they are.
import { z } from 'zod';

const text = z.string().nullable();
const decimal = z.string().meta({ format: 'decimal' });

export const lineFigures = z.object({
  line: z.string(),
  item: text,
  description: text,
  unit: text,
  price: decimal.nullable(),
  ordered: decimal,
  confirmed: decimal,
  shipped: decimal,
  received: decimal,
  invoiced: decimal,
  paid: decimal.describe('Of `invoiced`, what is on invoices that are settled in full.'),
});

export const totals = z.object({
  currency: text,
  ordered: decimal.nullable().describe('Null where the order gives no prices.'),
  invoiced: decimal.describe('Net of credit notes: invoiced - paid - discount - deducted - writtenOff = balance.'),
  credited: decimal.describe('Already taken off `invoiced`.'),
  paid: decimal,
  discount: decimal,
  deducted: decimal,
  writtenOff: decimal,
  balance: decimal,
});

export const cycleParticulars = z.object({
  lines: z.array(lineFigures).optional().describe("An order's."),
  totals: totals.optional(),
  findings: z
    .array(z.object({ code: z.string(), message: z.string() }))
    .optional()
    .describe("What stands in an invoice's way."),
  links: z
    .array(z.object({ cycle: z.string(), process: z.string(), key: z.string(), note: z.string() }))
    .optional()
    .describe('Such as the orders that an invoice was held against.'),
  details: z.unknown().optional().describe("The process's own, for its panel on the cycle's page."),
  remarks: z.array(z.string()).describe('What could not be compared, or was assumed.'),
});
