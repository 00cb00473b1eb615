'use client';

import type { ReactNode } from 'react';
import { cancelCycleAction } from '@/app/actions';
import type { CycleDetail } from '@/server/queries/views';
import { DocumentTable } from '../documents/document-table';
import { formatMoney, sentenceCase } from '../format';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { TestBadge } from '../ui/badge';
import { CopyButton } from '../ui/copy-button';
import { Facts, PageHeading, Section } from '../ui/layout';
import { Answer } from './answer';
import { OpenEscalations } from './escalations';
import { History } from './history';
import { Ledger } from './ledger';
import { StateStrip } from './state-strip';
import { CycleStatus, NextStep } from './status';
import { cycleName } from './words';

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
    Process: sentenceCase(cycle.process),
    [cycle.side === 'buyer' ? 'Buyer (us)' : 'Buyer']: party(cycle.buyer, cycle.buyerName),
    [cycle.side === 'supplier' ? 'Supplier (us)' : 'Supplier']: party(cycle.supplier, cycle.supplierName),
    Amount: cycle.amount && formatMoney(cycle.amount, cycle.currency),
    Progress: cycle.progress,
    Next: cycle.next && <NextStep cycle={cycle} />,
  };
}

function CancelCycle({ cycle }: { cycle: CycleDetail }) {
  return (
    <ActionDialog
      label="Cancel the cycle"
      title={`Cancel ${cycleName(cycle)}`}
      asks="Reason"
      action={(reason) => cancelCycleAction({ cycle: cycle.id, reason })}
    >
      Its deadline stops, and its documents and history are kept. This cannot be undone. An order that has a shipment,
      an invoice or a payment is escalated instead, so that those are undone first.
    </ActionDialog>
  );
}

interface CycleViewProps {
  snapshot: Snapshot<CycleDetail>;
  takesCancel: boolean;
  /** Further sections, above the history. */
  children: ReactNode;
}

export function CycleView({ snapshot, takesCancel, children }: CycleViewProps) {
  const live = useLive(snapshot);
  const cycle = live.data;
  const mayCancel = useMay('request') && takesCancel && (cycle.phase === 'running' || cycle.phase === 'error');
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
        {mayCancel && <CancelCycle cycle={cycle} />}
      </PageHeading>
      <OpenEscalations cycle={cycle.id} escalations={cycle.escalations} />
      <div className="card divide-y">
        <Answer text={cycle.answer} />
        <Facts facts={factsOf(cycle)} />
        <StateStrip cycle={cycle} />
      </div>
      {cycle.totals && <Ledger lines={cycle.lines ?? []} totals={cycle.totals} remarks={cycle.remarks ?? []} />}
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
      {children}
      <History cycle={cycle} />
    </>
  );
}
