// Stock reports from SHOP to ACME, whose day counts from today.
import { x12 } from '../../../intake/testing/x12';
import { DAY } from '../../../time';
import { dayOf } from '../position';

const day = (offset) => dayOf(Date.now() + offset * DAY);
export const digits = (offset) => day(offset).replaceAll('-', '');

/** `items` maps each item's code to its quantities, by their activity codes. */
export function activity(offset, items, { location = 'DC1', ...options } = {}) {
  const lines = Object.entries(items).flatMap(([item, quantities]) => [
    `LIN**VP*${item}`,
    ...Object.entries(quantities).map(([code, quantity]) => `ZA*${code}*${quantity}*EA`),
  ]);
  return x12(852, [`XQ*G*${digits(offset)}`, `N1*RL**92*${location}`, ...lines], {
    from: 'SHOP',
    to: 'ACME',
    ...options,
  });
}

/** With a minimum of 60 and a maximum of 200. */
export const at = (stock, more = {}) => ({ QA: stock, QL: 60, QM: 200, ...more });
