// Runs vitest and Playwright. Arguments narrow the run to vitest, and are handed to it.
import { offerToInstallPostgres } from '../server/runtime/cluster/install';
import { runTool } from './tools';

const args = process.argv.slice(2);
await offerToInstallPostgres();
// Side by side, since each leaves a core idle while it waits. So neither may redraw the terminal.
const runs = [runTool('vitest', ['run', ...args], { NODE_ENV: 'test' })];
if (args.length === 0) runs.push(runTool('playwright', ['test'], { PLAYWRIGHT_FORCE_TTY: '0' }));
for (const run of await Promise.allSettled(runs)) {
  if (run.status === 'fulfilled') continue;
  console.error(run.reason.message);
  process.exitCode = 1;
}
