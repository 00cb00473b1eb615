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

const example = (name: string) => readFileSync(`examples/cxml/${name}`, 'utf8');

test('a visit shows its cart beside its order, leads there and back, and keeps its secret', async ({ page, site }) => {
  const { id: file, documents } = await site.sendFile(example('1-setup-request.xml'));
  for (const name of ['2-setup-response.xml', '3-cart-as-posted.txt']) await site.sendFile(example(name));
  await site.sendFile(example('4-order.xml').replace('28.90', '27.00'));
  await openAs(page, await site.addUser('shopper', 'operator'), `/cycles/${documents[0].cycles[0]}`);

  const compared = page.getByRole('table', { name: 'Cart and order' });
  await expect(compared.locator('[data-row]')).toHaveText([
    /QO-2210.*28\.90.*27\.00.*Price/,
    /Crème.*6 EA.*8 EA.*Quantity/,
    /Desk lamp.*Not ordered/,
  ]);
  await expect(page.getByRole('main')).toContainText('The order differs from the cart in QO-2210 (price)');
  await expectAccessible(page);
  await page.setViewportSize({ width: 375, height: 700 });
  await expectNoSidewaysScroll(page);

  await compared.getByRole('link', { name: 'FH-20417' }).first().click();
  await page.getByRole('link', { name: 'FH-7F3A91C2' }).first().click();
  await expect(compared).toBeVisible();

  for (const address of [`/documents/${documents[0].id}`, `/files/${file}`]) {
    const html = await (await page.request.get(address)).text();
    expect(html).toContain('SharedSecret');
    expect(html).not.toContain('example-only');
  }
});

test('an abandoned visit is timed out by the running server, and takes its late cart', async ({ page, site }) => {
  const visit = { process: 'punchout', key: 'WEB-LEFT' };
  const at = new Date(Date.now() - 3 * 3_600_000).toISOString();
  const { cycle } = await site.sendEvent({ ...visit, event: 'setup request', at });
  await openAs(page, site.admin, `/cycles/${cycle}`);
  await expect(page.getByText('is abandoned')).toBeVisible({ timeout: 20_000 });

  const data = { sharedSecret: 'example-only', lines: [{ item: 'QO-2210', quantity: 3, price: '28.90' }] };
  expect(await site.sendEvent({ ...visit, event: 'cart', data })).toMatchObject({ cycle, state: 'CART_RETURNED' });
  await page.reload();
  await expect(page.getByRole('table', { name: 'Cart' })).toContainText('QO-2210');
  expect(await page.content()).not.toContain('example-only');
});
