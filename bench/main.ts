import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type EventFigures, measureEvents } from './events';
import { withInstallation } from './installation';
import { measureRestate, type PeerFigures } from './peers';

const { values } = parseArgs({
  options: {
    orders: { type: 'string', default: '20000' },
    rounds: { type: 'string', default: '3' },
    peers: { type: 'string', default: join(process.env.EDICYCLE_SAMPLES ?? '../shared', 'peers') },
  },
});
const withPeers = existsSync(join(values.peers, 'run.sh'));
if (!withPeers) console.error(`There is no peers' harness in ${values.peers} (--peers): measuring edicycle alone.`);

// Rounds alternate, so that a change in the machine's load falls on both sides.
const ours: EventFigures[] = [];
const theirs: PeerFigures[] = [];
for (let round = 1; round <= Number(values.rounds); round++) {
  console.error(`Round ${round} of ${values.rounds}`);
  ours.push(await withInstallation((installation) => measureEvents(installation, Number(values.orders))));
  if (withPeers) theirs.push(await measureRestate(values.peers));
}

const median = (figures: number[]): number | undefined => figures.toSorted((a, b) => a - b)[figures.length >> 1];
const rounded = (figure: number): number => Number(figure.toFixed(figure < 100 ? 1 : 0));

function row(own: keyof EventFigures, peer: keyof PeerFigures) {
  const edicycle = median(ours.map((figures) => figures[own])) ?? Number.NaN;
  const restate = median(theirs.map((figures) => figures[peer]));
  if (restate === undefined) return { edicycle: rounded(edicycle) };
  const times = peer === 'eventsPerSecond' ? edicycle / restate : restate / edicycle;
  return { edicycle: rounded(edicycle), Restate: rounded(restate), 'times as fast': rounded(times) };
}

console.log(
  `Medians of ${values.rounds} rounds on ${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`,
);
console.table({
  'Events a second, 500 a request': row('batched', 'eventsPerSecond'),
  'Events a second, one a request, 64 clients': row('single', 'eventsPerSecond'),
  'One event at low load, p50 ms': row('p50Ms', 'p50Ms'),
  'One event at low load, p99 ms': row('p99Ms', 'p99Ms'),
});
