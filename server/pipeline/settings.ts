import { z } from 'zod';

export const INVOICE_STEPS = ['syntax', 'semantics', 'business', 'enrichment', 'routing', 'archive'] as const;

export const invoiceSettings = z.strictObject({
  /** The steps that a service of the user's takes, and reports as events. */
  external: z.preprocess((value) => value || [], z.array(z.enum(INVOICE_STEPS), 'expected a list, such as [business]')),
  /** An ERP acknowledges routed invoices, though none has yet. */
  erp: z.stringbool().default(false),
});
