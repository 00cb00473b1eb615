import { redirect } from 'next/navigation';
import { Logo } from '@/components/shell/logo';
import { SignInForm } from '@/components/shell/sign-in-form';
import { TabTitle } from '@/components/ui/layout';
import { readFilters, type SearchParams, sameSitePath } from '@/components/url';
import { currentPrincipal } from '../session';

export default async function SignInPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const returnTo = sameSitePath(readFilters(await searchParams).returnTo);
  if (await currentPrincipal()) redirect(returnTo);
  return (
    <main className="mx-auto grid min-h-dvh max-w-sm content-center gap-5 px-4 pb-16">
      <TabTitle title="Sign in" />
      <Logo />
      <div className="card grid gap-4 p-5">
        <h1 className="text-xl font-semibold tracking-tight">Sign in</h1>
        <SignInForm returnTo={returnTo} />
      </div>
      <p className="text-muted">
        The first start printed the password of <code className="reference">admin</code> in the terminal. For a new one,
        run <code className="reference text-ink">npx edicycle user password --name admin</code>
      </p>
    </main>
  );
}
