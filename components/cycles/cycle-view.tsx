'use client';

import type { ReactNode } from 'react';
import type { CycleDetail } from '@/server/queries/views';
import { DocumentTable } from '../documents/document-table';
import { formatMoney } from '../format';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { TestBadge } from '../ui/badge';
import { CopyButton } from '../ui/copy-button';
import { Facts, PageHeading, Section } from '../ui/layout';
import { Answer } from './answer';
import { Chasing } from './chasing';
import { CancelCycle } from './compensation/cancel';
import { EarlierCompensations, OpenCompensations } from './compensation/compensations';
import { OpenEscalations } from './escalations';
import { History } from './history';
import { Archiving, Hindrance, isHindered, WaysOut } from './invoice';
import { Ledger, Remarks } from './ledger';
import { Related } from './related';
import { StateStrip } from './state-strip';
import { CycleStatus, NextStep } from './status';
import { cycleName, isInvoice, kindOf } from './words';
import { Written } from './written';

function party(identifier: string | null, name: string | null) {
  return (
    identifier && (
      <>
        {name} <span className={`reference ${name ? 'text-muted' : ''}`}>{identifier}</span>
      </>
    )
  );
}

function factsOf(cycle: CycleDetail) {
  return {
    Kind: kindOf(cycle),
    Year: isInvoice(cycle) && cycle.qualifier?.split(' ')[0],
    [cycle.side === 'buyer' ? 'Buyer (us)' : 'Buyer']: party(cycle.buyer, cycle.buyerName),
    [cycle.side === 'supplier' ? 'Supplier (us)' : 'Supplier']: party(cycle.supplier, cycle.supplierName),
    Amount: cycle.amount && formatMoney(cycle.amount, cycle.currency),
    Progress: !isInvoice(cycle) && cycle.progress,
    Next: cycle.next && <NextStep cycle={cycle} />,
    'Assigned to': cycle.assignee,
  };
}

interface CycleViewProps {
  snapshot: Snapshot<CycleDetail>;
  /** The actor who is looking. */
  viewer: number;
  /** The users that it can be assigned to. */
  assignees: string[];
  /** Further sections, above the history. */
  children: ReactNode;
}

export function CycleView({ snapshot, viewer, assignees, children }: CycleViewProps) {
  const live = useLive(snapshot);
  const cycle = live.data;
  return (
    <>
      <Staleness of={[live]} />
      <PageHeading
        title={cycleName(cycle)}
        beside={
          <>
            <CopyButton text={cycle.key} label="Copy the reference" compact />
            <CycleStatus cycle={cycle} />
            <TestBadge test={cycle.test} />
          </>
        }
      >
        <CancelCycle cycle={cycle} />
        {!isHindered(cycle) && <WaysOut cycle={cycle} />}
      </PageHeading>
      <OpenEscalations cycle={cycle} />
      {isHindered(cycle) && <Hindrance cycle={cycle} />}
      <OpenCompensations cycle={cycle} viewer={viewer} />
      <div className="card divide-y">
        <Answer answers={cycle.answers} />
        <Facts facts={factsOf(cycle)} />
        <StateStrip cycle={cycle} />
        {!cycle.totals && <Remarks remarks={cycle.remarks ?? []} />}
        <Chasing cycle={cycle} assignees={assignees} />
      </div>
      {cycle.totals && <Ledger lines={cycle.lines ?? []} totals={cycle.totals} remarks={cycle.remarks ?? []} />}
      <Related cycle={cycle} />
      {cycle.documents.length > 0 && (
        <Section title="Documents">
          <DocumentTable documents={cycle.documents} />
        </Section>
      )}
      {cycle.unapplied.length > 0 && (
        <Section title="Documents that cite it but do not apply">
          <DocumentTable documents={cycle.unapplied} />
        </Section>
      )}
      <Written cycle={cycle} />
      {children}
      {isInvoice(cycle) && <Archiving cycle={cycle} />}
      <EarlierCompensations cycle={cycle} />
      <History cycle={cycle} />
    </>
  );
}
