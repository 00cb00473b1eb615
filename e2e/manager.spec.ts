import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { DAY } from '../server/time';
import { test } from './testing/demo';
import { expect, expectNoSidewaysScroll, needBrowserAndDatabase, openAs } from './testing/fixtures';

needBrowserAndDatabase();

test('a manager goes from what is overdue to the partner at fault, and every figure opens its cycles', async ({
  page,
  demo,
}) => {
  test.slow();
  const region = (name) => page.getByRole('region', { name, exact: true });
  const tally = page.locator('[data-tally]');
  /** The demo goes on trading, so a figure may move between its reading and its list: then both are read again. */
  async function follow(link, open = () => link.click()) {
    const address = page.url();
    await expect(async () => {
      if (page.url() !== address) await page.goto(address);
      const count = await link.getAttribute('data-count');
      await open();
      expect(await tally.getAttribute('data-tally')).toBe(count);
    }).toPass({ timeout: 60_000 });
  }

  await openAs(page, demo.as('manager'), '/');
  await expect(region('Unusually silent')).toContainText('Dunmore Packaging');
  await expect(region('Likely to be late')).toContainText(/late.* \d+ times out of \d+/);
  await follow(region('Deadlines').getByRole('link', { name: /^All, Overdue/ }));
  await page.goBack();

  await test.step('money and time, by mouse and by keyboard', async () => {
    await page.getByRole('link', { name: 'Report on Purchase orders' }).click();
    await region('Money by state').getByRole('link', { name: 'EUR', exact: true }).click();
    const invoiced = region('Money by state').getByRole('link', { name: /^INVOICED, [\d,.]+ EUR/ });
    await expect(invoiced).toBeVisible();
    await expect(
      region('Time in each state').getByRole('link', { name: /^CONFIRMED, .*median and 90th percentile of/ }),
    ).toBeVisible();
    await follow(invoiced);
    await page.goBack();

    await region('Over time').locator('figure [tabindex="0"]').focus();
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
    const piece = page.locator(':focus');
    await expect(piece).toHaveAttribute('data-column', '26');
    await expect(piece).toHaveAccessibleName(/^CONFIRMED, /);
    await follow(piece, () => page.keyboard.press('Enter'));
    await page.goBack();
  });

  await test.step('a past day, and its export', async () => {
    await page.getByLabel('As of').fill(new Date(Date.now() - 30 * DAY).toISOString().slice(0, 10));
    await expect(region('Cycles by state')).toContainText('At the end of');
    await follow(region('Cycles by state').getByRole('link', { name: /^INVOICED/ }));
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Export CSV' }).click();
    const rows = parse(readFileSync(await (await download).path()), { bom: true, columns: true });
    expect(rows.length).toBeGreaterThan(50);
    await expect(tally).toHaveAttribute('data-tally', String(rows.length));
  });

  await test.step('the scorecards, on a phone in the dark too', async () => {
    await page.getByRole('link', { name: 'Scorecards' }).click();
    await expect(page.getByRole('row', { name: /Dunmore/ })).toContainText('Silent');
    await follow(page.getByRole('link', { name: /Orme, Shipment notice on time, \d+ late/ }));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText("Verrerie de l'Orme: Shipment notice late");
    await page.goBack();
    await page.setViewportSize({ width: 390, height: 800 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.getByRole('row', { name: /Dunmore/ })).toBeVisible();
    await expectNoSidewaysScroll(page);
    await follow(region('Likely to be late').getByRole('link', { name: /^\d+ cycles?$/ }));
    await page.goto('/reports?process=inbound-invoice');
    await expect(region('Cycles by state').getByRole('link', { name: /^AckedByERP/ })).toBeVisible();
    await expectNoSidewaysScroll(page);
  });
});
