import { type Logger, pino } from 'pino';

export type { Logger };

/** Logs go to standard error, which leaves standard output to a command's answer. */
export async function createLogger(): Promise<Logger> {
  const options = {
    level: process.env.EDICYCLE_LOG || 'info',
    timestamp: pino.stdTimeFunctions.isoTime,
    // node-postgres hangs the whole client on the error of an idle connection.
    redact: { paths: ['err.client'], remove: true },
  };
  if (!process.stderr.isTTY) return pino(options, process.stderr);
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ destination: 2, sync: true, ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' }));
}

const REPEAT_ERROR_AFTER_MS = 60_000;

/** An outage fails several times a second; each distinct failure is logged once a minute. */
export function quietReporter(logger: Logger, heading: string): (error: Error) => void {
  const recent = new Set<string>();
  return (error) => {
    if (recent.has(error.message)) return;
    recent.add(error.message);
    setTimeout(() => recent.delete(error.message), REPEAT_ERROR_AFTER_MS).unref();
    logger.error({ err: error }, heading);
  };
}
