'use client';

import { vocabularyOf } from '@/server/processes/vocabularies';
import type { CyclePage } from '@/server/queries/cycle-page';
import { defineWords } from '@/server/words';
import { DeliveryTable } from '../deliveries/delivery-table';
import { DocumentTable } from '../documents/document-table';
import { NamedParty } from '../documents/named-party';
import { useFormat, useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { ShareLinks } from '../share/share-links';
import { TestBadge } from '../ui/badge';
import { CopyButton } from '../ui/copy-button';
import { Facts, PageHeading, Section } from '../ui/layout';
import type { Filters } from '../url';
import { Answer } from './answer';
import { Chasing } from './chasing';
import { CancelCycle } from './compensation/cancel';
import { EarlierCompensations, OpenCompensations } from './compensation/compensations';
import { CycleDiagram } from './cycle-diagram';
import { OpenEscalations } from './escalations';
import { Ledger, Remarks } from './ledger';
import { AddNote, Notes } from './notes';
import { type PanelProps, panelOf } from './panels';
import { Related } from './related';
import { CycleStatus, NextStep } from './status';
import { Timeline } from './timeline/timeline';
import { cycleName, cycleProgress, kindOf } from './words';

const words = defineWords({
  copy: ['Copy the reference', 'Copier la référence'],
  next: ['Next', 'Prochaine étape'],
  buyer: ['{us, select, true {Buyer (us)} other {Buyer}}', '{us, select, true {Acheteur (nous)} other {Acheteur}}'],
  supplier: [
    '{us, select, true {Supplier (us)} other {Supplier}}',
    '{us, select, true {Fournisseur (nous)} other {Fournisseur}}',
  ],
  amount: ['Amount', 'Montant'],
  progress: ['Progress', 'Avancement'],
  assignee: ['Assigned to', 'Attribué à'],
  undelivered: ['Deliveries that need a person', 'Envois qui demandent une intervention'],
  unapplied: ['Documents that cite it but do not apply', 'Documents qui le citent sans s’appliquer'],
});

function CycleFacts({ cycle }: PanelProps) {
  const [t, format, language] = [useWords(words), useFormat(), useLanguage()];
  const party = (side: 'buyer' | 'supplier') => ({
    [t(side, { us: String(cycle.side === side) })]: cycle[side] && (
      <NamedParty identifier={cycle[side]} name={cycle[`${side}Name`]} />
    ),
  });
  const facts = {
    [t('next')]: cycle.next && <NextStep cycle={cycle} />,
    [t('progress')]: cycleProgress(cycle, language),
    [t('amount')]: cycle.amount && format.money(cycle.amount, cycle.currency),
    ...party('supplier'),
    ...party('buyer'),
    [t('assignee')]: cycle.assignee,
  };
  return Object.values(facts).some(Boolean) && <Facts facts={facts} />;
}

interface CycleViewProps {
  snapshot: Snapshot<CyclePage>;
  filters: Filters;
  /** The actor who is looking. */
  viewer: number;
  /** The users that it can be assigned to. */
  assignees: string[];
}

export function CycleView({ snapshot, filters, viewer, assignees }: CycleViewProps) {
  const [t, language] = [useWords(words), useLanguage()];
  const live = useLive(snapshot);
  const cycle = live.data;
  const { Actions, Alert, Body, Aside } = panelOf(cycle);
  const unnamed = vocabularyOf(cycle.process).qualifier === 'hidden' && cycle.qualifier?.split(' ')[0];
  return (
    <>
      <Staleness of={[live]} />
      <PageHeading
        title={cycleName(cycle)}
        subtitle={[kindOf(cycle, language), unnamed].filter(Boolean).join(' · ')}
        beside={
          <>
            <CopyButton text={cycle.key} label={t('copy')} compact />
            <CycleStatus cycle={cycle} />
            <TestBadge test={cycle.test} />
          </>
        }
      >
        <AddNote cycle={cycle} />
        <ShareLinks cycle={cycle.id} />
      </PageHeading>
      <OpenCompensations cycle={cycle} viewer={viewer} />
      <div className="card divide-y">
        <Answer answers={cycle.answers} />
        <CycleFacts cycle={cycle} />
        <CycleDiagram cycle={cycle} filters={filters} />
        {!cycle.totals && <Remarks remarks={cycle.remarks ?? []} />}
        <div className="flex flex-wrap gap-2 px-4 py-2.5 empty:hidden">
          <Chasing cycle={cycle} assignees={assignees} />
          {Actions && <Actions cycle={cycle} />}
          <CancelCycle cycle={cycle} />
        </div>
      </div>
      {Alert && <Alert cycle={cycle} />}
      <OpenEscalations cycle={cycle} />
      {cycle.undelivered.length > 0 && (
        <Section title={t('undelivered')}>
          <DeliveryTable deliveries={cycle.undelivered} ofOneCycle />
        </Section>
      )}
      {cycle.unapplied.length > 0 && (
        <Section title={t('unapplied')}>
          <DocumentTable documents={cycle.unapplied} />
        </Section>
      )}
      {/* One who has picked a state wants its timeline, and not the lines, under the diagram. */}
      <div className={`flex flex-col gap-5 ${filters.state ? 'flex-col-reverse' : ''}`}>
        <div className="grid gap-5 *:min-w-0 empty:hidden">
          <Ledger cycle={cycle} filters={filters} />
          {Body && <Body cycle={cycle} />}
        </div>
        <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_20rem]">
          <Timeline cycle={cycle} filters={filters} />
          <div className="grid min-w-0 gap-5">
            <Related cycle={cycle} />
            <Notes cycle={cycle} />
            {Aside && <Aside cycle={cycle} />}
          </div>
        </div>
      </div>
      <EarlierCompensations cycle={cycle} />
    </>
  );
}
