import { act, expect, expectAccessible, needBrowserAndDatabase, openAs, openCount, test } from './testing/fixtures';
import { invoice, order, shipment } from './testing/x12';

needBrowserAndDatabase();

test('an invoice above its order’s price is rejected, and goes on once it is accepted', async ({ page, site }) => {
  await site.sendFile(order('PO-DEAR'));
  await site.sendFile(shipment('PO-DEAR'));
  await site.sendFile(invoice('PO-DEAR', { cents: 1400 }));
  await openAs(page, site.admin, '/');
  await openCount(page, 'Errors');
  await page.getByRole('link', { name: 'INV-PO-DEAR' }).click();

  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText(/Order PO-DEAR.*14/);
  await expect(findings.getByRole('button')).toHaveText(['Retry', 'Accept', 'Reject for good']);
  const states = page.getByRole('figure', { name: 'States' });
  await expect(states.getByRole('link')).toHaveCount(4);
  const written = page.getByRole('list', { name: 'Timeline' }).getByRole('listitem');
  const rejection = written.filter({ hasText: /Rejection written.*824/ });
  await expect(rejection).toContainText('Not delivered');
  await rejection.getByText('Show its text').click();
  await expect(rejection.locator('pre')).toContainText('ST*824');
  await expect(written.filter({ hasText: /Acknowledgment written.*997/ })).toHaveCount(1);
  await expectAccessible(page);

  await act(page, 'Accept', 'The new price was agreed');
  await expect(page.locator('[aria-current=step]')).toContainText('Routed');
  await expect(states.getByRole('link', { name: /^BusinessRejected, passed/ })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText(/Accepted by an operator.*was agreed/);
  await expect(page.getByRole('region', { name: 'Archive' })).toContainText('Original file');

  await page.getByRole('region', { name: 'Linked cycles' }).getByRole('link', { name: 'PO-DEAR' }).click();
  await expect(page.getByRole('region', { name: 'Linked cycles' })).toContainText(/INV-PO-DEAR\s*Routed/);
});

test('an invoice says what it waits for, and a test invoice why it stops', async ({ page, site }) => {
  const asTest = (file: string) => file.replace('*0*P*:', '*0*T*:');
  const { documents } = await site.sendFile(asTest(order('PO-TRIAL')));
  await site.sendFile(asTest(invoice('PO-TRIAL')));
  await openAs(page, site.admin, `/cycles/${documents[0].cycles[0]}`);
  await page.getByRole('region', { name: 'Linked cycles' }).getByRole('link').click();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText(/It waits to be matched.*ship/);
  await site.sendFile(asTest(shipment('PO-TRIAL')));
  await expect(page.getByText(/^Test invoice INV-PO-TRIAL .* Enriched .* never routed/)).toBeVisible();
});
