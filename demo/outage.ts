// A destination that is down, so that the work queue has failed deliveries. Nothing leaves the data folder.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Services } from '../server/runtime/services';
import type { Network } from './network';
import { PARTNERS } from './partners';
import type { Player } from './player';

const SETTINGS = `
# Nobody has made this folder. Make it inside the data folder, and retry what has failed.
destinations:
  facilities-ledger: { kind: folder, path: facilities-ledger, types: [edi.invoices], partners: ["${PARTNERS.weiden.id}"] }
deliveries: { attempts: 2, firstRetry: 1s }
`;

/** Of each trade, how many steps are taken: the invoice alone, or the ERP's acknowledgment too. */
const STEPS_TAKEN = [1, 1, 1, 2];

/** Sends invoices that cannot be delivered. Those that the ERP has not heard of by other means become RoutingFailed. */
export function stageOutage({ dataDir }: Services, network: Network, player: Player): Promise<string[]> {
  appendFileSync(join(dataDir, 'edicycle.yaml'), SETTINGS);
  const staging = { partner: PARTNERS.weiden, plot: 'plain' } as const;
  return player.play(STEPS_TAKEN.flatMap((count) => network.liveTrade(Date.now(), staging).slice(0, count)));
}
