// The messages of a PunchOut visit, which its BuyerCookie ties together.
import { hash } from 'node:crypto';
import { MAX_KEY_LENGTH } from '../edi/limits';
import type { XmlElement } from '../xml/element';
import { type ContentReader, isGoods, itemLineOf } from './lines';
import { all, choice, currencyOf, one, type Values } from './values';

const OPERATIONS = ['edit', 'inspect', 'source'] as const;
const NO_CONTENT = '204';

/** A cookie may be of any length, so one that is too long for a key ends in its digest. */
function cookieOf(message: XmlElement, values: Values): string | undefined {
  const cookie = one(message, 'BuyerCookie');
  const text = cookie?.text ?? '';
  return text.length > MAX_KEY_LENGTH
    ? `${Array.from(text.slice(0, 64)).slice(0, 32).join('')}…${hash('sha256', text).slice(0, 16)}`
    : values.required(message, 'BuyerCookie', cookie);
}

export const readSetup: ContentReader = (message, values) => ({
  kind: 'shop-setup',
  cookie: cookieOf(message, values),
  operation: OPERATIONS.find((operation) => operation === choice(message, 'operation')) ?? 'create',
  lines: all(message, 'ItemOut').map((item) => itemLineOf(item, undefined, values)),
});

export const readCart: ContentReader = (message, values) => {
  const header = one(message, 'PunchOutOrderMessageHeader');
  const items = all(message, 'ItemIn');
  const status = one(message.parent, 'Status')?.attribute('code')?.text ?? '200';
  return {
    kind: 'cart',
    cookie: cookieOf(message, values),
    // A shop that fails sends its status with a cart that means nothing.
    unchanged: status === NO_CONTENT || !status.startsWith('2') || undefined,
    modeUnstated: message.parent?.attribute('deploymentMode') ? undefined : true,
    cartTotal: values.money(header, 'Total'),
    currency: currencyOf(one(header, 'Total/Money')) ?? currencyOf(one(items[0], 'ItemDetail/UnitPrice/Money')),
    lines: items.filter(isGoods).map((item) => itemLineOf(item, header, values)),
  };
};
