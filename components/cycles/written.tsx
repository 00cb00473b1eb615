import type { CycleDetail, WrittenView } from '@/server/queries/views';
import { STATUS_TONES, STATUS_WORDS } from '../deliveries/words';
import { sentenceCase } from '../format';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { Section } from '../ui/layout';
import { DocumentText } from './document-text';
import { isInvoice } from './words';

export function DeliveryStatus({ written: { deliveries, backfill }, test }: { written: WrittenView; test: boolean }) {
  if (deliveries.length === 0) {
    const cause = test ? 'Test traffic' : backfill ? 'It comes of a past file' : 'No destination has taken it';
    return (
      <span className="inline-flex flex-wrap gap-x-2 text-muted">
        <Badge tone="plain">Not delivered</Badge> {cause}
      </span>
    );
  }
  return deliveries.map(({ destination, status }) => (
    <span key={destination} className="inline-flex flex-wrap gap-x-2 text-muted">
      <Badge tone={STATUS_TONES[status]}>{STATUS_WORDS[status]}</Badge> {destination}
    </span>
  ));
}

export function Written({ cycle }: { cycle: CycleDetail }) {
  const { written, documents, test } = cycle;
  const acknowledgedElsewhere =
    isInvoice(cycle) &&
    documents.some(({ standard }) => standard === 'x12' || standard === 'edifact') &&
    !written.some(({ purpose }) => purpose === 'acknowledgment');
  if (written.length === 0 && !acknowledgedElsewhere) return null;
  return (
    <Section title="Written for the partner">
      <ul className="divide-y text-[0.8125rem] leading-5 wrap-anywhere">
        {written.map((each) => (
          <li key={each.event} className="grid gap-1 px-4 py-2">
            <div className="flex flex-wrap gap-x-4 gap-y-1">
              <span className="sm:w-56">
                <span className="font-medium">{sentenceCase(each.purpose)}</span>{' '}
                <span className="reference">{each.type}</span>
              </span>
              <span className="ml-auto text-muted sm:order-last">
                <Timestamp at={each.at} />
              </span>
              <DeliveryStatus written={each} test={test} />
            </div>
            {each.content && <DocumentText content={each.content}>Show its text</DocumentText>}
          </li>
        ))}
        {acknowledgedElsewhere && (
          <li className="px-4 py-2 text-muted">
            It has no acknowledgment of its own. One that covers several invoices is kept with the first of them.
          </li>
        )}
      </ul>
    </Section>
  );
}
