import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { invoic } from '../intake/testing/edifact';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { office } from './testing/office';

test('an invoice that is cancelled before its destination takes it is withdrawn', async () => {
  const { services, dispatch, statuses } = await office({
    destinations: { erp: { kind: 'folder', path: 'erp', types: ['edi.invoices'] } },
  });
  mkdirSync(join(services.dataDir, 'erp'));
  for (const bytes of [invoic('I', ''), invoic('J', ''), invoic('I', '', { purpose: 1, date: '20261208' })])
    await services.intake.receive({ bytes, actorId: COMMAND_LINE_ACTOR });
  dispatch();
  await expect.poll(statuses, { timeout: 10_000 }).toEqual(['withdrawn', 'delivered']);
});
