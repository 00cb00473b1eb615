// Records what a receiver answered on the document concerned.
import { rejectionsAmong } from '../processes/routing';
import type { Transaction } from '../store/transaction';
import { updater } from '../store/writer';
import type { Finding } from './answered';
import { documentsById, nameOf, type StoredDocument } from './documents';
import { type Delivery, newsOf } from './errands';

const LONGEST_REASON = 1000;

const decisive = ({ answers }: StoredDocument) =>
  rejectionsAmong(answers)[0] ?? answers.findLast(({ verdict }) => !verdict.endsWith('rejected'));

const updateAnswers = updater<StoredDocument>('document', 'answers', {
  id: ['uuid', ({ id }) => id],
  answers: ['json', ({ answers }) => JSON.stringify(answers)],
  answer_id: ['uuid', (document) => decisive(document)?.document],
  answer_verdict: ['text', (document) => decisive(document)?.verdict],
  answer_reason: ['text', (document) => decisive(document)?.reason],
});

export interface Answered {
  deliveries: Delivery[];
  /** The documents that now stand rejected, in whole or in part, with the answer that says so. */
  refusals: { document: StoredDocument; finding: Finding }[];
  /** For each acknowledgment, whether it said anything new. */
  informative: Map<string, boolean>;
}

export async function recordAnswers(transaction: Transaction, findings: Finding[]): Promise<Answered> {
  // An answer to a resend is an answer to the document itself.
  const subjectId = ({ document }: Finding) => (document.status === 'duplicate' && document.originalId) || document.id;
  const originals = findings.map(subjectId).filter((id, index) => id !== findings[index]?.document.id);
  const known = [...findings.map(({ document }) => document), ...(await documentsById(transaction, originals))];
  const subjects = new Map(known.map((document) => [document.id, document]));

  const answered: Answered = { deliveries: [], refusals: [], informative: new Map() };
  const changed = new Set<StoredDocument>();
  // A CONTRL speaks of the interchange first and of its groups after, and the nearer verdict counts.
  const nearest = new Map(
    findings.map((finding, index) => [
      finding.inquiry.level === 'syntax' ? `${finding.inquiry.documentId} ${finding.document.id}` : index,
      finding,
    ]),
  );
  for (const finding of nearest.values()) {
    const { inquiry, verdict, reasons } = finding;
    const { level, ends: _, about: __, ...origin } = inquiry;
    const document = subjects.get(subjectId(finding)) ?? finding.document;
    const isNew = !document.answers.some((answer) => answer.level === level && answer.verdict === verdict);
    answered.informative.set(origin.documentId, isNew || (answered.informative.get(origin.documentId) ?? false));
    if (!isNew) continue;

    const answer = { level, verdict, reason: reasons.join('; ').slice(0, LONGEST_REASON) || undefined };
    const stored = { ...answer, document: origin.documentId };
    document.answers.push(stored);
    changed.add(document);
    if (rejectionsAmong(document.answers).includes(stored)) answered.refusals.push({ document, finding });
    if (document.status !== 'applied') continue;
    const news = { news: 'verdict' as const, ...answer, of: document.id, name: nameOf(document.model) };
    for (const delivery of newsOf(origin, document, news)) answered.deliveries.push(delivery);
  }
  updateAnswers(transaction, [...changed]);
  return answered;
}
