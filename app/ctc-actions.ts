'use server';

import { z } from 'zod';
import { settlement } from '@/server/api/ctc-invoices';
import { settleInvoice } from '@/server/operations/ctc-invoices';
import { action, SEEN } from './action';

export const settleInvoiceAction = action(settlement.extend({ cycle: z.uuid(), ...SEEN }), settleInvoice);
