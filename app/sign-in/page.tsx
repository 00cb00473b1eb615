import { redirect } from 'next/navigation';
import { Logo } from '@/components/shell/logo';
import { PreferenceField } from '@/components/shell/preference-fields';
import { SignInForm } from '@/components/shell/sign-in-form';
import { SingleSignOn } from '@/components/shell/sign-in-sso';
import { signInWords } from '@/components/shell/sign-in-words';
import { TabTitle } from '@/components/ui/layout';
import { readFilters, type SearchParams, sameSitePath } from '@/components/url';
import { currentServices } from '@/server/runtime/current';
import { currentPreferences } from '../preferences';
import { currentPrincipal } from '../session';

export default async function SignInPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const asked = readFilters(await searchParams);
  const returnTo = sameSitePath(asked.returnTo);
  if (await currentPrincipal()) redirect(returnTo);
  const { language } = await currentPreferences();
  const { sso } = currentServices().settings.current();
  const t = signInWords(language);
  return (
    <main className="mx-auto grid min-h-dvh max-w-sm content-center gap-5 px-4 pb-16">
      <TabTitle title={t('title')} />
      <Logo />
      <div className="card grid gap-4 p-5">
        <h1 className="text-xl font-semibold tracking-tight">{t('title')}</h1>
        {sso && <SingleSignOn label={sso.label} returnTo={returnTo} error={asked.error} />}
        <SignInForm returnTo={returnTo} alone={!sso} />
      </div>
      {!sso && (
        <p className="text-muted">
          {t.rich('hint', { code: (text) => <code className="reference text-ink">{text}</code> })}
        </p>
      )}
      <PreferenceField name="language" value={language} />
    </main>
  );
}
