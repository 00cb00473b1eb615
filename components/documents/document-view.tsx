'use client';

import type { DocumentDetail } from '@/server/queries/views';
import { Candidates, CycleLinks } from '../cycles/cycle-links';
import { formatDay, formatMoney, sentenceCase } from '../format';
import { Reasons } from '../inbox/reasons';
import { WaitingParts } from '../inbox/waiting-parts';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { TestBadge } from '../ui/badge';
import { Facts, PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { Callout } from '../ui/notice';
import { href } from '../url';
import { DocumentContents } from './contents';
import { Decisions } from './decisions';
import { ProblemSection } from './problems';
import { Acknowledgment, DocumentStatus } from './status';
import { documentName, kindWords, STATUS_TONES, VERDICT_TONES } from './words';

function factsOf(document: DocumentDetail) {
  const { model, orderNumbers, cycles } = document;
  return {
    From: document.sender && <span className="reference">{document.sender}</span>,
    To: document.receiver && <span className="reference">{document.receiver}</span>,
    Buyer: model.buyer?.name ?? model.buyer?.identifiers[0],
    Supplier: model.supplier?.name ?? model.supplier?.identifiers[0],
    Dated: document.date && formatDay(document.date),
    Received: <Timestamp at={document.receivedAt} />,
    Purpose: model.purpose !== 'original' && sentenceCase(model.purpose),
    Response: model.kind === 'order-response' && sentenceCase(model.answer),
    Nature: model.kind === 'invoice' && model.nature !== 'invoice' && sentenceCase(model.nature),
    Total: document.total && formatMoney(document.total, document.currency),
    Due: model.kind === 'invoice' && model.dueDate && formatDay(model.dueDate),
    Cites: orderNumbers.length > 0 && (
      <span className="reference flex flex-wrap gap-x-3">
        {orderNumbers.map((q) => (
          <Link key={q} href={href('/search', { q })}>
            {q}
          </Link>
        ))}
      </span>
    ),
    Cycle: cycles.length > 0 && <CycleLinks ids={cycles} />,
    'Receiver’s answer': document.answer && <Acknowledgment answer={document.answer} />,
    'Control numbers': [model.interchange?.control, model.group?.control, model.control].filter(Boolean).join(' / '),
    File: <Link href={`/files/${document.interchange}`}>{document.fileName ?? 'Unnamed file'}</Link>,
  };
}

export function DocumentView({ snapshot }: { snapshot: Snapshot<DocumentDetail> }) {
  const live = useLive(snapshot);
  const mayResolve = useMay('resolve');
  const document = live.data;
  const name = documentName(document);
  const { reason, original, answer, problems, model } = document;
  return (
    <>
      <Staleness of={[live]} />
      <PageHeading
        title={name}
        subtitle={[kindWords(document), document.standard.toUpperCase(), model.version].filter(Boolean).join(' · ')}
        beside={
          <>
            <DocumentStatus status={document.status} />
            <TestBadge test={document.test} />
          </>
        }
      >
        {mayResolve && <Decisions {...document} name={name} />}
      </PageHeading>
      {reason && (
        <Callout tone={STATUS_TONES[document.status]}>
          <Reasons reasons={document.reasons} />
          <p>
            {original && <Link href={`/documents/${original}`}>Open the earlier document</Link>}
            {document.waitingCount === 0 && <Candidates ids={document.candidates} />}
          </p>
        </Callout>
      )}
      <WaitingParts owner={{ ...document, kind: 'document', name }} />
      {answer?.reason && <Callout tone={VERDICT_TONES[answer.verdict]}>Its receiver says: {answer.reason}</Callout>}
      <div className="card">
        <Facts facts={factsOf(document)} />
      </div>
      <ProblemSection problems={problems} />
      <DocumentContents model={model} />
    </>
  );
}
