import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import { MAX_FILE_BYTES } from '../server/intake/content';
import { expect, expectAccessible, needBrowserAndDatabase, openAs, test } from './testing/fixtures';
import { confirmation, order } from './testing/x12';

needBrowserAndDatabase();

function saved(name: string, text: string) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** Drops as the desktop does, which is the only way to drop a folder. */
async function drop(page: Page, files: string[]) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

test('a file dropped on any page shows its order, state, documents and deadline', async ({ page, site }) => {
  await openAs(page, site.admin, '/parties');
  await drop(page, [saved('my order.edi', order('PO-DROPPED'))]);
  await expect(page.getByRole('status')).toHaveText('1 file: 1 document applied');
  await page.getByRole('link', { name: 'Open the cycle' }).click();
  await expect(page.getByRole('heading', { name: 'PO-DROPPED' })).toBeVisible();
  await expect(page.locator('[aria-current=step]')).toContainText('SENT');
  await expect(page.getByText('Confirmation due in 7 days')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('850 PO-DROPPED');
});

test('in a dropped folder, a later file releases an earlier one', async ({ page, site }) => {
  saved('inbox/1-response.edi', confirmation('PO-FOLDER'));
  saved('inbox/later/2-order.edi', order('PO-FOLDER'));
  saved('inbox/.DS_Store', 'clutter');
  await openAs(page, site.admin, '/');
  await drop(page, [test.info().outputPath('inbox')]);
  await expect(page.getByRole('status')).toHaveText('2 files: 2 documents applied');
  await expect(page.getByRole('link', { name: 'Open the cycle' })).toHaveCount(2);
});

test('a file that is unreadable or too large says so, and stops no other', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 422/);
  const huge = saved('huge.edi', '');
  truncateSync(huge, MAX_FILE_BYTES + 1);
  await openAs(page, site.admin, '/upload');
  await page
    .getByLabel('Choose files')
    .setInputFiles([huge, saved('notes.txt', 'Call the supplier'), saved('order.edi', order('PO-PICKED'))]);
  await expect(page.getByRole('status')).toHaveText('3 files: 1 not sent, 1 unreadable, 1 document applied');
  await expect(page.getByText('It is too large')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Work queue' }).click();
  await expect(page.getByRole('heading', { name: 'Work queue' })).toBeVisible();
  await page.getByRole('link', { name: 'notes.txt' }).click();
  await expect(page.getByText('Call the supplier')).toBeVisible();
});
