import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import pMap from 'p-map';
import { PEERS } from '../engines';
import { Installation } from '../installation';
import { type Measure, type Run, range, rateOf } from '../measuring';
import { bySupplier, fileOf, folderOf, KINDS, type Kind, type Order, orderOf, type Standard } from '../paperwork';
import { Program, scratchFolder, tidily } from '../programs';

const STANDARDS = [
  { standard: 'X12', peer: 'x12-parser' },
  { standard: 'EDIFACT', peer: 'edifact' },
] as const;
/** Responses, shipment notices and invoices. */
const KINDS_RECEIVED = 3;

const restateRate = async ({ restate }: Run) => ({
  name: 'Restate',
  figure: (await restate.medians())?.eventsPerSecond,
});

async function countInFeed(installation: Installation, type: string): Promise<number> {
  let count = 0;
  for (let after: string | null = ''; after !== null; ) {
    const page: { items: unknown[]; next: string | null } = await installation.call(
      `/feed?type=${type}&limit=1000&after=${after}`,
    );
    count += page.items.length;
    after = page.next;
  }
  return count;
}

export const ingest: Measure = async function* (run) {
  for (const { standard } of STANDARDS) {
    for (const [perFile, count] of [
      [10, run.sized(2000)],
      [1, run.sized(2000)],
    ] as const) {
      const ours = await tidily(async () => {
        const groups = bySupplier(
          range(count).map((index) => orderOf(index)),
          perFile,
        );
        const folder = folderOf(KINDS.flatMap((kind) => groups.map((orders) => fileOf(standard, kind, orders))));
        const installation = await new Installation().serve();
        const rate = await rateOf(count * KINDS.length, () => installation.run('ingest', folder));
        assert.equal(await installation.count('CLOSED'), count, 'Not every order is closed.');
        assert.equal(await countInFeed(installation, 'edi.outgoing.acknowledgment'), groups.length * KINDS_RECEIVED);
        return rate;
      });
      const work = `${standard} documents through \`ingest\`, ${perFile} a file`;
      yield { work, unit: '/s', ours, against: await restateRate(run), atLeast: 3 };
    }
  }
};

export const reading: Measure = async function* ({ sized, peers }) {
  const folder = scratchFolder();
  const [program, file] = [join(folder, 'reader.mjs'), join(folder, 'documents.edi')];
  // Bundled as the product is, since tsx slows every closure down.
  await build({
    entryPoints: [join(import.meta.dirname, '../reader.ts')],
    outfile: program,
    bundle: true,
    format: 'esm',
    platform: 'node',
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });
  const orders = range(sized(3000)).map((index) => ({ ...orderOf(index, 1 + (index % 19)), supplier: 'S000' }));
  const kinds = ['order', 'shipment', 'invoice'] as const;
  const measure = async (reader: string, documents: number) =>
    Number(await new Program([process.execPath, program, reader, file, String(documents), PEERS]).output());
  for (const { standard, peer } of STANDARDS) {
    writeFileSync(file, Buffer.concat(kinds.map((kind) => fileOf(standard, kind, orders))));
    const ours = await measure('edicycle', orders.length * kinds.length);
    const figure = peers ? await measure(peer, orders.length * kinds.length) : undefined;
    yield { work: `Reading ${standard}`, unit: ' MB/s', ours, against: { name: peer, figure }, atLeast: 4 };
  }
};

/** Writes the files, and gives the work of sending them from four clients. */
export function uploading(installation: Installation, standard: Standard, kind: Kind, groups: Order[][]) {
  const files = groups.map((orders) => ({ bytes: fileOf(standard, kind, orders), count: orders.length }));
  return () => pMap(files, ({ bytes, count }) => installation.upload(bytes, count), { concurrency: 4 });
}

export const invoices: Measure = async function* (run) {
  const count = run.sized(5000);
  const ours = await tidily(async () => {
    const installation = await new Installation().serve();
    const groups = bySupplier(
      range(count).map((index) => orderOf(index)),
      25,
    );
    for (const kind of ['order', 'shipment'] as const) await uploading(installation, 'X12', kind, groups)();
    await installation.settle();
    const rate = await rateOf(count, uploading(installation, 'X12', 'invoice', groups));
    assert.equal(await installation.count('Routed'), count, 'Not every invoice is routed.');
    assert.equal(await installation.count('INVOICED'), count, 'Not every invoice has matched its order.');
    return rate;
  });
  yield { work: 'Invoices from Received to Routed', unit: '/s', ours, against: await restateRate(run), atLeast: 1 };
};
