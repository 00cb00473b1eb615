// Business done by documents, as the demo writes them.
import iconv from 'iconv-lite';
import { STORIES, tellEInvoice } from '../../../demo/e-invoices';
import { ALL_PARTNERS } from '../../../demo/partners';
import { type Plot, tell } from '../../../demo/plots';
import { cookieOf, type Plot as VisitPlot, visitFiles } from '../../../demo/punchout';
import { report, SITES, shelvesOf } from '../../../demo/stock';
import { type Expected, type Step, Story } from '../../../demo/story';
import { fileOf } from '../../../demo/writers';
import { CTC_INVOICE } from '../../../server/processes/ctc-invoice';
import { INBOUND_INVOICE } from '../../../server/processes/inbound-invoice';
import { PUNCHOUT } from '../../../server/processes/punchout';
import { PURCHASE_ORDER } from '../../../server/processes/purchase-order';
import { VMI } from '../../../server/processes/vmi';
import { DAY } from '../../../server/time';
import type { CycleName, Ending } from '../checker/diary';
import { type Act, type Author, pick } from './tale';

const AGREEING: Plot[] = ['plain', 'changed', 'split', 'resent', 'rounded', 'credited', 'discounted', 'short'];
// biome-ignore format: a list of words
const TROUBLED: Plot[] = [
  'refused', 'withdrawn', 'deducted', 'garbled', 'miscounted', 'overpriced', 'conflicting', 'mistyped', 'unknown-item',
  'erp-rejected', 'cancel-asked', 'cancel-approved',
];
/** Above the control numbers of the trades. */
const [STOCK_CONTROLS, REWRAPPED_CONTROLS] = [300_000_000, 500_000_000];

function actOf(step: Step): Act {
  if (step.act === 'send') {
    const { paper } = step;
    const rewrapped = () => fileOf({ ...paper, control: REWRAPPED_CONTROLS + paper.control }).bytes;
    // An acknowledgment in a new envelope may answer another document, and a refused document may be sent anew.
    const once = paper.kind !== 'receipt' && step.status === 'applied';
    return { kind: 'file', ...fileOf(paper), rewrapped: once ? rewrapped : undefined };
  }
  if (step.act !== 'report') return { kind: 'decision', step };
  const { key, event, reason } = step;
  return { kind: 'event', process: INBOUND_INVOICE, key, event, data: reason && { reason } };
}

function endingsOf(steps: Step[]): Ending[] {
  const meant = new Map<string, CycleName & Partial<Expected>>();
  for (const { changes, ...name } of steps.flatMap(({ expects }) => expects)) {
    meant.set(name.key, { ...meant.get(name.key), ...name, ...changes });
  }
  return [...meant.values()].map(({ process, key, state = '', shipped, invoiced, paid }) => ({
    process,
    key,
    // The archive is not part of the simulation.
    states: [state === 'Archived' ? 'Processed' : state],
    totals: process === PURCHASE_ORDER ? { shipped, invoiced, paid } : undefined,
  }));
}

export const trade: Author = (serial, start, dice) => {
  const partner = { ...pick(dice, ALL_PARTNERS), silentFor: undefined };
  const troubled = partner.role === 'supplier' && dice.chance(0.4);
  const fits = (plot: Plot) =>
    !(plot === 'rounded' && !partner.profile.tolerances) &&
    !(plot === 'garbled' && partner.xml) &&
    !(plot === 'miscounted' && partner.standard === 'x12') &&
    !(plot === 'mistyped' && partner.standard !== 'x12');
  const plot = partner.role === 'provider' ? 'plain' : pick(dice, (troubled ? TROUBLED : AGREEING).filter(fits));
  const story = new Story(serial, partner, dice, 0, (day) => Math.round(start + day * DAY));
  tell(story, plot, false);
  const acts = story.steps.map((step) => ({ ...actOf(step), at: step.at }));
  return { acts, endings: endingsOf(story.steps), anyOrder: !troubled };
};

const VISITS: [VisitPlot, string][] = [
  ['plain', 'CONVERTED'],
  ['edited', 'CONVERTED'],
  ['split', 'CONVERTED'],
  ['late', 'CONVERTED'],
  ['repriced', 'CONVERTED'],
  ['left', 'ABANDONED'],
  ['empty', 'ABANDONED'],
  ['refused', 'ABANDONED'],
  ['unordered', 'EXPIRED'],
];

export const visit: Author = (serial, start, dice) => {
  const [plot, state] = pick(dice, VISITS);
  return {
    acts: visitFiles(plot, serial, start, Number.POSITIVE_INFINITY).map((file) => ({ kind: 'file', ...file })),
    endings: [{ process: PUNCHOUT, key: cookieOf(serial), states: [state] }],
    anyOrder: true,
  };
};

export const eInvoice: Author = (serial, start, dice) => {
  const { files, writeOffs, expected } = tellEInvoice(pick(dice, STORIES), serial, start);
  return {
    acts: [
      ...files.map((file) => ({ kind: 'file' as const, ...file })),
      ...writeOffs.map((each) => ({ kind: 'event' as const, process: CTC_INVOICE, event: 'write off', ...each })),
    ],
    endings: Object.entries(expected).map(([key, state]) => ({ process: CTC_INVOICE, key, states: [state] })),
    anyOrder: true,
  };
};

/** A site reports its falling stock for some weeks, and then falls silent. */
export const stock: Author = (serial, start, dice) => {
  const site = { ...pick(dice, SITES), location: `SITE-${serial}` };
  const shelves = shelvesOf(site, dice).slice(0, 2);
  const acts = Array.from({ length: dice.whole(2, 7) }, (_, index) => {
    for (const shelf of shelves) {
      shelf.sold = Math.min(shelf.stock, shelf.demand * dice.whole(3, 9));
      shelf.stock += (dice.chance(0.2) ? shelf.maximum : 0) - shelf.sold;
    }
    const at = start + index * 5 * DAY;
    const { content, charset } = report(site, shelves, { now: at, control: STOCK_CONTROLS + serial * 10 + index });
    return {
      kind: 'file' as const,
      name: `stock-${serial}-${index}.edi`,
      bytes: Buffer.from(iconv.encode(content, charset)),
      at,
    };
  });
  const states = ['UNREPORTED', 'AWAITING_APPROVAL'];
  const endings = shelves.map(({ item }) => ({ process: VMI, key: `${site.location}/${item.code}`, states }));
  return { acts, endings, anyOrder: true };
};
