import {
  expect,
  expectAccessible,
  needBrowserAndDatabase,
  openAs,
  scriptsStarted,
  submitSignIn,
  test,
} from './testing/fixtures';
import { ENVELOPE_PASSWORD, order } from './testing/x12';

needBrowserAndDatabase();

test('signing in returns to the page asked for, and signing out ends it', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 401/);
  const address = `${site.url.replace('127.0.0.1', 'localhost')}/cycles?state=SENT`;
  await page.goto(address);
  await submitSignIn(page, { name: 'admin', password: 'not the password' });
  await expect(page.getByText('The name or the password is wrong.')).toBeVisible();
  await expectAccessible(page);

  await submitSignIn(page, site.admin);
  await expect(page).toHaveURL(address);
  await scriptsStarted(page);
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});

test('a manager reads everything, and is offered no action', async ({ page, site }) => {
  await site.sendFile(order('PO-SOUND'));
  const faulty = await site.sendFile(order('PO-FAULTY').replace(/SE\*\d+/, 'SE*99'));
  const late = await site.sendEvent({
    event: 'send 850',
    process: 'purchase-order',
    key: 'PO-READ',
    at: '2020-01-01T00:00:00Z',
  });
  await site.sendEvent({ event: 'receive 856', process: 'purchase-order', key: 'PO-UNSEEN' });
  await openAs(page, await site.addUser('reader', 'manager'), '/upload');
  await expect(page.getByRole('heading', { name: 'Your role may not do this' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Upload' })).toHaveCount(0);

  for (const [path, sign] of [
    [`/cycles/${late.cycle}`, 'Escalated: no-855'],
    [`/documents/${faulty.documents[0].id}`, 'Rejected'],
    ['/held-events', 'PO-UNSEEN'],
    ['/parties', 'FERNHILL'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(sign);
    await expect(page.getByRole('main').locator('[aria-haspopup=dialog]')).toHaveCount(0);
  }
});

test('an action is refused once the role is taken away, though its button is still on show', async ({ page, site }) => {
  const { documents } = await site.sendFile(order('PO-KEPT'));
  await openAs(page, await site.addUser('demoted', 'operator'), `/cycles/${documents[0].cycles[0]}`);
  await site.run('user', 'role', '--name', 'demoted', '--role', 'manager');
  await page.getByRole('button', { name: 'Cancel the cycle' }).click();
  await page.getByLabel('Reason').fill('No longer needed');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel the cycle' }).click();
  await expect(page.getByRole('dialog')).toContainText('demoted has the role manager');
  await expect(page.locator('[aria-current=step]')).toContainText('SENT');
});

test('the page masks an envelope’s password, even for an admin', async ({ page, site }) => {
  const { id, documents } = await site.sendFile(order('PO-SECRET'));
  await openAs(page, site.admin, '/');
  for (const path of [`/documents/${documents[0].id}`, `/files/${id}`]) {
    await page.goto(path);
    await expect(page.getByRole('figure', { name: 'Raw text' })).toContainText('BEG*00*SA*PO-SECRET');
    expect(await page.content()).not.toContain(ENVELOPE_PASSWORD);
  }
});
