import { test } from './testing/demo';
import {
  act,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  needBrowserAndDatabase,
  openAs,
} from './testing/fixtures';

needBrowserAndDatabase();

test('an operator approves a large order from the stock list, and sets a threshold', async ({ page, demo }) => {
  await openAs(page, demo.as('operator'), '/stock');
  await page.getByRole('row').filter({ hasText: 'To approve' }).getByRole('link').click();
  await expect(page.getByRole('figure', { name: 'Stock against its thresholds' })).toBeVisible();
  await expect(page.getByText('from the report').first()).toBeVisible();
  await expectAccessible(page);

  await act(page, 'Approve', 'The spring promotion');
  await expect(
    page.getByRole('table', { name: 'Replenishments' }).getByRole('row', { name: /VMI\d+.*On order/ }),
  ).toBeVisible();
  await page.setViewportSize({ width: 375, height: 700 });
  await expect(() => expectNoSidewaysScroll(page)).toPass();

  await page.getByRole('link', { name: 'Set its thresholds' }).click();
  await expect(page.getByRole('heading', { name: 'Stock thresholds' })).toBeVisible();
  await page.getByRole('button', { name: 'Add' }).click();
  await page.getByLabel('Lead days').fill('9');
  await page.getByRole('dialog').getByRole('button', { name: 'Add' }).click();
  await expect(page.getByRole('table', { name: 'Thresholds' })).toContainText('LYON-1');
  await page.goBack();
  await page.reload();
  await expect(page.getByText('9 daysfrom the threshold file')).toBeVisible();
});
