import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { counted, type Row } from '../figures';
import { Installation } from '../installation';
import { type Measure, millisecondsOf, probing, range } from '../measuring';
import { bySupplier, fileOf, orderOf, remittanceOf } from '../paperwork';
import { tidily } from '../programs';
import { uploading } from './documents';

/** Sets the scene for an input of a size, whose orders start at `first`, and gives the work to time. */
type Input = (installation: Installation, size: number, first: number) => Promise<() => Promise<void>>;

const ordersOf = (count: number, first: number, lines: number) =>
  range(count, first).map((index) => ({ ...orderOf(index, lines), supplier: 'S000' }));

const interchangeOf =
  (linesAnOrder: number): Input =>
  async (installation, bytes, first) => {
    const bytesEach = fileOf('X12', 'order', ordersOf(100, first, linesAnOrder)).length / 100;
    const count = Math.ceil(bytes / bytesEach);
    const file = fileOf('X12', 'order', ordersOf(count, first, linesAnOrder));
    return () => installation.upload(file, count);
  };

const longOrder: Input = async (installation, lines, first) => {
  const file = fileOf('X12', 'order', ordersOf(1, first, lines));
  return () => installation.upload(file, 1);
};

const remittance: Input = async (installation, count, first) => {
  const orders = ordersOf(count, first, 1);
  for (const kind of ['order', 'shipment', 'invoice'] as const)
    await uploading(installation, 'X12', kind, bySupplier(orders, 250))();
  const [file, closed] = [remittanceOf(orders), await installation.count('CLOSED')];
  return async () => {
    await installation.upload(file, 1);
    assert.equal(await installation.count('CLOSED'), closed + count, 'Not every order is paid.');
  };
};

/** The most that the process has ever had resident, as Linux records it. */
const peakMegabytes = (pid: number | undefined): number =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;

async function measure(name: string, input: Input, size: number): Promise<Row[]> {
  const installation = await new Installation().serve();
  const browse = () => installation.get('/cycles');
  await browse();
  async function timed(share: number, first: number) {
    const time = millisecondsOf(await input(installation, Math.ceil(size * share), first));
    const [pages = []] = await probing(time, [browse], 250);
    return { seconds: (await time) / 1000, slowestPage: Math.max(...pages) };
  }
  await timed(0.01, 0);
  const tenth = await timed(0.1, 1_000_000);
  const whole = await timed(1, 2_000_000);
  return [
    {
      work: `${name}: time`,
      unit: ' s',
      ours: whole.seconds,
      against: { name: 'a tenth of it', figure: tenth.seconds },
      atMost: 12,
    },
    {
      work: `${name}: the server's peak memory`,
      unit: ' MB',
      ours: peakMegabytes(installation.server?.child.pid),
      limit: 512,
    },
    { work: `${name}: the slowest page meanwhile`, unit: ' ms', ours: whole.slowestPage, limit: 1000 },
  ];
}

export const large: Measure = async function* ({ sized }) {
  const [megabytes, many] = [sized(100), sized(10_000)];
  yield* await tidily(() => measure(`A ${megabytes} MB interchange`, interchangeOf(100), megabytes * 1e6));
  // As many bytes of small orders would take several times as long as all the rest.
  const fewer = sized(20);
  yield* await tidily(() => measure(`A ${fewer} MB interchange of small orders`, interchangeOf(3), fewer * 1e6));
  yield* await tidily(() => measure(`An order of ${counted(many)} lines`, longOrder, many));
  yield* await tidily(() => measure(`A remittance for ${counted(many)} invoices`, remittance, many));
};
