import type { AwaitedStep } from '@/server/processes/profile';

export const STEPS: AwaitedStep[] = ['confirmation', 'shipment', 'invoice', 'payment'];

/** The profile form as the API takes it, which reads and checks the texts. */
export function changeIn(form: FormData, withDestinations: boolean) {
  const texts = (...names: string[]) => Object.fromEntries(names.map((name) => [name, form.get(name)]));
  const ticks = (...names: string[]) => Object.fromEntries(names.map((name) => [name, form.has(name)]));
  const deadlines = STEPS.map((step) => {
    const days = String(form.get(step)).trim();
    return [step, days && { days, businessDays: form.get(`${step} business`), from: form.get(`${step} from`) }];
  });
  const renewed = form.getAll('newSecret');
  const webhooks = form
    .getAll('webhook')
    .map((address, index) => ({ webhook: String(address).trim(), newSecret: renewed.includes(String(index)) }));
  const destinations = [
    ...form.getAll('destination').map((name) => ({ name })),
    ...webhooks.filter(({ webhook }) => webhook),
  ];
  const main = form.get('main');
  const aliases = String(form.get('aliases'))
    .split('\n')
    .filter((alias) => alias.trim());
  return {
    ...texts('identifier', 'version', 'name', 'contacts', 'language', 'timeZone', 'holidays', 'resends'),
    ...texts('chargeItems', 'invoiceStatuses'),
    ...ticks('shortShipmentEnds', 'awaitsGoodsReceipt', 'allRules'),
    // A main identifier that gives up its place becomes an alias.
    aliases: main ? [...aliases, main] : aliases,
    deadlines: Object.fromEntries(deadlines),
    tolerances: texts('price', 'quantity', 'charges'),
    neverSends: form.getAll('neverSends'),
    cancelWhenLate: form.getAll('cancelWhenLate'),
    delivers: { ...ticks('acknowledgments', 'statuses', 'reminders'), ...texts('rejections') },
    ...(withDestinations && { destinations }),
  };
}
