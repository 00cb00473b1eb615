import {
  act,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  needBrowserAndDatabase,
  openAs,
  openCount,
  test,
} from './testing/fixtures';
import { invoice, order, shipment } from './testing/x12';

needBrowserAndDatabase();

test('one user asks to cancel a shipped and invoiced order, and another approves it on a phone', async ({
  page,
  site,
}) => {
  const { documents } = await site.sendFile(order('PO-UNDONE'));
  await site.sendFile(shipment('PO-UNDONE'));
  await site.sendFile(invoice('PO-UNDONE'));
  const state = page.locator('[aria-current=step]');
  const steps = page.getByRole('list', { name: 'Steps' }).locator('> li');

  await openAs(page, await site.addUser('asker', 'operator'), `/cycles/${documents[0].cycles[0]}`);
  await act(page, 'Cancel the cycle', 'The site is closing');
  await expect(page.getByText('You asked for this cancellation, so someone else must')).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Approve|Refuse|Cancel the cycle)$/ })).toHaveCount(0);
  await expect(state).toContainText('INVOICED');

  await page.setViewportSize({ width: 360, height: 740 });
  await openAs(page, await site.addUser('approver', 'operator'), '/');
  await openCount(page, 'Approvals');
  await page.getByRole('link', { name: 'PO-UNDONE' }).click();
  await expect(steps).toHaveText([
    /Cancel the invoice INV-PO-UNDONE.*125\.00 USD/,
    /Return the goods ASN-PO-UNDONE.*10 EA/,
    /Credit the inventory.*10 EA/,
    /Cancel the rest of the order/,
  ]);
  await page.getByText('Preview the 812').click();
  await expect(steps.first().locator('pre')).toContainText('ST*812');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await act(page, 'Approve', 'Agreed with the supplier');
  await expect(state).toContainText('CANCELLING');
  await expect(steps.first()).toContainText(/Running.*Our 812: Not delivered.*due in 14 days/);
  await act(page, 'Mark as failed', 'Their map refuses it');
  await expect(steps.first()).toContainText(/Failed.*Their map refuses it/);
  await expectAccessible(page);
  await act(page, 'Retry', 'Their map is mended');
  for (let step = 0; step < 4; step++) {
    await expect(steps.nth(step)).toContainText('Running');
    await act(page, 'Mark as done', 'Confirmed by phone');
  }
  await expect(state).toContainText('CANCELLED');
  await expect(page.getByRole('region', { name: 'Earlier cancellations' })).toContainText('Carried out');
  await expect(page.getByRole('region', { name: 'Ledger' })).toContainText('Balance0.00 USD');
});

test('a plan that changes while it is being approved is shown anew, and can be refused', async ({ page, site }) => {
  const { documents } = await site.sendFile(order('PO-MOVING'));
  const [cycle] = documents[0].cycles;
  await site.sendFile(shipment('PO-MOVING'));
  await site.sendEvent({ event: 'cancel', cycle, data: { reason: 'Ordered twice' } });
  await openAs(page, site.admin, `/cycles/${cycle}`);
  await page.getByRole('button', { name: 'Approve' }).click();
  await site.sendFile(invoice('PO-MOVING'));
  await expect(page.getByText('The plan has changed since you opened this page.')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText('Cancel the invoice');

  await act(page, 'Refuse', 'The goods are in use');
  await expect(page.getByRole('region', { name: 'Earlier cancellations' })).toContainText('Refused');
  await expect(page.locator('[aria-current=step]')).toContainText('INVOICED');
});
