import { readFileSync } from 'node:fs';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  needBrowserAndDatabase,
  openAs,
  test,
} from './testing/fixtures';

needBrowserAndDatabase();

test('a disputed invoice shows why, and one that is written off is never shown as paid', async ({ page, site }) => {
  const data = { total: '1200.00', currency: 'EUR', dueDate: '2099-12-31' };
  const { cycle } = await site.sendEvent({ event: 'send invoice', process: 'ctc-invoice', key: 'FA-2026-0413', data });
  await site.sendFile(readFileSync('examples/ctc-invoice/05-0413-disputed-cdar-207.xml', 'utf8'));
  await openAs(page, site.admin, `/cycles/${cycle}`);
  await expect(page.getByRole('table', { name: 'Statuses' })).toContainText(/Disputed.*207.*Le prix convenu.*PU_ERR/);
  await expectAccessible(page);

  async function record(label: string, amount?: string) {
    await page.getByRole('button', { name: label, exact: true }).click();
    const dialog = page.getByRole('dialog');
    if (amount) await dialog.getByLabel('Collected so far').fill(amount);
    await dialog.getByLabel('Reason').fill('Agreed with the buyer');
    await dialog.getByRole('button', { name: label }).click();
    await expect(dialog).toBeHidden();
  }
  const settlement = page.getByRole('region', { name: 'Settlement' });
  await record('Record payment', '400,00');
  await expect(settlement).toContainText(/Outstanding\D*800\.00/);
  await record('Write off');
  await expect(settlement).toContainText(/Paid\D*400\.00.*Written off\D*800\.00/);
  await expect(page.locator('[aria-current=step]').first()).toContainText('WRITTEN_OFF');
  await page.setViewportSize({ width: 375, height: 800 });
  await expectNoSidewaysScroll(page);
});
