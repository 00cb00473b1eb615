import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_PROFILE } from '../processes/profile';
import { SettingsFile } from '../runtime/settings';
import { dataFolder, recordingLogger } from '../runtime/testing';
import { destinationsOf, router, routesInvoices, SHORTCUT } from './routes';

afterEach(() => vi.unstubAllEnvs());

const read = (text) => new SettingsFile(dataFolder({ settings: text }), recordingLogger().logger).current();
const DESTINATIONS = `
destinations:
  everything: { kind: kafka, types: '*' }
  helpdesk: { kind: webhook, types: [edi.escalation.*], audience: ticket, urlEnv: A, secretEnv: B }
  acme-desk: { kind: smtp, types: [edi.escalation.po.unpaid], partners: [00123], from: edi@shop.example, to: a@shop.example }
  mail: { kind: smtp, from: edi@shop.example }
  as2: { kind: folder, path: out }
`;
const US = 'us: { identifiers: [SHOP] }';
const ALL = { acknowledgments: true, rejections: 'at-once', reminders: true };
const PROFILES = new Map([
  ['ACME', { ...DEFAULT_PROFILE, destinations: [{ name: 'as2' }], delivers: ALL }],
  ['QUIET', { ...DEFAULT_PROFILE, destinations: [{ name: 'as2' }] }],
]);

test.each([
  ['edi.invoices', {}, ['everything']],
  ['edi.escalation.po.unpaid', { audience: 'ticket', supplier: '123' }, ['everything', 'helpdesk']],
  ['edi.escalation.po.unpaid', { supplier: '00123' }, ['everything', 'acme-desk']],
  ['edi.escalation.po.unpaid', { audience: 'operator', partner: 'ACME' }, ['everything']],
  ['edi.escalation.po.unpaid', { audience: 'partner', partner: 'ACME' }, ['mail']],
  ['edi.escalation.po.unpaid', { audience: 'partner', partner: 'QUIET' }, []],
  ['edi.outgoing.acknowledgment', { partner: 'ACME' }, ['as2']],
  ['edi.outgoing.acknowledgment', { partner: 'QUIET' }, []],
  ['edi.outgoing.rejection', { partner: 'QUIET' }, []],
  ['edi.outgoing.compensation', { partner: 'QUIET' }, ['as2']],
  ['edi.outgoing.compensation', { partner: 'STRANGER' }, []],
])('%s with %j goes to %j', (type, data, names) => {
  const targets = router(read(DESTINATIONS + US), PROFILES)({ type, data });
  expect(targets.map(({ name }) => name)).toEqual(names);
});

test('back-filled and test messages go nowhere, nor any to a partner while we have no identifier', () => {
  const [named, anonymous] = [router(read(DESTINATIONS + US), PROFILES), router(read(DESTINATIONS), PROFILES)];
  const types = fc.constantFrom('edi.outgoing.acknowledgment', 'edi.outgoing.resend', 'edi.command.request-refund');
  const messages = fc.oneof(
    types.map((type) => ({ type, data: { partner: 'ACME' } })),
    fc.constant({ type: 'edi.escalation.po.unpaid', data: { partner: 'ACME', audience: 'partner' } }),
  );
  fc.assert(
    fc.property(messages, fc.constantFrom('backfill', 'test'), fc.boolean(), ({ type, data }, flag, ours) => {
      expect(anonymous({ type, data })).toEqual([]);
      expect(named({ type, data: { ...(!ours && data), [flag]: true } })).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('KAFKA_BROKERS routes invoices only where the settings leave them to it', () => {
  const commands = read('destinations: { erp: { kind: kafka, types: [edi.command.*] } }');
  const some = read('destinations: { erp: { kind: folder, path: x, types: [edi.invoices], partners: [ACME] } }');
  vi.stubEnv('KAFKA_BROKERS', '');
  expect(destinationsOf(read('')).size).toBe(0);
  vi.stubEnv('KAFKA_BROKERS', '127.0.0.1:9092');
  expect([read(''), commands, some].map((each) => destinationsOf(each).has(SHORTCUT))).toEqual([true, false, false]);
  expect([read(''), commands, some].map((settings) => routesInvoices(settings))).toEqual([false, false, true]);
  expect([routesInvoices(some, ['SHOP', 'ACME']), routesInvoices(some, ['SHOP', 'OTHER'])]).toEqual([true, false]);
});

test.each([
  ['kind: pigeon', /destinations.x.kind: expected kafka, webhook, smtp or folder/],
  ['kind: kafka', /destinations.x.types: list what it takes/],
  ['kind: kafka, types: [edi.*.late]', /only stand at the end/],
  ['kind: webhook, types: a, urlEnv: "https://a.example", secretEnv: B', /urlEnv: expected the name of an environment/],
])('the mistake in { %s } is named with its line', (fields, message) => {
  expect(() => read(`\ndestinations:\n  x: { ${fields} }`)).toThrow(message);
  expect(() => read(`\ndestinations:\n  x: { ${fields} }`)).toThrow(/edicycle.yaml:3: /);
});
