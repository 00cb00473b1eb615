import Big from 'big.js';
import type { CycleEvent, Recorded, State } from '../../engine/types';
import { type DocumentNews, isAmbiguousCredit } from '../routing';
import { recordInstruction } from './instructions';
import { type Entry, type Fact, type FactKind, type Ledger, nameOf } from './ledger';
import { reportedEntry } from './reported';
import { isCumulative, rank, rejectedDocuments, versionKey } from './standing';

const KINDS: Record<string, FactKind> = {
  create: 'draft',
  'send 850': 'order',
  'send 860': 'change',
  'receive 997': 'acknowledgment',
  'receive 824': 'acknowledgment',
  'receive 855': 'response',
  'receive 865': 'change-response',
  'receive 856': 'shipment',
  'send 861': 'goods-receipt',
  'send 180': 'return',
  'receive 810': 'invoice',
  'receive 812': 'adjustment',
  'send 820': 'payment',
};

type Doubt = NonNullable<Ledger['doubts']>[number];

const applied = (data: Ledger): Recorded<Ledger> => ({ status: 'applied', data });

const withoutDoubt = (ledger: Ledger, document: string): Ledger => ({
  ...ledger,
  doubts: ledger.doubts?.filter((doubt) => doubt.document !== document),
});

function doubted(ledger: Ledger, doubt: Doubt): Ledger {
  return { ...ledger, doubts: [...(withoutDoubt(ledger, doubt.document).doubts ?? []), doubt] };
}

function recordNews(ledger: Ledger, document: string, news: DocumentNews): Recorded<Ledger> {
  if (news.news === 'dismissed') return applied(withoutDoubt(ledger, document));
  if (news.news === 'conflict') return applied(doubted(ledger, { document, reason: 'conflict', detail: news.reason }));
  const { news: _, ...entry } = news;
  const { verdicts = [] } = ledger;
  if (
    verdicts.some(({ of, level, verdict }) => of === entry.of && level === entry.level && verdict === entry.verdict)
  ) {
    return { status: 'duplicate', reason: `${entry.name} was already answered so` };
  }
  return applied({ ...ledger, verdicts: [...verdicts, entry] });
}

/** Responses and changes of one date can both stand when they speak of different lines. */
function speakOfTheSame(a: Entry, b: Entry): boolean {
  if (!isCumulative(a)) return versionKey(a) !== undefined && versionKey(a) === versionKey(b);
  if (!a.lines || !b.lines) return true;
  const names = (entry: Entry) => entry.lines?.flatMap(({ orderLine, items }) => orderLine ?? items) ?? [];
  const spoken = new Set(names(a));
  return spoken.size === 0 || names(b).some((name) => spoken.has(name));
}

function doubtAbout(entry: Entry, peers: Entry[]): Omit<Doubt, 'document'> | undefined {
  const rival = peers.find(
    (peer) => peer.document !== entry.document && rank(peer, entry) === 0 && speakOfTheSame(peer, entry),
  );
  if (rival) {
    const why = entry.purpose || isCumulative(entry) ? 'the same sequence and date' : 'the same number';
    return { reason: 'conflict', detail: `${nameOf(entry)} has ${why} as an earlier one, and other content` };
  }
  if (isAmbiguousCredit(entry.nature, entry.amount)) {
    return {
      reason: 'ambiguous-credit',
      detail: `${nameOf(entry)} is a credit note for ${entry.amount}: as written it adds to the debt, but its sender may have given the sign twice`,
    };
  }
}

function recordDocument(ledger: Ledger, entry: Entry, document: string): Recorded<Ledger> {
  const rejected = rejectedDocuments(ledger);
  const peers = ledger.entries.filter(
    (peer) => peer.kind === entry.kind && peer.document && !rejected.has(peer.document),
  );
  if (peers.some(({ digest, part }) => digest === entry.digest && part === entry.part)) {
    return { status: 'duplicate', reason: `The order already has ${nameOf(entry)}` };
  }
  const doubt = entry.accepted ? undefined : doubtAbout(entry, peers);
  if (doubt) return { status: 'held', reason: doubt.detail, data: doubted(ledger, { ...doubt, document }) };
  const cancels =
    entry.kind === 'change' && entry.purpose === 'cancel' ? `The buyer cancelled it in ${nameOf(entry)}` : undefined;
  return {
    status: 'applied',
    cancels,
    data: { ...withoutDoubt(ledger, document), entries: [...ledger.entries, entry] },
  };
}

/** Money from the supplier can only be a refund, whichever sign it is given. */
const refundOf = ({ paid }: Fact): Partial<Entry> => ({
  from: 'supplier',
  paid: paid && new Big(paid).abs().neg().toFixed(),
  discount: undefined,
  deductions: undefined,
});

export function record(ledger: Ledger, event: CycleEvent, state: State): Recorded<Ledger> {
  const instructed = recordInstruction(ledger, event, state);
  if (instructed) return instructed;
  const { name, at, data, documentId, from, backfill } = event;
  // Only intake can name a document, so its data needs no checking.
  const fromDocument = documentId === undefined ? undefined : (data as Fact | DocumentNews);
  if (documentId && fromDocument && 'news' in fromDocument) return recordNews(ledger, documentId, fromDocument);

  const kind = KINDS[name];
  if (!kind) return applied(ledger);
  if (documentId) {
    const entry = {
      kind,
      at,
      document: documentId,
      past: kind === 'invoice' ? backfill : undefined,
      from: kind === 'adjustment' || kind === 'return' ? from : undefined,
      ...(data as Fact),
      ...(kind === 'payment' && from === 'supplier' && refundOf(data as Fact)),
    };
    return recordDocument(ledger, entry, documentId);
  }
  const report = reportedEntry(kind, at, data);
  if ('fault' in report) return { status: 'rejected', reason: report.fault };
  return applied({ ...ledger, entries: [...ledger.entries, report] });
}
