import { notFound } from 'next/navigation';
import { currentPreferences } from '@/app/preferences';
import { StatusView } from '@/components/share/status-view';
import type { SearchParams } from '@/components/url';
import { sharedStatus } from '@/server/queries/shared-status';
import { currentServices } from '@/server/runtime/current';
import { LANGUAGES } from '@/server/words';

interface Props {
  params: Promise<{ token: string }>;
  searchParams: Promise<SearchParams>;
}

/** The one page that needs no sign-in. Its headers are in next.config.mjs. */
export default async function StatusPage({ params, searchParams }: Props) {
  const [{ token }, asked, preferences] = await Promise.all([params, searchParams, currentPreferences()]);
  const language = LANGUAGES.find((each) => each === asked.language) ?? preferences.language;
  const status = await sharedStatus(currentServices(), token, language);
  if (!status) notFound();
  return <StatusView status={status} language={language} />;
}
