import { test } from './testing/demo';
import { expect, expectAccessible, expectNoSidewaysScroll, needBrowserAndDatabase, openAs } from './testing/fixtures';

needBrowserAndDatabase();

test('support answers a supplier who gives a name and an amount, and shares a link until it is revoked', async ({
  page,
  browser,
  demo,
}) => {
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await openAs(page, demo.as('support'), '/');
  const waiting = await page.request.get(
    '/api/v1/cycles?process=inbound-invoice&state=AckedByERP&sort=-deadline&limit=1',
  );
  const [{ id, key, amount, supplierName }] = (await waiting.json()).items;

  // One search and no click: the copy waits for the results.
  await page.keyboard.press('Control+k');
  await page.keyboard.type(`invoice ${supplierName.split(' ')[0].toLowerCase()} ${amount.replace('.', ',')}`);
  await page.keyboard.press('Control+c');
  const palette = page.getByRole('dialog', { name: 'Search' });
  await expect(palette.getByRole('button', { name: 'Copy the answer' })).toHaveText('Copied');
  expect(await copied()).toMatch(/^Invoice \S+ is .+ \(status \w+ since .+\)\./);
  await expect(palette.getByRole('option', { name: key })).toContainText(supplierName);
  await expectAccessible(page);

  await palette.getByRole('combobox').fill(`facture n° ${key.toLowerCase().replace('-', ' ')}`);
  await palette.getByRole('button', { name: 'Français' }).click();
  await palette.getByRole('button', { name: 'Copy the answer' }).click();
  await expect.poll(copied).toMatch(new RegExp(`^La facture ${key} est acceptée .+ revient à .+ au plus tard le `));

  await palette.getByRole('option', { name: key }).click();
  await expect(page).toHaveURL(`/cycles/${id}`);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Create a link' }).click();
  await page.getByRole('button', { name: 'Copy the link' }).click();
  await expect.poll(copied).toContain('/status/');
  await expectAccessible(page);

  const link = await copied();
  const phone = await browser.newContext({
    locale: 'fr-FR',
    colorScheme: 'dark',
    viewport: { width: 360, height: 700 },
  });
  const partner = await phone.newPage();
  const response = await partner.goto(link);
  expect(response.headers()).toMatchObject({
    'cache-control': expect.stringContaining('no-store'),
    'referrer-policy': 'no-referrer',
    'x-robots-tag': expect.stringContaining('noindex'),
  });
  expect(await response.text()).not.toContain(id);
  await expect(partner.getByRole('heading', { level: 1 })).toHaveText(`Facture ${key}`);
  await expect(partner.getByRole('main')).toContainText('en attente de règlement');
  await expectAccessible(partner);
  await expectNoSidewaysScroll(partner);

  await page.getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByRole('list', { name: 'Links' })).toContainText('Revoked');
  for (const address of [link, `${demo.url}/status/unknown`]) {
    expect((await partner.goto(address)).status()).toBe(404);
    await expect(partner.getByRole('heading')).toHaveText('Ce lien ne fonctionne pas');
  }
  await phone.close();
});
