import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../server/runtime/logger';
import type { Network } from './network';
import type { Player } from './player';
import type { Step } from './story';

const TRADE_EVERY_MS = 30_000;
const LOOK_EVERY_MS = 1000;

/** Takes each step as its time comes, and begins new trades, until `signal` says to stop. */
export async function goOnLive(network: Network, toCome: Step[], player: Player, logger: Logger, signal: AbortSignal) {
  let [waiting, nextTrade] = [toCome, Date.now()];
  while (!signal.aborted) {
    const now = Date.now();
    if (now >= nextTrade) [waiting, nextTrade] = [[...waiting, ...network.liveTrade(now)], now + TRADE_EVERY_MS];
    const due = waiting.filter(({ at }) => at <= now);
    waiting = waiting.filter(({ at }) => at > now);
    try {
      // The partners do not know what people have done in the console, so a surprise is no fault.
      for (const surprise of await player.play(due)) logger.debug(surprise);
    } catch (error) {
      logger.error({ err: error }, 'Some simulated traffic was lost.');
    }
    await sleep(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
  }
}
