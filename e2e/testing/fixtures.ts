import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { postgresFolders } from '../../server/runtime/cluster/binaries';
import { howToGetPostgres } from '../../server/runtime/cluster/install';
import { chromiumPath, HOW_TO_GET_CHROMIUM } from './chromium';
import { type Installation, install } from './installation';

export { expect };

export const test = base.extend<{ expectedErrors: RegExp[] }, { site: Installation }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await install();
      await use(site);
      await site.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** Any error in the browser's console fails the test, unless the test has added its pattern here. */
  expectedErrors: [
    async ({ page }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} (${message.location().url})`),
      );
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Skips the file's tests where a part is missing, saying how to get it. In CI that is a failure. */
export function needBrowserAndDatabase() {
  const advice = chromiumPath ? postgresFolders().length === 0 && howToGetPostgres() : HOW_TO_GET_CHROMIUM;
  if (!advice) return;
  if (process.env.CI === 'true') throw new Error(advice);
  console.warn(advice);
  test.skip(true, advice);
}

export async function submitSignIn(page: Page, { name, password }: { name: string; password: string }) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

/** Signs in with the calls that the form makes, which spares each test a page. */
export async function openAs(page: Page, user: { name: string; password: string }, address: string) {
  const { csrfToken } = await (await page.request.get('/api/auth/csrf')).json();
  await page.request.post('/api/auth/callback/credentials', { form: { ...user, csrfToken, json: true } });
  await page.goto(address);
  await scriptsStarted(page);
}

/** The server's HTML is on show before its scripts listen. They do once a drag of files is taken up. */
export function scriptsStarted(page: Page) {
  return page.waitForFunction(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], 'probe'));
    return !window.dispatchEvent(new DragEvent('dragover', { dataTransfer, cancelable: true }));
  });
}

/** Presses an action's button, and confirms it in the dialog. */
export async function act(page: Page, label: string, words: string) {
  await page.getByRole('button', { name: label, exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill(words);
  await dialog.getByRole('button', { name: label }).click();
  await expect(dialog).toBeHidden();
}

/** Follows a count on the overview, and checks that its list is that long. */
export async function openCount(page: Page, words: string) {
  const link = page.getByRole('link', { name: words });
  const count = Number.parseInt(await link.innerText(), 10);
  await link.click();
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeHidden();
  await expect(page.locator('[data-row]')).toHaveCount(count);
}

export async function expectNoSidewaysScroll(page: Page) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(excess, page.url()).toBeLessThanOrEqual(0);
}

export async function expectAccessible(page: Page) {
  // The legacy mode differs only across frames, of which there are none, and opens no second page.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect.soft(serious.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0]?.html}`)).toEqual([]);
}
