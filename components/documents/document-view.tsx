'use client';

import type { DocumentPage } from '@/server/queries/document-page';
import { defineWords } from '@/server/words';
import { Candidates } from '../cycles/cycle-links';
import { DeliveryStatus } from '../cycles/written';
import { Reasons } from '../inbox/reasons';
import { WaitingParts } from '../inbox/waiting-parts';
import { useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { TestBadge } from '../ui/badge';
import { PageHeading, Section } from '../ui/layout';
import { Link } from '../ui/link';
import { Callout } from '../ui/notice';
import { PageSteps } from '../ui/page-steps';
import { type Filters, href } from '../url';
import { DocumentContents } from './contents';
import { Decisions } from './decisions';
import { DocumentFacts } from './document-facts';
import { ProblemSection } from './problems';
import { Download, RawText } from './raw-text';
import { SourceRows } from './source-rows';
import { DocumentStatus } from './status';
import { documentName, documentWords, kindWords, STATUS_TONES, standardName, VERDICT_TONES } from './words';

const words = defineWords({
  earlier: ['Open the earlier document', 'Ouvrir le document précédent'],
  read: ['As it was read', 'Tel qu’il a été lu'],
  linePages: ['Pages of lines', 'Pages de lignes'],
  part: [
    'Document {rank, number} of {count, number} in its file, within its envelope.',
    'Document {rank, number} sur {count, number} dans son fichier, avec son enveloppe.',
  ],
  acknowledgment: ['Our acknowledgment ({type})', 'Notre accusé de réception ({type})'],
  past: [
    'It came in a past file, so we wrote no acknowledgment.',
    'Il vient d’un fichier ancien : nous n’avons rédigé aucun accusé de réception.',
  ],
  start: ['Only its start is shown.', 'Seul son début est affiché.'],
});

function OurAcknowledgment({ document: { acknowledgment, test, backfill, direction } }: { document: DocumentPage }) {
  const t = useWords(words);
  if (!acknowledgment) return backfill && direction === 'inbound' && <p className="text-xs text-muted">{t('past')}</p>;
  const { type, at, source } = acknowledgment;
  return (
    <Section title={t('acknowledgment', { type })} aside={<Timestamp at={at} />}>
      <p className="flex flex-wrap gap-x-4 gap-y-1 border-b px-4 py-2 text-[0.8125rem] leading-5">
        <DeliveryStatus written={acknowledgment} test={test} />
        {source.pages > 1 && <span className="ml-auto text-muted">{t('start')}</span>}
      </p>
      <SourceRows source={source} label={t('acknowledgment', { type })} />
    </Section>
  );
}

interface DocumentViewProps {
  snapshot: Snapshot<DocumentPage>;
  filters: Filters & { problem?: number };
}

export function DocumentView({ snapshot, filters }: DocumentViewProps) {
  const [t, shared, language] = [useWords(words), useWords(documentWords), useLanguage()];
  const live = useLive(snapshot);
  const mayResolve = useMay('resolve');
  const document = live.data;
  const name = documentName(document);
  const { reason, original, answer, problems, model, source, rank, among } = document;
  const path = `/documents/${document.id}`;
  // A rejection's reason is its first problem, which the page gives with its place.
  const toldAsProblem = document.status === 'rejected' && problems.some(({ message }) => reason?.includes(message));
  return (
    <>
      <Staleness of={[live]} />
      <PageHeading
        title={name}
        subtitle={[kindWords(document, language), standardName(document.standard), model.version]
          .filter(Boolean)
          .join(' · ')}
        beside={
          <>
            <DocumentStatus status={document.status} />
            <TestBadge test={document.test} />
          </>
        }
      >
        {mayResolve && <Decisions {...document} name={name} />}
        <Download file={document.interchange} />
      </PageHeading>
      {reason && !toldAsProblem && (
        <Callout tone={STATUS_TONES[document.status]}>
          <Reasons reasons={document.reasons} />
          <p>
            {original && <Link href={`/documents/${original}`}>{t('earlier')}</Link>}
            {document.waitingCount === 0 && <Candidates ids={document.candidates} />}
          </p>
        </Callout>
      )}
      <WaitingParts owner={{ ...document, kind: 'document', name }} />
      {answer?.reason && (
        <Callout tone={VERDICT_TONES[answer.verdict]}>{shared('says', { reason: answer.reason })}</Callout>
      )}
      <ProblemSection problems={problems} count={document.problemCount} source={source} path={path} />
      <div className="grid items-start gap-5 xl:grid-cols-2">
        <div className="grid min-w-0 gap-5">
          <Section title={t('read')}>
            <DocumentFacts document={document} />
          </Section>
          <DocumentContents model={model}>
            <PageSteps
              label={t('linePages')}
              page={document.linePage}
              pages={document.linePages}
              hrefOf={(linePage) => href(path, { ...filters, linePage })}
            />
          </DocumentContents>
        </div>
        <div className="grid min-w-0 gap-5">
          <RawText source={source} path={path} filters={filters}>
            {among !== null && among > 1 && t('part', { rank, count: among })}
          </RawText>
          <OurAcknowledgment document={document} />
        </div>
      </div>
    </>
  );
}
