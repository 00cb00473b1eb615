import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from './testing/demo';
import { expect, expectAccessible, expectNoSidewaysScroll, needBrowserAndDatabase, openAs } from './testing/fixtures';

needBrowserAndDatabase();

const ROUTES = readdirSync(resolve(import.meta.dirname, '../app'), { recursive: true, encoding: 'utf8' })
  .map((file) => `/${file}`.replace(/\/\(.+?\)/g, ''))
  .filter((file) => file.endsWith('/page.tsx'))
  .map((file) => file.slice(0, -'/page.tsx'.length) || '/');

/** Addresses for the routes that show little or nothing without a subject. A new dynamic route fails until it is here. */
const EXAMPLES = {
  '/bulk/[id]': async ({ post }) => `/bulk/${(await post('/bulk', { filter: { kind: 'error' } })).id}`,
  '/cycles/[id]': async ({ first }) => `/cycles/${(await first('/cycles?process=purchase-order&state=INVOICED')).id}`,
  '/documents/[id]': async ({ first }) => `/documents/${(await first('/documents?status=rejected')).id}`,
  '/files/[id]': async ({ first }) => `/files/${(await first('/documents?status=applied')).interchange}`,
  '/processes/[id]': () => '/processes/purchase-order',
  '/reports/cycles': async ({ first }) => (await first('/reports/durations?process=purchase-order')).p90.list,
  '/search': () => '/search?q=1100',
  async '/status/[token]'({ first, post }) {
    const { id } = await first('/cycles?process=purchase-order&state=CLOSED');
    return (await post(`/cycles/${id}/links`, { days: 1 })).url;
  },
};

// The screen is narrowest against the longer words.
test.use({ locale: 'fr-FR' });

test('every page is accessible in both themes, fits a phone and logs no error', async ({ page, demo }) => {
  test.setTimeout(ROUTES.length * 30_000);
  expect(ROUTES).toEqual(expect.arrayContaining(['/', ...Object.keys(EXAMPLES)]));
  const api = {
    first: async (path) => (await (await page.request.get(`/api/v1${path}`)).json()).items[0],
    post: async (path, data) =>
      (await page.request.post(`/api/v1${path}`, { data, headers: { origin: demo.url } })).json(),
  };

  async function check(address) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.emulateMedia({ colorScheme: 'light' });
    expect((await page.goto(address)).status()).toBe(200);
    await expect(page).toHaveURL(address);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }

  await test.step('/sign-in', () => check('/sign-in'));
  await openAs(page, demo.as('admin'), '/account');
  for (const route of ROUTES.filter((each) => each !== '/sign-in')) {
    await test.step(route, async () => {
      const address = (await EXAMPLES[route]?.(api)) ?? route;
      expect(address, `${route} needs an example`).not.toContain('[');
      await check(address);
    });
  }
});
