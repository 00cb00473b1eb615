import type { Logger } from '../runtime/logger';
import type { Settings } from '../runtime/settings';

/** For each setting that names an environment variable which is not set, a sentence that says so. */
function unsetVariables(settings: object, path: string[] = []): string[] {
  return Object.entries(settings).flatMap(([key, value]) => {
    if (typeof value === 'object' && value !== null) return unsetVariables(value, [...path, key]);
    const unset = key.endsWith('Env') && typeof value === 'string' && !process.env[value]?.trim();
    return unset ? `${[...path, key].join('.')}: the environment variable ${value} is not set.` : [];
  });
}

/** Stops a server that lacks a variable of its own duties. It need not be given the secrets of the other duty. */
export function demandVariables({ sso, ...others }: Settings, duties: string[], logger: Logger): void {
  const mistakes: string[] = [];
  for (const [duty, settings] of Object.entries({ web: { sso }, worker: others })) {
    const unset = unsetVariables(settings);
    if (duties.includes(duty)) mistakes.push(...unset);
    else for (const mistake of unset) logger.warn(`${mistake} Only the role ${duty} needs it.`);
  }
  if (mistakes.length > 0) throw new Error(mistakes.join('\n'));
}
