// Runs vitest and then Playwright. Arguments narrow the run to vitest, and are handed to it.
import { offerToInstallPostgres } from '../server/runtime/cluster/install';
import { runTool } from './tools';

function fail(error: Error): void {
  console.error(error.message);
  process.exitCode = 1;
}

const args = process.argv.slice(2);
await offerToInstallPostgres();
await runTool('vitest', ['run', ...args], { NODE_ENV: 'test' }).catch(fail);
if (args.length === 0) await runTool('playwright', ['test']).catch(fail);
