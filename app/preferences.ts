import { cookies, headers } from 'next/headers';
import { PREFERENCES, type Preferences } from '@/components/shell/preferences';

/** From cookies, so that the server draws a page as it will stay. */
export async function currentPreferences(): Promise<Preferences> {
  const [jar, sent] = await Promise.all([cookies(), headers()]);
  const chosen = <Value>(name: keyof Preferences, values: readonly Value[]) =>
    values.find((value) => value === jar.get(`edicycle.${name}`)?.value);
  return {
    language: chosen('language', PREFERENCES.language) ?? (sent.get('accept-language')?.startsWith('fr') ? 'fr' : 'en'),
    theme: chosen('theme', PREFERENCES.theme) ?? 'system',
    density: chosen('density', PREFERENCES.density) ?? 'normal',
  };
}
