import { expect, needBrowserAndDatabase, openAs, test } from './testing/fixtures';

needBrowserAndDatabase();

test('an admin makes a token and a user, each shown once, and the user changes the password', async ({
  page,
  site,
}) => {
  const dialog = page.getByRole('dialog');
  async function create(label, name) {
    await page.getByRole('button', { name: label }).click();
    await dialog.getByLabel('Name', { exact: true }).fill(name);
    await dialog.getByRole('button', { name: label }).click();
    const secret = await dialog.getByRole('code').innerText();
    await dialog.getByRole('button', { name: 'Done' }).click();
    await expect(page.getByText(secret)).toHaveCount(0);
    return secret;
  }

  await openAs(page, site.admin, '/admin/tokens');
  const headers = { authorization: `Bearer ${await create('Create a token', 'warehouse')}` };
  const status = async () => (await fetch(`${site.url}/api/v1/cycles`, { headers })).status;
  expect(await status()).toBe(200);
  await page.getByRole('row', { name: 'warehouse' }).getByRole('button', { name: 'Revoke' }).click();
  await dialog.getByRole('button', { name: 'Revoke' }).click();
  await expect.poll(status).toBe(401);

  await page.getByRole('link', { name: 'Health' }).click();
  await expect(page.getByRole('table', { name: 'Workers' })).toContainText('Running');
  await page.getByRole('link', { name: 'Users' }).click();
  const password = await create('Add a user', 'newcomer');

  await openAs(page, { name: 'newcomer', password }, '/account');
  await page.getByLabel('Current password').fill(password);
  for (const field of await page.getByLabel('New password').all()) await field.fill('one of my own choosing');
  await page.getByRole('button', { name: 'Change the password' }).click();
  await expect(page.getByText('Your password has been changed.')).toBeVisible();
  await page.goto('/admin/users');
  await expect(page.getByRole('heading', { name: 'Your role may not do this' })).toBeVisible();
});
