import { act, expect, expectAccessible, needBrowserAndDatabase, openAs, test } from './testing/fixtures';
import { confirmation, order } from './testing/x12';

needBrowserAndDatabase();

test('a response with a typo is attached from its suggestion, and another by searching', async ({ page, site }) => {
  const { documents } = await site.sendFile(order('PO-70412'));
  await site.sendFile(order('PO-SPARES'));
  await site.sendFile(confirmation('PO-70421'));
  await site.sendFile(confirmation('BY-PHONE'));
  await openAs(page, site.admin, '/inbox');
  const dialog = page.getByRole('dialog');

  const mistyped = page.getByRole('listitem', { name: '855 PO-70421' });
  await expect(mistyped).toContainText(/No purchase order PO-70421 is known yet.*PO-70412.*are swapped/);
  await mistyped.getByRole('button', { name: 'Attach', exact: true }).click();
  await dialog.getByRole('textbox', { name: 'Reason' }).fill('Two digits are swapped');
  await dialog.getByRole('button', { name: 'Attach' }).click();
  await expect(mistyped).toBeHidden();

  const stray = page.getByRole('listitem', { name: '855 BY-PHONE' });
  await stray.getByRole('button', { name: 'Find and attach' }).click();
  await dialog.getByRole('searchbox').fill('spares');
  await dialog.getByRole('radio', { name: 'PO-SPARES' }).check();
  await dialog.getByRole('textbox', { name: 'Reason' }).fill('The supplier says so');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Find and attach' }).click();
  await expect(stray).toBeHidden();

  await page.goto(`/cycles/${documents[0].cycles[0]}`);
  await expect(page.locator('[aria-current=step]')).toContainText('CONFIRMED');
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText(/admin.*Attached 855 PO-70421.*are swapped/);
});

test('an unreadable file is dismissed with a reason', async ({ page, site }) => {
  const { id } = await site.sendFile('eggs, milk');
  await openAs(page, site.admin, `/files/${id}`);
  await act(page, 'Dismiss', 'A shopping list');
  await expect(page.getByText('A shopping list')).toBeVisible();
});
