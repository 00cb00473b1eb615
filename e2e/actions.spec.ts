import { act, expect, expectAccessible, needBrowserAndDatabase, openAs, test } from './testing/fixtures';
import { confirmation, invoice, order, shipment, shortPayment } from './testing/x12';

needBrowserAndDatabase();

const process = 'purchase-order';

test('an escalation is resolved and its order cancelled, both on the record', async ({ page, site }) => {
  const { cycle } = await site.sendEvent({ event: 'send 850', process, key: 'PO-LATE', at: '2020-01-01T00:00:00Z' });
  await openAs(page, site.admin, `/cycles/${cycle}`);
  await expect(page.getByRole('link', { name: /^SENT, current state.*overdue/ })).toBeVisible();
  await act(page, 'Resolve', 'Phoned the supplier');
  await expect(page.getByRole('region', { name: 'Open escalations' })).toBeHidden();
  await act(page, 'Cancel the cycle', 'Bought elsewhere');
  await expect(page.locator('[aria-current=step]')).toContainText('CANCELLED');
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText(
    /admin.*Bought elsewhere.*admin.*Phoned the supplier/,
  );
});

test('a disputed deduction is owed again', async ({ page, site }) => {
  const { documents } = await site.sendFile(order('PO-SHORT'));
  await site.sendFile(invoice('PO-SHORT'));
  await site.sendFile(shortPayment('PO-SHORT'));
  await openAs(page, site.admin, `/cycles/${documents[0].cycles[0]}`);
  await act(page, 'Dispute', 'The goods were sound');
  await expect(page.getByRole('region', { name: 'Ledger' })).toContainText('Balance25.00 USD');
});

test('a rejected document shows its fault and its place, and can be accepted', async ({ page, site }) => {
  await site.sendFile(order('PO-MISCOUNT'));
  const [document] = (await site.sendFile(shipment('PO-MISCOUNT').replace(/SE\*\d+/, 'SE*99'))).documents;
  await openAs(page, site.admin, `/documents/${document.id}`);
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(document.problems[0].where);
  await page.getByRole('link', { name: document.problems[0].where }).click();
  const fault = page.getByRole('figure', { name: 'Raw text' }).locator(':focus');
  await expect(fault).toContainText('SE*99');
  await expect(fault.locator('mark')).toHaveText('99');
  await expect(page.getByRole('figure', { name: 'Our acknowledgment (997)' })).toContainText('AK5*R');
  await expectAccessible(page);
  await act(page, 'Accept', 'Only the count is wrong');
  await page.getByRole('link', { name: 'Open the cycle' }).click();
  await expect(page.locator('[aria-current=step]')).toContainText('SHIPPED');
});

test('a conflicting order, once accepted, takes the place of the earlier one', async ({ page, site }) => {
  const { documents } = await site.sendFile(order('PO-TWICE'));
  await site.sendFile(order('PO-TWICE', { description: 'Rubber mallet' }));
  await openAs(page, site.admin, `/cycles/${documents[0].cycles[0]}`);
  await page.getByRole('region', { name: 'do not apply' }).getByRole('link').click();
  await act(page, 'Accept', 'The buyer confirms the second');
  await page.getByRole('region', { name: 'As it was read' }).getByRole('link', { name: 'Open the cycle' }).click();
  await expect(page.getByRole('region', { name: 'Ledger' })).toContainText('Rubber mallet');
  await expect(page.getByRole('region', { name: 'Open escalations' })).toBeHidden();
});

test('a held document and a held event can be dismissed', async ({ page, site }) => {
  const [document] = (await site.sendFile(confirmation('PO-STRAY'))).documents;
  await site.sendEvent({ event: 'receive 856', process, key: 'PO-STRAY' });
  await openAs(page, site.admin, `/documents/${document.id}`);
  await act(page, 'Dismiss', 'Meant for another company');
  await expect(page.getByText('Dismissed', { exact: true })).toBeVisible();

  await page.keyboard.press('/');
  await page.keyboard.type('PO-STRAY\n');
  await expect(page.getByRole('table', { name: 'Held events' })).toContainText('receive 856');
  await act(page, 'Dismiss', 'Sent by mistake');
  await expect(page.getByRole('table', { name: 'Held events' })).toBeHidden();
});
