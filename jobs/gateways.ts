import type { ErpEvents, InboxFolder } from '../server/gateways/settings';
import type { Services } from '../server/runtime/services';
import { type Report, repeat } from './repeat';

const SETTINGS_POLL_MS = 500;
const LONGEST_POLL_MS = 1000;
const RECONNECT_MS = 2000;

async function watch(services: Services, settings: InboxFolder, report: Report, signal: AbortSignal): Promise<void> {
  const { WatchedFolder } = await import('../server/gateways/watched-folder');
  const folder = new WatchedFolder(services, settings, report);
  await repeat(() => folder.poll(signal), Math.min(LONGEST_POLL_MS, settings.stableFor / 2), report, signal);
}

async function listen(services: Services, source: ErpEvents, report: Report, signal: AbortSignal): Promise<void> {
  const { consumeErpEvents } = await import('../server/gateways/erp-events');
  const explain = (cause: Error) => report(new Error(`Cannot read the topic ${source.topic}: ${cause.message}`));
  await repeat(() => consumeErpEvents(services, source, signal), RECONNECT_MS, explain, signal);
}

/** Keeps open the ways in that the settings name, and starts them afresh when those change. */
export function startGateways(services: Services, report: Report): { close(): Promise<void> } {
  let open = { settings: '', stop: new AbortController(), running: [] as Promise<void>[] };

  async function closeOpen(): Promise<void> {
    open.stop.abort();
    await Promise.all(open.running);
  }

  async function followSettings(): Promise<void> {
    const { inbox, erpEvents } = services.settings.current();
    const settings = JSON.stringify([inbox, erpEvents]);
    if (settings === open.settings) return;
    await closeOpen();
    const stop = new AbortController();
    const running = inbox.map((folder) => watch(services, folder, report, stop.signal));
    if (erpEvents) running.push(listen(services, erpEvents, report, stop.signal));
    open = { settings, stop, running: running.map((each) => each.catch(report)) };
  }

  const stop = new AbortController();
  const following = repeat(followSettings, SETTINGS_POLL_MS, report, stop.signal);
  return {
    async close() {
      stop.abort();
      await following;
      await closeOpen();
    },
  };
}
