import {
  expect,
  expectAccessible,
  needBrowserAndDatabase,
  openAs,
  scriptsStarted,
  submitSignIn,
  test,
} from './testing/fixtures';
import { install } from './testing/installation';

needBrowserAndDatabase();

test('a newcomer goes from the empty console to two closed orders', async ({ page, site }) => {
  const fresh = await install();
  try {
    await openAs(page, site.admin, '/');
    await page.goto(fresh.url);
    await submitSignIn(page, fresh.admin);
    await expect(page.getByRole('heading', { name: 'No cycles yet' })).toBeVisible();
    await scriptsStarted(page);
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Load the examples' }).click();
    await expect(page.getByText('All clear.')).toBeVisible();
    await expect(page.getByText('tracked as if you were the buyer')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Routed: 2 cycles', exact: true })).toBeVisible();
    await page.getByRole('link', { name: 'CLOSED: 2 cycles' }).focus();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${fresh.url}/cycles?process=purchase-order&state=CLOSED&test=false`);
    await expect(page.getByRole('row').filter({ hasText: 'CLOSED' })).toHaveCount(2);

    for (const keys of [['j'], ['j', 'j']]) {
      await expect(page.getByRole('heading', { name: 'Cycles', exact: true })).toBeVisible();
      await page.getByRole('heading', { name: 'Cycles', exact: true }).click();
      for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
      await expect(page.locator('[aria-current=step]')).toContainText('CLOSED');
      await expect(page.getByRole('region', { name: 'Ledger' })).toContainText(/Balance0\.00/);
      await page.goBack();
    }

    await test.step('an admin says which party is us', async () => {
      await page.getByRole('link', { name: 'Partners' }).click();
      await page.getByRole('button', { name: 'This is us' }).first().click();
      await page.getByRole('dialog').getByRole('button', { name: 'This is us' }).click();
      await expect(page.getByRole('cell', { name: 'Us', exact: true })).toHaveCount(1);
      await expect(page.getByText('tracked as if you were the buyer')).toBeHidden();
    });

    await test.step('the sign-in to another installation on this host still stands', async () => {
      await page.goto(`${site.url}/cycles`);
      await expect(page.getByRole('heading', { name: 'Cycles', exact: true })).toBeVisible();
    });
  } finally {
    await fresh.remove();
  }
});
