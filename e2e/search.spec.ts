import { expect, needBrowserAndDatabase, openAs, test } from './testing/fixtures';
import { confirmation, order } from './testing/x12';

needBrowserAndDatabase();

test('search answers first, and says why a response with unreversed parties does not apply', async ({ page, site }) => {
  await site.sendFile(order('PO-70415'));
  const [response] = (await site.sendFile(confirmation('PO-70415', { reversed: false }))).documents;
  expect(response.reason).toMatch(/revers/);
  await openAs(page, site.admin, '/');
  await page.keyboard.press('/');
  await page.keyboard.type('70415\n');

  await expect(page.getByRole('region', { name: 'Answer' })).toContainText('PO-70415 is sent');
  await expect(page.getByRole('region', { name: 'Documents that are not applied' })).toContainText(response.reason);
  await page.getByRole('button', { name: 'Copy the answer' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('PO-70415 is sent');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('NEVER-SEEN\n');
  await expect(page.getByRole('main').getByText('nothing has arrived that matches "NEVER-SEEN".')).toBeVisible();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('docum\n');
  await expect(page).toHaveURL('/documents');
});

test('markup in a partner’s text stays text', async ({ page, site }) => {
  const markup = '<img src=x onerror=alert(1)></script><b>bold</b>';
  const { id, documents } = await site.sendFile(order('<i>PO-9</i>', { description: markup }));
  await openAs(page, site.admin, `/search?${new URLSearchParams({ q: '<i>PO-9</i>' })}`);
  await expect(page.getByRole('table', { name: 'Cycles' })).toContainText('<i>PO-9</i>');
  for (const path of [`/cycles/${documents[0].cycles[0]}`, `/documents/${documents[0].id}`, `/files/${id}`]) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(markup);
    await expect(page.locator('img, b, i')).toHaveCount(0);
  }
});
