import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DAY } from '../server/time';
import {
  act,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  needBrowserAndDatabase,
  openAs,
  test,
} from './testing/fixtures';

needBrowserAndDatabase();

const BPMN_JS = createRequire(import.meta.url).resolve('bpmn-js/dist/bpmn-viewer.production.min.js');
const loan = (lent: string, days: number) => `states: [ASKED, ${lent}, BACK, LOST]
transitions:
  ASKED -> ${lent}: on lend <&"book">
  ${lent} -> BACK: on return if event.pages > 0
timers:
  - ${lent} timeout ${days}d -> escalate(overdue)
  - ${lent} timeout 90d -> LOST
`;

test('a new file is taken up, tried on history and migrated to, and a bad one shows', async ({ page, site }) => {
  const save = (text: string) => writeFileSync(join(site.dataDir, 'processes/loan.yaml'), text);
  save(loan('LENT', 21));
  await openAs(page, site.admin, '/processes');
  await page.getByRole('link', { name: 'Loan', exact: true }).click();
  await expect(page.getByText('State ASKED has no timer')).toBeVisible();
  const at = new Date(Date.now() - 10 * DAY).toISOString();
  await site.sendEvent({ process: 'loan', key: 'LOAN-1', event: 'lend <&"book">', at });

  await page.getByRole('link', { name: 'What if' }).click();
  await page.getByRole('textbox', { name: 'LENT' }).fill('7d');
  await page.getByRole('button', { name: 'Replay' }).click();
  await expect(page.getByRole('row', { name: 'LOAN-1' })).toContainText('overdue');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Versions' }).click();
  save(loan('OUT', 7));
  await page.getByRole('button', { name: 'Preview the migration' }).click();
  await expect(page.getByRole('region', { name: 'From version 1 to version 2' })).toContainText('OUT timeout 7d');
  await page.getByLabel('What LENT of version 1 becomes').selectOption('OUT');
  await expect(page.getByText('1 cycle: escalate(overdue) at once')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectNoSidewaysScroll(page);
  await act(page, 'Migrate', 'A week is enough');
  await expect(page.getByRole('row', { name: 'A week is enough' })).toContainText('Done');

  save(loan('OUT', 7).replace('-> BACK', '-> BAKC'));
  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(page.getByText('Unknown state BAKC. Did you mean BACK?')).toBeVisible();
  save(loan('OUT', 7));
  await page.getByRole('link', { name: /^OUT/ }).filter({ visible: true }).click();
  await expect(page.locator('[data-row]')).toHaveText([/LOAN-1/]);
});

test('every definition loads in bpmn-js with no warning, and with all its states and timers drawn', async ({
  page,
  site,
  context,
}) => {
  await openAs(page, site.admin, '/processes');
  const read = (path: string) => page.request.get(`/api/v1/processes${path}`);
  const canvas = await context.newPage();
  await canvas.addScriptTag({ path: BPMN_JS });
  for (const { name, version } of (await (await read('')).json()).items) {
    const { diagram, timers } = await (await read(`/${name}/versions/${version}`)).json();
    const loaded = await canvas.evaluate(
      async (xml) => {
        const viewer = new globalThis.BpmnJS({ container: document.body });
        const { warnings } = await viewer.importXML(xml);
        const drawn = viewer.get('elementRegistry').filter(({ type }) => type !== 'label');
        return {
          warnings: warnings.map(({ message }) => message),
          names: drawn.map(({ businessObject }) => businessObject.name),
          timers: drawn.filter(({ type }) => type === 'bpmn:BoundaryEvent').length,
        };
      },
      await (await read(`/${name}/export?format=bpmn`)).text(),
    );
    const names = expect.arrayContaining(diagram.states.map((state) => state.name));
    expect(loaded, name).toMatchObject({ warnings: [], names });
    expect(loaded.timers, name).toBeGreaterThanOrEqual(timers.length);
  }
});
