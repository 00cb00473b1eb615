import { consolePage, snapshot } from '@/app/console-page';
import { ProcessList } from '@/components/processes/process-list';
import { listProcesses } from '@/server/definitions/describe';
import { diagramOf } from '@/server/diagram';

const PATH = '/processes';

export default consolePage({ path: PATH }, async ({ services }) => {
  const processes = await listProcesses(services);
  const diagrams = services.catalogue.all().map(({ definition }) => [definition.name, diagramOf(definition)]);
  return <ProcessList processes={snapshot(PATH, processes)} diagrams={Object.fromEntries(diagrams)} />;
});
