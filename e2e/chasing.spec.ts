import { act, expect, expectAccessible, needBrowserAndDatabase, openAs, test } from './testing/fixtures';
import { dearerConfirmation, order, shipment } from './testing/x12';

needBrowserAndDatabase();

test('a late order is assigned, noted, postponed, and goes on without its confirmation', async ({ page, site }) => {
  const at = '2020-01-01T00:00:00Z';
  const { cycle } = await site.sendEvent({ event: 'send 850', process: 'purchase-order', key: 'PO-CHASED', at });
  await openAs(page, await site.addUser('chaser', 'operator'), `/cycles/${cycle}`);
  const escalations = page.getByRole('region', { name: 'Open escalations' });
  const dialog = page.getByRole('dialog');
  await expect(escalations).toContainText('Rung 3, a business ticket');

  await page.getByRole('button', { name: 'Assign' }).click();
  await dialog.getByLabel('Assignee').selectOption('chaser');
  await dialog.getByRole('button', { name: 'Assign' }).click();
  await expect(page.getByRole('main')).toContainText('Assigned tochaser');
  await page.goto('/cycles?assignee=chaser');
  await expect(page.locator('[data-row]')).toHaveCount(1);
  await page.getByRole('link', { name: 'PO-CHASED' }).click();

  await act(page, 'Add a note', 'They reopen on Monday');
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText(/Note.*chaser.*They reopen on Monday/);

  await page.getByRole('button', { name: 'Postpone' }).click();
  await dialog.getByLabel('New deadline').fill('2099-01-01T09:00');
  await dialog.getByLabel('Reason').fill('Promised by phone');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Postpone' }).click();
  await expect(page.getByText('due by 1 January 2099')).toBeVisible();
  await expect(escalations).toBeHidden();

  await expect(page.getByRole('button', { name: 'Close short' })).toHaveCount(0);
  await act(page, 'Waive the step', 'They never confirm');
  await expect(page.locator('[aria-current=step]')).toContainText('CONFIRMED');

  const timeline = page.getByRole('list', { name: 'Timeline' });
  await expect(timeline).toContainText('Due: Shipment notice');
  await page
    .getByRole('figure', { name: 'States' })
    .getByRole('link', { name: /^INITIATED, passed/ })
    .click();
  await expect(page).toHaveURL(/\?state=INITIATED$/);
  await expect(timeline.getByRole('listitem')).toHaveText([/Order sent.*INITIATED → SENT/]);
});

test('a supplier’s change of price is accepted or disputed', async ({ page, site }) => {
  const { documents } = await site.sendFile(order('PO-CHANGED'));
  await site.sendFile(dearerConfirmation('PO-CHANGED'));
  await openAs(page, site.admin, `/cycles/${documents[0].cycles[0]}`);
  await expect(page.getByRole('region', { name: 'Open escalations' }).getByRole('button')).toHaveText([
    'Accept',
    'Dispute',
  ]);
  await act(page, 'Dispute', 'The contract price stands');
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('supplier-change: dispute');
});

test('an order that is shipped in part can be closed short', async ({ page, site }) => {
  const { documents } = await site.sendFile(order('PO-PART'));
  await site.sendFile(shipment('PO-PART', { quantity: 4 }));
  await openAs(page, site.admin, `/cycles/${documents[0].cycles[0]}`);
  await act(page, 'Close short', 'The rest is discontinued');
  await expect(page.locator('[aria-current=step]')).toContainText('SHIPPED');
});
