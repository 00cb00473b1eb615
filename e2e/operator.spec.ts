import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './testing/demo';
import { expect, expectAccessible, expectNoSidewaysScroll, needBrowserAndDatabase, openAs } from './testing/fixtures';

needBrowserAndDatabase();

test('an operator takes an item, is told of a colleague, retries in bulk, and approves on a phone', async ({
  page,
  demo,
  browser,
}) => {
  await openAs(page, demo.as('operator'), '/queue');
  const [dialog, rows] = [page.getByRole('dialog'), page.locator('[data-row]')];
  const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
  async function confirm(label, reason) {
    await dialog.getByRole('textbox', { name: 'Reason' }).fill(reason);
    await press(dialog, label);
  }

  await page.getByRole('link', { name: /^Escalations/ }).click();
  await expect(page).toHaveURL(/kind=escalation/);
  await press(rows.filter({ has: page.getByRole('button', { name: 'Postpone' }) }).last(), 'Take');
  await press(dialog, 'Assign');
  await page.getByRole('link', { name: 'Mine 1' }).click();
  await expect(rows).toHaveCount(1);

  await press(rows, 'Resolve');
  const colleague = await browser.newPage({ baseURL: demo.url });
  await openAs(colleague, demo.as('admin'), '/queue?assignee=operator');
  await press(colleague, 'Postpone');
  await colleague.getByLabel('New deadline').fill('2099-01-31T12:00');
  await colleague.getByRole('textbox', { name: 'Reason' }).fill('Promised by phone');
  await press(colleague.getByRole('dialog'), 'Postpone');
  await expect(colleague.getByRole('dialog')).toBeHidden();
  await colleague.close();
  await confirm('Resolve', 'Never mind');
  await expect(dialog.getByRole('alert')).toContainText(/Nothing was done.*admin · Postponed.*Promised by phone/);
  await press(dialog, 'Back');

  await page.getByRole('link', { name: /^Work queue/ }).click();
  await page.getByRole('combobox', { name: 'Reason' }).selectOption('RoutingFailed');
  await expect(page).toHaveURL(/RoutingFailed/);
  await expect(rows.nth(2)).toContainText('There is no folder');
  await expect(rows).toHaveCount(3);
  mkdirSync(join(demo.dataDir, 'facilities-ledger'));
  await rows.first().getByRole('checkbox').check();
  await press(page, 'Select all 3');
  await expect(page.getByText('3 selected')).toBeVisible();
  await rows.last().getByRole('checkbox').uncheck();
  await press(page.getByRole('region', { name: 'Selection' }), 'Retry');
  await expect(dialog).toContainText(/Retry 2 items.*2 cycles take their failed step again.*EUR/);
  await confirm('Retry', 'The folder is back');
  await expect(page.getByText('2 done, 0 skipped, of 2')).toBeVisible();
  await expect(rows.filter({ hasText: 'Done' })).toHaveCount(2);
  await expectAccessible(page);

  await page.setViewportSize({ width: 375, height: 700 });
  await openAs(page, demo.as('operator'), '/queue?kind=approval&process=purchase-order');
  const name = await rows.first().getAttribute('aria-label');
  await expectNoSidewaysScroll(page);
  await press(rows.first(), 'Approve');
  await expect(dialog.getByRole('list', { name: 'Steps' })).toContainText('Return the goods');
  await confirm('Approve', 'The goods are faulty');
  await expect(page.getByRole('listitem', { name })).toBeHidden();

  await page.goto('/audit?by=operator');
  await expect(page.getByRole('table')).toContainText(
    new RegExp(`Approved the cancellation.*${name}.*are faulty.*Retried.*The folder is back.*Assigned`),
  );
});
