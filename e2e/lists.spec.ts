import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { DAY } from '../server/time';
import { test } from './testing/demo';
import { expect, needBrowserAndDatabase, openAs } from './testing/fixtures';

needBrowserAndDatabase();

const references = (page) => page.locator('[data-row] td:first-child').allInnerTexts();

test('filters add up, Back undoes the last, and a link, a saved view and an export give the same list', async ({
  page,
  demo,
}) => {
  await openAs(page, demo.as('manager'), '/cycles');
  await page.getByLabel('Partner', { exact: true }).selectOption({ label: 'Dunmore Packaging' });
  await page.getByLabel('State', { exact: true }).selectOption('CLOSED');
  await expect(page).toHaveURL(({ searchParams }) => searchParams.has('partner') && searchParams.has('state'));
  const twoFilters = page.url();

  const day = new Date(Date.now() - 40 * DAY).toISOString().slice(0, 10);
  await page.getByRole('button', { name: 'More filters' }).click();
  await page.getByLabel('In its state from').fill(day);
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByRole('button', { name: `In its state from ${day}` })).toBeVisible();
  const threeFilters = page.url();
  expect([...new URL(threeFilters).searchParams.keys()].sort()).toEqual(['partner', 'sinceFrom', 'state']);
  const listed = await references(page);
  expect(listed.length).toBeGreaterThan(1);

  await page.goBack();
  await expect(page).toHaveURL(twoFilters);
  await expect.poll(async () => (await references(page)).length).toBeGreaterThan(listed.length);
  await page.goto(threeFilters);
  expect(await references(page)).toEqual(listed);

  await page.getByRole('link', { name: 'Amount' }).click();
  await expect(page.getByRole('columnheader', { name: 'Amount' })).toHaveAttribute('aria-sort', 'descending');
  const sorted = await references(page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export CSV' }).click();
  const rows = parse(readFileSync(await (await download).path()), { columns: true, bom: true });
  expect(rows.map(({ key }) => key).slice(0, sorted.length)).toEqual(sorted);
  await expect(page.locator('[data-tally]')).toHaveAttribute('data-tally', String(rows.length));
  const amounts = rows.map(({ amount }) => Number(amount));
  expect(amounts).toEqual(amounts.toSorted((a, b) => b - a));

  await page.getByRole('button', { name: 'Save the view' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Dunmore, closed');
  await page.keyboard.press('Enter');
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Documents' }).click();
  await expect(page.getByRole('heading', { name: 'Documents' })).toBeVisible();
  await page.getByRole('link', { name: 'Dunmore, closed' }).click();
  await expect.poll(() => references(page)).toEqual(sorted);
});

test('the language and the theme are chosen once, and the server draws each page so', async ({ page, demo }) => {
  await openAs(page, demo.as('manager'), '/cycles?minAmount=1000&currency=EUR');
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByLabel('Dark').check();
  await page.getByLabel('Français').check();
  await expect(page.getByRole('button', { name: 'Se déconnecter' })).toBeVisible();
  const html = await (await page.request.get(page.url())).text();
  expect(html).toContain('<html lang="fr" data-theme="dark"');
  expect(html).toMatch(/\d\u202f\d{3},\d\d EUR/);
});
