import { describe, expect, test } from 'vitest';
import { desk, OPERATOR } from '../intake/testing/desk';
import { invoice, LINES, order, response, shipment } from '../intake/testing/x12';
import { claimIdentifiers } from '../operations';
import { disclaimParty, importPartners } from '../operations/partners';
import { daysAfter } from '../processes/calendar';
import { getPartner, listPartners } from '../queries/partners';
import { writePartners } from './export';
import { profilesByIdentifier } from './profiles';
import { readPartners } from './read';

const ADMIN = { ...OPERATOR, role: 'admin' };

async function office() {
  const installation = await desk();
  const { services } = installation;
  const save = (given, who = ADMIN) =>
    importPartners(services, who, Buffer.from(typeof given === 'string' ? given : JSON.stringify(given)));
  return { ...installation, save, partner: (identifier) => getPartner(services, ADMIN, identifier) };
}

describe('a profile', () => {
  test('gives an order in flight ASN D+5, invoice D+30 and remittance D+60', async () => {
    const { send, save, order: cycle } = await office();
    await send(order('PO'), response('PO'));
    await save('- identifier: ACME\n  deadlines: { shipment: D+5, invoice: D+30, payment: D+60 }');
    const ordered = Date.parse((await cycle('PO')).history[0].at);
    const due = (days) =>
      new Date(daysAfter(ordered, { days, businessDays: false }, { timeZone: 'UTC', holidays: [] })).toISOString();
    expect((await cycle('PO')).next.deadline).toBe(due(5));
    await send(shipment('S', { PO: LINES }));
    expect((await cycle('PO')).next.deadline).toBe(due(30));
    await send(invoice('I', 'PO', 50000));
    expect(await cycle('PO')).toMatchObject({ state: 'INVOICED', next: { deadline: due(60) } });
  });

  test('is imported with all others or not at all, each fault named by line and field', async () => {
    const { save, services } = await office();
    const faults = (text) =>
      save(text).catch(({ members }) => members.errors.map(({ line, field }) => `${line} ${field}`));
    expect(await faults('id;time zone;resends;price tolerance\nA;UTC;1;2,5\nB;BST;11;-1')).toEqual([
      '3 timeZone',
      '3 tolerances.price',
      '3 resends',
    ]);
    expect(await faults('- identifier: A\n- identifier: B\n  destinations: [as2]\n- identifier: A')).toEqual([
      '3 destinations.0',
      '4 identifier',
    ]);
    expect(await listPartners(services, ADMIN)).toEqual([]);
  });

  test('is not overwritten by someone who opened it before it changed', async () => {
    const { save, partner } = await office();
    await save({ identifier: 'ACME', version: 'new' });
    const { version } = await partner('ACME');
    const outcomes = await Promise.allSettled([1, 2].map((resends) => save({ identifier: 'ACME', version, resends })));
    expect(outcomes.flatMap(({ reason }) => reason?.status ?? [])).toEqual([409]);
    expect((await partner('ACME')).profile.resends).toBe(outcomes[0].reason ? 2 : 1);
  });

  test("shows a webhook's secret once, keeps it through edits, and leaves destinations to admins", async () => {
    const { save, services } = await office();
    const { partners } = await save({ identifier: 'ACME', destinations: ['https://a.example/in'] });
    const [{ secret }] = partners[0].secrets;
    await expect(save({ identifier: 'ACME', destinations: [] }, OPERATOR)).rejects.toMatchObject({ status: 403 });
    const later = [
      await save({ identifier: 'ACME', resends: 1 }, OPERATOR),
      await save({ identifier: 'ACME', destinations: ['https://a.example/inbox'] }),
      await listPartners(services, ADMIN),
      (await services.db.query('select * from audit')).rows,
    ];
    expect(JSON.stringify(later)).not.toContain('whsec_');
    expect((await profilesByIdentifier(services.db, ['ACME'])).get('ACME').destinations).toEqual([
      { webhook: 'https://a.example/inbox', secret },
    ]);
  });

  test('reads back from each export as it was', async () => {
    const { save, services } = await office();
    await save(
      'identifier: 00123\nname: "=Café; Fils"\naliases: [0456, B]\ncontacts: "Sales, North <a@b.example>, c@d.example"\nholidays: 2027-12-25\ndeadlines: {shipment: 3 business days}\ntolerances: {price: 2.50}',
    );
    const stored = await listPartners(services, ADMIN);
    expect(stored).toMatchObject([
      {
        identifier: '00123',
        aliases: ['0456', 'B'],
        profile: { contacts: [{ name: 'Sales, North' }, { email: 'c@d.example' }] },
      },
    ]);
    for (const format of ['yaml', 'json', 'csv']) {
      await save({
        identifier: '00123',
        name: 'Other',
        contacts: [],
        holidays: [],
        deadlines: { shipment: null, invoice: '9' },
        tolerances: null,
      });
      await save(writePartners(stored, format));
      expect((await listPartners(services, ADMIN))[0].profile).toEqual(stored[0].profile);
    }
  });

  test('takes the days and figures that a spreadsheet has rewritten, unless they are ambiguous', () => {
    const read = (rows) => readPartners(Buffer.from(`id,holidays,price tolerance\n${rows}`)).changes;
    expect(read('A,25/12/2027,2.5E+00')[0].change).toMatchObject({
      holidays: ['2027-12-25'],
      tolerances: { price: '2.5' },
    });
    expect(() => read('A,01/05/2027,1')).toThrow('can be read two ways');
    expect(() => read('A,,1\nTotal,,1')).toThrow('line 3: looks like a row of totals');
  });

  test('refuses a field given twice', () => {
    expect(() => readPartners(Buffer.from('identifier: A\nresends: 1\nresends: 2'))).toThrow(
      'line 3, resends: is given twice',
    );
  });
});

describe('an alias', () => {
  test('merges two parties, applies what was held, and can become the main identifier', async () => {
    const { send, save, partner, order: cycle, faults } = await office();
    await send(order('PO'), order('OTHER', { to: 'ACME2' }));
    expect((await send(response('PO', { from: 'ACME2' }))).status).toBe('held');
    await save({ identifier: 'ACME', aliases: ['ACME2'] });
    expect([(await cycle('PO')).state, await faults()]).toEqual(['CONFIRMED', []]);
    await save({ identifier: 'ACME2' });
    expect(await partner('ACME')).toMatchObject({ identifier: 'ACME2', aliases: ['ACME'] });
    expect((await send(response('OTHER'))).status).toBe('applied');
  });

  test('is refused where a merge would lose a profile or confuse cycles', async () => {
    const { send, save } = await office();
    await send(order('PO'), order('PO', { to: 'RIVAL' }));
    await save({ identifier: 'KNOWN' });
    const merge = (alias) => expect(save({ identifier: 'ACME', aliases: [alias] })).rejects;
    await merge('RIVAL').toThrow('each has its own purchase order PO');
    await merge('SHOP').toThrow('the buyer and the supplier of purchase order PO');
    await merge('KNOWN').toThrow('each has a profile');
  });
});

test('only an admin says who we are, and can take it back', async () => {
  const { send, save, services, partner } = await office();
  await send(order('PO'));
  await claimIdentifiers(services, ADMIN, { identifiers: ['ACME', 'SHOP'] });
  await expect(save({ identifier: 'NEW', aliases: ['SHOP'] }, OPERATOR)).rejects.toMatchObject({ status: 403 });
  await disclaimParty(services, ADMIN, { identifier: 'ACME' });
  expect([(await partner('ACME')).ours, (await partner('SHOP')).ours]).toEqual([false, true]);
});
