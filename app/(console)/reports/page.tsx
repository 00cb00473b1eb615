import { z } from 'zod';
import { consolePage, snapshot } from '@/app/console-page';
import { ProcessReport } from '@/components/reports/process-report';
import { reportWords } from '@/components/reports/words';
import { PageHeading } from '@/components/ui/layout';
import { NothingYet } from '@/components/upload/nothing-yet';
import { href } from '@/components/url';
import { reportFilters } from '@/server/api/reports';
import { found } from '@/server/api/route';
import { diagramOf } from '@/server/diagram';
import { ageing } from '@/server/reports/ageing';
import { deadlines } from '@/server/reports/deadlines';
import { distribution, processesInUse, timeline } from '@/server/reports/distribution';
import { durations } from '@/server/reports/durations';

const { partner: _, ...shape } = reportFilters;
const filters = z.object({ ...shape, measure: shape.currency });

export default consolePage({ path: '/reports', filters }, async ({ services, language, filters }) => {
  const t = reportWords(language);
  const processes = await processesInUse(services);
  const process = filters.process ?? processes[0];
  if (!process) {
    return (
      <>
        <PageHeading title={t('reports')} />
        <div className="card">
          <NothingYet title={t('nothingYet')}>{t('whenReports')}</NothingYet>
        </div>
      </>
    );
  }
  const { day, every, months, measure: currency } = filters;
  const read = async <Filter extends Parameters<typeof href>[1], Data>(
    name: string,
    query: (of: typeof services, filter: Filter) => Promise<Data>,
    filter: Filter,
  ) => snapshot(href(`/reports/${name}`, filter), await query(services, filter));
  const [states, overTime, ages, due, stays] = await Promise.all([
    read('states', distribution, { process, day }),
    read('timeline', timeline, { process, day, every, currency }),
    read('ageing', ageing, { process }),
    read('deadlines', deadlines, { process }),
    read('durations', durations, { process, months }),
  ]);
  return (
    <ProcessReport
      process={process}
      processes={[...new Set([...processes, process])]}
      diagram={diagramOf(found(services.catalogue.current(process), 'process', process).definition)}
      filters={filters}
      states={states}
      timeline={overTime}
      ageing={ages}
      deadlines={due}
      durations={stays}
    />
  );
});
