import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../runtime/testing';
import { COMMAND_LINE_ACTOR } from '../../store/types';
import { filesUnder, office, TODAY } from '../testing/office';
import { exportPeriod } from './export';
import { verifyExport } from './verify-export';

const samples = process.env.EDICYCLE_SAMPLES;

test.skipIf(!samples)('public files of every format give no fault, in the database or in an export', async () => {
  const { services, archive, verify } = await office();
  for (const file of ['x12', 'edifact', 'ubl', 'cii'].flatMap((name) => filesUnder(join(samples, 'corpus', name)))) {
    await services.intake.receive({ bytes: readFileSync(file), actorId: COMMAND_LINE_ACTOR });
  }
  const out = tempFolder();
  const { invoices } = await exportPeriod(archive, { from: TODAY, to: '2999-01-01' }, out);
  expect(invoices).toBeGreaterThan(0);
  expect([(await verify()).faults, (await verifyExport(out)).faults]).toEqual([[], []]);
});
