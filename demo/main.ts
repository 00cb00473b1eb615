// `serve`, on a data folder that is first filled with a simulated past.
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { register } from '../cli/serve';
import { FAULT, stopRequested } from '../cli/shared';
import { Closer } from '../server/runtime/closer';
import { offerToInstallPostgres } from '../server/runtime/cluster/install';
import { packageRoot } from '../server/runtime/paths';
import { openServices } from '../server/runtime/services';
import { WebServer } from '../server/runtime/web-server';
import { foundCompany, type SignIns } from './company';
import { playEInvoices } from './e-invoices';
import { forgetRealAddresses, startAfresh } from './isolation';
import { goOnLive } from './live';
import { DAYS, Network } from './network';
import { stageOutage } from './outage';
import { Player } from './player';
import { playVisits } from './punchout';
import { playStock } from './stock';

const SEED = 'edicycle';
const TRADES = 1250;

function welcome({ passwords, token }: SignIns): string {
  const users = Object.entries(passwords).map(([name, password]) => `  ${name.padEnd(10)}${password}\n`);
  return `\nEverything here is simulated, and is erased at the next start. Sign in as:\n${users.join('')}API token, in the role service: ${token}\n\n`;
}

async function prepare(serve: Command, closer: Closer, stopper: AbortController): Promise<void> {
  const { data, host, port } = serve.opts<{ data: string; host: string; port: number }>();
  const [dataDir, { signal }] = [resolve(data), stopper];
  // A port in use is refused before anything is erased or waited for.
  await (await WebServer.listen({ host, port })).close();
  await startAfresh(dataDir);
  await offerToInstallPostgres();
  process.stderr.write(`Simulating ${DAYS} days of trade...\n`);
  const services = await openServices({ dataDir });
  closer.add(services.close);

  const { staff, signIns } = await foundCompany(services);
  const [network, player] = [new Network(SEED, Date.now()), new Player(services, staff)];
  const steps = network.history(TRADES);
  const [past, toCome] = [steps.filter(({ day }) => day < 0), steps.filter(({ day }) => day >= 0)];
  for (const surprise of await playVisits(services, staff.gateway, Date.now())) services.logger.warn(surprise);
  for (const surprise of await player.play(past, signal)) services.logger.warn(surprise);
  await playEInvoices(services, staff, Date.now());
  for (const surprise of await playStock(services, staff, Date.now())) services.logger.warn(surprise);
  await player.catchUp(signal);
  signal.throwIfAborted();

  for (const surprise of await stageOutage(services, network, player)) services.logger.warn(surprise);
  const live = goOnLive(network, toCome, player, services.logger, signal);
  closer.add(() => {
    stopper.abort();
    return live;
  });
  process.stdout.write(welcome(signIns));
}

forgetRealAddresses(process.env);
const stopper = new AbortController();
stopRequested().then(() => stopper.abort());

try {
  await Closer.guard(async (closer) => {
    const program = new Command('demo').hook('preAction', (_, serve) => prepare(serve, closer, stopper));
    register(program);
    program.commands[0]?.option('--data <dir>', 'a folder for the demo alone', join(packageRoot, 'demo-data'));
    await program.parseAsync();
    await closer.close();
  });
} catch (error) {
  if (error !== stopper.signal.reason) {
    console.error(`edicycle: ${(error as Error).message}`);
    process.exitCode = FAULT;
  }
}
// Next leaves timers behind.
process.exit();
