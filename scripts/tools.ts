import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' };

/** Runs an installed package's command to its end, passing signals on, and throws if it fails. */
export async function runTool(name: string, args: string[], env: Record<string, string> = {}): Promise<void> {
  const child = spawn(process.execPath, [join('node_modules', '.bin', name), ...args], {
    stdio: 'inherit',
    env: { ...process.env, ...NO_TELEMETRY, ...env },
  });
  const stop = (signal: NodeJS.Signals) => child.kill(signal);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [status] = await once(child, 'exit');
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (status !== 0 || child.killed) throw new Error(`${name} ${args[0]} failed.`);
}
