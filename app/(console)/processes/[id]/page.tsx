import { unescape as unescapePath } from 'node:querystring';
import { notFound } from 'next/navigation';
import { z } from 'zod';
import { consolePage, snapshot } from '@/app/console-page';
import { processPath, TABS } from '@/components/processes/paths';
import { ProcessView } from '@/components/processes/process-view';
import { version } from '@/server/api/processes';
import { may } from '@/server/auth/roles';
import { getProcess, getVersion } from '@/server/definitions/describe';

const filters = z.object({ tab: z.enum(TABS), version, against: version }).partial();

export default consolePage({ path: '/processes/{id}', filters }, async ({ services, principal, id, filters }) => {
  const name = unescapePath(id);
  await services.catalogue.refresh();
  if (!services.catalogue.current(name)) notFound();
  const process = await getProcess(services, name);
  return (
    <ProcessView
      process={snapshot(processPath(name), process)}
      shown={await getVersion(services, name, { ...filters, version: filters.version ?? process.version })}
      tab={filters.tab ?? 'rules'}
      may={{ preview: may(principal, 'resolve'), change: may(principal, 'administer') }}
    />
  );
});
