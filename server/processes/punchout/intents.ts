import type { BusinessDocument, Line } from '../../documents/model';
import type { Circumstances, Intent } from '../routing';
import type { CartLine } from './visit';

const LONGEST_DESCRIPTION = 120;

export const cartLinesOf = (lines: Line[]): CartLine[] =>
  lines.map(({ items: [code], cartKey, description: whole, quantity = '0', unit, price, priceBase }) => {
    const description = whole?.slice(0, LONGEST_DESCRIPTION);
    return { item: code ?? description ?? '', cartKey, description, quantity, unit, price, priceBase };
  });

/** An order names no cookie, and finds its cart by its lines: see `pairing.ts`. */
export function intentsOf(document: BusinessDocument, { faulty }: Circumstances): Intent[] {
  if (faulty || (document.kind !== 'shop-setup' && document.kind !== 'cart')) return [];
  const { cookie, interchange, currency, lines } = document;
  const to = cookie ? { key: cookie } : { missing: 'It has no BuyerCookie' };
  const sentAt = interchange?.sentAt ? Date.parse(interchange.sentAt) : undefined;
  // Many shops copy the request's From and To into the cart as they stand.
  const intent = { to, eitherWay: true } as const;
  if (document.kind === 'shop-setup')
    return [{ ...intent, event: 'setup request', data: { operation: document.operation, sentAt } }];
  const { cartTotal: total, unchanged } = document;
  return [{ ...intent, event: 'cart', data: { sentAt, lines: cartLinesOf(lines), total, currency, unchanged } }];
}
