import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot, statesByProcess } from '@/app/console-page';
import { CycleList } from '@/components/cycles/cycle-list';
import { sentenceCase } from '@/components/format';
import { FilterSelect } from '@/components/ui/filter-select';
import { PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { flag, text } from '@/server/api/validation';
import { listCycles, PHASES } from '@/server/queries/cycles';

const filters = z
  .object({
    process: text(200),
    state: text(200),
    phase: z.enum(PHASES),
    escalated: flag,
    approval: flag,
    assignee: text(200),
    test: flag,
    after: text(200),
  })
  .partial();

export default consolePage({ path: '/cycles', filters }, async ({ services, principal, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  const processes = Object.entries(statesByProcess(services));
  const states = processes.flatMap(([process, names]) => (process === (filters.process ?? process) ? names : []));
  return (
    <>
      <PageHeading title="Cycles">
        <FilterSelect
          name="process"
          label="Process"
          options={Object.fromEntries(processes.map(([process]) => [process, sentenceCase(process)]))}
          filters={filters}
        />
        <FilterSelect
          name="state"
          label="State"
          options={Object.fromEntries(states.map((state) => [state, state]))}
          filters={filters}
        />
        <FilterSelect
          name="phase"
          label="Phase"
          options={{ running: 'Running', error: 'In error', done: 'Done', cancelled: 'Cancelled' }}
          filters={filters}
        />
        <FilterSelect
          name="escalated"
          label="Health"
          options={{ true: 'Escalated', false: 'Not escalated' }}
          filters={filters}
        />
        <FilterSelect name="approval" label="Approval" options={{ true: 'Awaits approval' }} filters={filters} />
        <FilterSelect
          name="assignee"
          label="Assignee"
          options={{ [principal.name]: 'Escalated and mine' }}
          filters={filters}
        />
        <FilterSelect
          name="test"
          label="Traffic"
          options={{ false: 'Without tests', true: 'Tests only' }}
          filters={filters}
        />
      </PageHeading>
      <CycleList snapshot={snapshot(href('/cycles', query), await listCycles(services, query))} filters={filters} />
    </>
  );
});
