import { expect, test } from 'vitest';
import { PIECE_BYTES } from '../intake/content';
import { desk, OPERATOR } from '../intake/testing/desk';
import { invoice, order, remittance, shipment } from '../intake/testing/x12';
import { addNote } from '../operations';
import { hook, office } from '../outbox/testing/office';
import { startReceiver } from '../outbox/testing/receivers';
import { getCyclePage } from './cycle-page';
import { getDocumentPage } from './document-page';
import { allPages, play } from './testing/traffic';

const BOLTS = [10, 'BOLT', 'EA', '5.00'];
const NUTS = [20, 'NUT', 'EA', '1.00'];

test('a line is paid only once its whole invoice is, and its page marks what differs', async () => {
  const { services, send } = await desk();
  const { cycles } = await send(order('PO', { lines: [BOLTS, NUTS] }));
  const page = (filter?) => getCyclePage(services, cycles[0], filter);
  const paid = async () => (await page()).lines.items.map((line) => line.paid);
  await send(
    shipment('S', { PO: [BOLTS, NUTS] }),
    invoice('I-1', 'PO', 5000, { lines: [BOLTS] }),
    invoice('I-2', 'PO', 2000, { lines: [NUTS] }),
    remittance('R-1', '30.00', ['RMR*IV*I-1**30.00']),
  );
  expect(await paid()).toEqual(['0', '0']);
  await send(remittance('R-2', '20.00', ['RMR*IV*I-2**20.00']));
  expect(await paid()).toEqual(['0', '20']);
  const { lines, related } = await page({ differing: true });
  expect(lines.items).toMatchObject([{ item: 'BOLT', differences: { paid: { by: '-10', from: 'invoiced' } } }]);
  expect(related.map(({ key }) => key)).toEqual(['I-1', 'I-2']);
  await send(remittance('R-3', '20.00', ['RMR*IV*I-1**20.00']));
  expect(await paid()).toEqual(['10', '20']);
});

test('the page of a large order holds one page of its lines, and shows each new event at once', async () => {
  const { services, send } = await desk();
  const lines = Array.from({ length: 510 }, (_, index) => [10, `ITEM${index}`, 'EA', '5.00']);
  const { cycles } = await send(order('PO', { lines }));
  const page = (filter?) => getCyclePage(services, cycles[0], filter);
  expect((await page({ linePage: 21 })).lines).toMatchObject({ total: 510, pages: 21, items: { length: 10 } });
  await send(shipment('S', { PO: lines.slice(1) }));
  expect((await page({ differing: true })).lines.items.map(({ item }) => item)).toEqual(['ITEM0']);
});

test('a timeline tells met deadlines from missed ones, narrows to a state, and is paged without a gap', async () => {
  const { services } = await desk();
  const DAY = 86_400_000;
  const sent = Date.now() - 40 * DAY;
  await play(services, 'PO', ['send 850'], { at: sent });
  await play(services, 'PO', ['receive 855'], { at: sent + DAY });
  const { cycle } = await play(services, 'PO', ['receive 856'], { at: sent + 39 * DAY });
  await Promise.all(Array.from({ length: 60 }, (_, index) => addNote(services, OPERATOR, { cycle, note: `${index}` })));
  const timeline = async (filter) => (await getCyclePage(services, cycle, filter)).timeline;

  const { items, upcoming } = await timeline({ show: 'deadlines' });
  expect(items.flatMap(({ deadlines }) => deadlines).slice(0, 2)).toEqual([
    { step: 'receive 856', deadline: new Date(sent + 31 * DAY).toISOString(), late: true },
    { step: 'receive 855', deadline: new Date(sent + 7 * DAY).toISOString(), late: false },
  ]);
  expect(upcoming.map(({ action }) => action)).toEqual(['remind', 'escalate', 'ticket']);
  const confirmed = await timeline({ state: 'CONFIRMED' });
  expect([confirmed.items.map(({ event }) => event), confirmed.upcoming]).toEqual([['receive 856', 'receive 855'], []]);

  const { version, notes, timeline: first } = await getCyclePage(services, cycle);
  expect([notes.total, first.items.length]).toEqual([60, 50]);
  const all = await allPages((after) => timeline({ after }));
  expect(all.map(({ seq }) => seq)).toEqual(Array.from({ length: version }, (_, index) => version - index));
});

test('a delivery is told with the event that emitted it', async () => {
  await startReceiver();
  const { services, dispatch, quiet } = await office({ destinations: { erp: hook(['edi.po.confirmed']) } });
  dispatch();
  await quiet();
  const { cycle } = await play(services, 'PO', ['send 850', 'receive 855', 'receive 856']);
  await quiet();
  const { timeline } = await getCyclePage(services, cycle, { show: 'deliveries' });
  expect(timeline.items).toMatchObject([
    { event: 'receive 855', deliveries: [{ destination: 'erp', type: 'edi.po.confirmed', status: 'delivered' }] },
  ]);
});

test('a document far into a large file is shown alone, with its fault and the acknowledgment of its interchange', async () => {
  const { services, receive } = await desk();
  const broken = String(shipment('S-2', { PO: [BOLTS] })).replace(/SE\*\d+/, 'SE*99');
  const first = String(shipment('S-1', { PO: [BOLTS] }));
  // The second interchange lies across two of the pieces in which the file is stored.
  const { documents } = await receive(Buffer.from(first.padEnd(PIECE_BYTES - 200, '\n') + broken));
  const [sound, faulty] = await Promise.all(documents.map(({ id }) => getDocumentPage(services, id)));
  const textOf = ({ rows }) => rows.map(({ text }) => text).join('');

  expect(textOf(faulty.source)).toBe(broken.replaceAll('\n', ''));
  const [{ row, from, to }] = faulty.source.faults;
  expect(faulty.source.rows[row].text.slice(from, to)).toBe('99');
  expect(textOf(faulty.acknowledgment.source)).toContain('AK5*R');
  expect(textOf(sound.acknowledgment.source)).toContain('AK9*A');
});
