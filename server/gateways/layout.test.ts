import { expect, test } from 'vitest';
import { Layout } from './layout';

const OPENAS2 = '{sender}-{receiver}/inbox/{messageId}';

test.each([
  [OPENAS2, '/data', 'ACME-SHOP/inbox/2027-1@acme', { sender: 'ACME', messageId: '2027-1@acme' }],
  [OPENAS2, '/data', 'ACME-EU-SHOP/inbox/a/b', { sender: 'ACME-EU', messageId: 'a/b' }],
  [OPENAS2, '/data', 'ACME-EU-SHOP-FR/inbox/1', { sender: 'ACME-EU', messageId: '1' }],
  [OPENAS2, '/data/ACME-SHOP/inbox', '1', { sender: 'ACME', messageId: '1' }],
  [OPENAS2, '/drop', 'order.edi', undefined],
  ['{sender}/*_{messageId}.xml', '/as4', 'ACME/invoice_7.xml', { sender: 'ACME', messageId: '7' }],
])('by %s in %s, %s is taken with %j', (pattern, root, path, transport) => {
  const layout = new Layout(pattern, ['SHOP-FR']);
  expect(layout.takes(path)).toBe(true);
  expect(layout.transportOf(root, path)).toEqual(transport);
});
