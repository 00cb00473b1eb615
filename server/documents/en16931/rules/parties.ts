import { COUNTRIES } from '../code-lists';
import { quote } from '../findings';
import type { TradeParty } from '../invoice';
import { type Context, partiesOf } from './context';

/** Each requirement as its rule and its business term. */
const ROLES = {
  seller: { name: ['BR-06', 'BT-27'], address: ['BR-08', 'BG-5'], country: ['BR-09', 'BT-40'] },
  buyer: { name: ['BR-07', 'BT-44'], address: ['BR-10', 'BG-8'], country: ['BR-11', 'BT-55'] },
  'tax representative': { name: ['BR-18', 'BT-62'], address: ['BR-19', 'BG-12'], country: ['BR-20', 'BT-69'] },
} as const;

/** Greece marks its VAT identifiers with this in place of its country code. */
const GREEK_PREFIX = 'EL';

export const CREDITOR_SCHEME = 'SEPA';

function checkNameAndAddress({ invoice, report }: Context, role: keyof typeof ROLES, party: TradeParty | undefined) {
  const missing = (part: 'name' | 'address' | 'country', at = party?.at ?? invoice.at) => {
    const [rule, term] = ROLES[role][part];
    report(rule, at, `The ${role}'s ${part} (${term}) is missing.`);
  };
  const address = party?.address;
  if (!party?.name?.text) missing('name');
  if (!address) missing('address');
  if (!address?.country?.text && (address || invoice.binding.countryWithoutAddress)) missing('country', address?.at);
}

function checkPayee({ invoice: { payee, seller, binding }, report }: Context): void {
  if (!payee) return;
  if (!payee.name) {
    report('BR-17', payee.at, "The payee's name (BT-59) is missing.");
    return;
  }
  const sellers = seller ? binding.marksOf(seller).map((marks) => new Set(marks.map((mark) => mark?.text))) : [];
  const [shared] = binding
    .marksOf(payee)
    .flatMap((marks, kind) => marks.filter((mark) => mark && sellers[kind]?.has(mark.text)));
  if (shared) report('BR-17', shared, `A payee is given only if it is not the seller, but both are ${quote(shared)}.`);
}

export function checkParties(context: Context): void {
  const { invoice, report } = context;
  const { seller, buyer, taxRepresentative } = invoice;
  checkNameAndAddress(context, 'seller', seller);
  checkNameAndAddress(context, 'buyer', buyer);
  checkPayee(context);
  if (taxRepresentative) {
    checkNameAndAddress(context, 'tax representative', taxRepresentative);
    if (taxRepresentative.vatIds.length === 0) {
      report('BR-56', taxRepresentative.at, "The tax representative's VAT identifier (BT-63) is missing.");
    }
  }
  if (seller?.endpoint && !seller.endpoint.scheme) {
    report('BR-62', seller.endpoint.value, "The seller's electronic address (BT-34) does not name its scheme.");
  }
  if (buyer?.endpoint && !buyer.endpoint.scheme) {
    report('BR-63', buyer.endpoint.value, "The buyer's electronic address (BT-49) does not name its scheme.");
  }
  const hasIdentifier = seller?.identifiers.some(({ scheme }) => scheme?.text !== CREDITOR_SCHEME);
  if (!hasIdentifier && !seller?.legalId && !seller?.vatIds.length) {
    const message = 'The seller has no identifier (BT-29), legal registration (BT-30) or VAT identifier (BT-31).';
    report('BR-CO-26', seller?.at ?? invoice.at, message);
  }
  for (const id of partiesOf(invoice).flatMap(({ vatIds }) => vatIds)) {
    const prefix = id.text.slice(0, 2);
    if (id.text !== '' && prefix !== GREEK_PREFIX && !COUNTRIES.codes.has(prefix)) {
      report('BR-CO-09', id, `The VAT identifier ${quote(id)} does not start with a country code.`);
    }
  }
}
