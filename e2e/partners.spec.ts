import { expect, expectAccessible, needBrowserAndDatabase, openAs, test } from './testing/fixtures';
import { invoice, order } from './testing/x12';

needBrowserAndDatabase();

test("a profile moves an order's deadline, and reference data lets an invoice go on", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const { documents } = await site.sendFile(order('PO-TERMS'));
  await openAs(page, site.admin, '/parties');

  await test.step('the profile', async () => {
    await openAs(page, site.admin, '/parties/profile?identifier=KESTRELTOOLS');
    await page.getByLabel('Confirmation within').fill('20');
    await page.getByLabel('Time zone').fill('Europe/Pari');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Europe/Pari is not an IANA time zone')).toBeVisible();
    await page.getByLabel('Time zone').fill('Europe/Paris');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('button', { name: 'Remove the profile' })).toBeVisible();
    await expectAccessible(page);
    await page.goto(`/cycles/${documents[0].cycles[0]}`);
    await expect(page.getByText(/Confirmation due in 2[01] days/)).toBeVisible();
  });

  await test.step('without the profile, the default deadline is back', async () => {
    await openAs(page, site.admin, '/parties/profile?identifier=KESTRELTOOLS');
    await page.getByRole('button', { name: 'Remove the profile' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove the profile' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.goto(`/cycles/${documents[0].cycles[0]}`);
    await expect(page.getByText('Confirmation due in 7 days')).toBeVisible();
  });

  await test.step("a new partner, whose webhook's secret is shown once", async () => {
    await openAs(page, site.admin, '/parties/profile');
    await page.getByLabel('Main identifier').fill('HERONPARTS');
    await page.getByRole('button', { name: 'Add a webhook' }).click();
    await page.getByLabel('Webhook 1').fill('https://edi.example.com/in');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('heading', { name: 'HERONPARTS' })).toBeVisible();
    await expect(page.getByText(/^whsec_/)).toBeVisible();
    await page.reload();
    expect(await page.content()).not.toContain('whsec_');
  });

  await test.step('the reference data', async () => {
    await openAs(page, site.admin, '/reference?item=SAW-20');
    await page.getByLabel('ERP code').fill('M-1');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('table', { name: 'Reference items' })).toContainText('SAW-20');
    await site.sendFile(invoice('').replace('INV-', 'INV-CODES'));
    const state = async () => (await (await page.request.get('/api/v1/cycles?key=INV-CODES')).json()).items[0].state;
    expect(await state()).toBe('EnrichmentFailed');

    await page.getByRole('button', { name: 'Import' }).click();
    const dialog = page.getByRole('dialog');
    const buffer = Buffer.from('Article;Code interne;Désignation\r\nHAM-16;M-2;Marteau à griffe\r\n', 'latin1');
    await dialog
      .getByLabel('File', { exact: true })
      .setInputFiles({ name: 'articles.csv', mimeType: 'text/csv', buffer });
    await dialog.getByRole('button', { name: 'Import' }).click();
    await expect(dialog).toContainText('Invoices tried again: 1.');
    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(page.getByRole('table', { name: 'Reference items' })).toContainText('Marteau à griffe');
    await expect.poll(state).toBe('Routed');
  });
});

test('the profiles are exported as one file, or offered in parts', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 409/);
  async function download(name: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    return file.suggestedFilename();
  }
  await openAs(page, site.admin, '/parties');
  expect(await download('Export the profiles')).toBe('partners.yaml');

  await page.route('**/partners/export', (route) => route.fulfill({ status: 409, json: { parts: 3 } }));
  await page.getByRole('link', { name: 'Export the profiles' }).click();
  const parts = page.getByRole('dialog', { name: 'This export comes in 3 files' }).getByRole('link');
  await expect(parts).toHaveText(['Part 1 of 3', 'Part 2 of 3', 'Part 3 of 3']);
  await expectAccessible(page);
  expect(await download('Part 1 of 3')).toBe('partners-1.yaml');
});
