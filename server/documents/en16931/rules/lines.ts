import type { InvoiceLine } from '../invoice';
import { numberOf } from '../values';
import type { Context } from './context';
import { checkDecimals } from './decimals';
import { checkPeriod } from './header';

function checkFigures({ report }: Context, line: InvoiceLine): void {
  const need = (rule: string, found: unknown, what: string) => {
    if (!found) report(rule, line.at, `The line has no ${what}.`);
  };
  need('BR-22', line.quantity, 'quantity (BT-129)');
  need('BR-23', line.unit, 'unit of measure (BT-130)');
  need('BR-24', line.amount, 'net amount (BT-131)');
  need('BR-26', line.price, 'net price (BT-146)');
  need('BR-27', line.price, 'net price (BT-146), which must be zero or more');
  need(
    'BR-CO-04',
    line.taxes.some((tax) => tax.isVat && tax.category),
    'VAT category (BT-151)',
  );
  if (line.price && numberOf(line.price)?.lt(0)) {
    report('BR-27', line.price, `The net price (BT-146) is ${line.price.text}, and may not be negative.`);
  }
  if (line.grossPrice && numberOf(line.grossPrice)?.lt(0)) {
    report('BR-28', line.grossPrice, `The gross price (BT-148) is ${line.grossPrice.text}, and may not be negative.`);
  }
}

function checkItem({ report }: Context, line: InvoiceLine): void {
  if (!line.name?.text) report('BR-25', line.at, 'The line has no item name (BT-153).');
  for (const { at, name, value } of line.attributes) {
    if (!name || !value) report('BR-54', at, 'An item attribute needs both a name (BT-160) and a value (BT-161).');
  }
  for (const { value, scheme } of line.standardIds) {
    if (!scheme) report('BR-64', value, "The item's standard identifier (BT-157) does not name its scheme.");
  }
  for (const { value, scheme } of line.classifications) {
    if (!scheme) report('BR-65', value, "The item's classification (BT-158) does not name its scheme.");
  }
}

export function checkLines(context: Context): void {
  const { invoice, report } = context;
  if (invoice.lines.length === 0) report('BR-16', invoice.at, 'The invoice has no lines (BG-25).');
  for (const line of context.billedLines) checkFigures(context, line);
  for (const line of invoice.lines) {
    if (!line.id?.text) report('BR-21', line.at, 'The line has no identifier (BT-126).');
    checkItem(context, line);
    checkDecimals(context, 'BR-DEC-23', line.amount, 'net amount of the line (BT-131)');
    for (const period of line.periods) checkPeriod(context, period, { order: 'BR-30', filled: 'BR-CO-20' });
  }
}
