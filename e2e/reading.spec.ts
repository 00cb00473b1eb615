import { renameSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, needBrowserAndDatabase, openAs, test } from './testing/fixtures';
import { confirmation, order } from './testing/x12';

needBrowserAndDatabase();

test('a list updates in place, offers new rows, and says when it is stale', async ({ page, site, expectedErrors }) => {
  await site.sendFile(order('PO-WATCHED'));
  await openAs(page, site.admin, '/cycles');
  await site.sendFile(confirmation('PO-WATCHED'));
  await site.sendFile(order('PO-NEWCOMER'));
  const firstRow = page.getByRole('row').nth(1);
  await expect(firstRow).toContainText(/PO-WATCHED.*CONFIRMED/);
  await page.getByRole('button', { name: 'Show 1 new row' }).click();
  await expect(firstRow).toContainText('PO-NEWCOMER');

  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await page.context().setOffline(true);
  await expect(page.getByRole('status')).toContainText('The server cannot be reached.');
  await expect(firstRow).toContainText('PO-NEWCOMER');
});

test('a page loaded while the database is away says so, in either language', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 50[03]/, /Server Components render|React error #441/);
  await openAs(page, site.admin, '/account');
  const host = join(site.dataDir, 'postgres');
  const [socket, hidden] = [join(host, '.s.PGSQL.5432'), join(host, 'hidden')];
  const client = new pg.Client({ host, port: 5432, user: 'edicycle', database: 'postgres' });
  await client.connect();
  renameSync(socket, hidden);
  try {
    await client.query("SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = 'edicycle'");
    await page.goto('/cycles');
    await expect(page.getByText('The database cannot be reached.')).toBeVisible();
    await page.context().addCookies([{ name: 'edicycle.language', value: 'fr', url: site.url }]);
    await page.reload();
    await expect(page.getByText('La base de données est injoignable.')).toBeVisible();
  } finally {
    renameSync(hidden, socket);
    await client.end();
  }
  await page.getByRole('button', { name: 'Réessayer' }).click();
  await expect(page.getByRole('heading', { name: 'Cycles', level: 1 })).toBeVisible();
});

test('a wrong id and a wrong filter are told apart from an empty list', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await openAs(page, site.admin, '/cycles?test=perhaps');
  await expect(page.getByText('test: must be true or false')).toBeVisible();
  await page.goto('/cycles/no-such-id');
  await expect(page.getByRole('heading', { name: 'There is nothing at this address' })).toBeVisible();
});

for (const [timezoneId, exact] of [
  ['America/Los_Angeles', '2020-01-01 02:00:00 PST'],
  ['Pacific/Auckland', '2020-01-01 23:00:00 GMT+13'],
]) {
  test.describe(`from ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('an instant is in the reader’s zone, and a document’s day stays its own', async ({ page, site }) => {
      const key = `PO-${timezoneId}`;
      await site.sendEvent({
        event: 'create',
        process: 'purchase-order',
        key,
        buyer: 'FERNHILL',
        supplier: 'KESTRELTOOLS',
        at: '2020-01-01T10:00:00Z',
      });
      const { documents } = await site.sendFile(order(key));
      await openAs(page, site.admin, `/cycles/${documents[0].cycles[0]}`);
      await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Mar 1, 2026');
      await page.keyboard.press('t');
      await expect(page.getByRole('list', { name: 'Timeline' })).toContainText(exact);
    });
  });
}
