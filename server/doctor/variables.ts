/** For each setting that names an environment variable which is not set, a sentence that says so. */
export function unsetVariables(settings: object, path: string[] = []): string[] {
  return Object.entries(settings).flatMap(([key, value]) => {
    if (typeof value === 'object' && value !== null) return unsetVariables(value, [...path, key]);
    const unset = key.endsWith('Env') && typeof value === 'string' && !process.env[value]?.trim();
    return unset ? `${[...path, key].join('.')}: the environment variable ${value} is not set.` : [];
  });
}
