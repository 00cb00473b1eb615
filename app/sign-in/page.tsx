import { redirect } from 'next/navigation';
import { Logo } from '@/components/shell/logo';
import { PreferenceField } from '@/components/shell/preference-fields';
import { SignInForm } from '@/components/shell/sign-in-form';
import { signInWords } from '@/components/shell/sign-in-words';
import { TabTitle } from '@/components/ui/layout';
import { readFilters, type SearchParams, sameSitePath } from '@/components/url';
import { currentPreferences } from '../preferences';
import { currentPrincipal } from '../session';

export default async function SignInPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const returnTo = sameSitePath(readFilters(await searchParams).returnTo);
  if (await currentPrincipal()) redirect(returnTo);
  const { language } = await currentPreferences();
  const t = signInWords(language);
  return (
    <main className="mx-auto grid min-h-dvh max-w-sm content-center gap-5 px-4 pb-16">
      <TabTitle title={t('title')} />
      <Logo />
      <div className="card grid gap-4 p-5">
        <h1 className="text-xl font-semibold tracking-tight">{t('title')}</h1>
        <SignInForm returnTo={returnTo} />
      </div>
      <p className="text-muted">
        {t.rich('hint', { code: (text) => <code className="reference text-ink">{text}</code> })}
      </p>
      <PreferenceField name="language" value={language} />
    </main>
  );
}
