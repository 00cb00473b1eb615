'use client';

import { signIn } from 'next-auth/react';
import { type SubmitEvent, useEffect, useState } from 'react';
import { useWords } from '../language';
import { Failure } from '../ui/failure';
import { signInWords } from './sign-in-words';

export function SignInForm({ returnTo, alone }: { returnTo: string; alone: boolean }) {
  const t = useWords(signInWords);
  // The form does nothing until its script has loaded.
  const [ready, setReady] = useState(false);
  const [failure, setFailure] = useState<string>();
  useEffect(() => setReady(true), []);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const credentials = Object.fromEntries(new FormData(event.currentTarget));
    setReady(false);
    setFailure(undefined);
    const result = await signIn('credentials', { ...credentials, redirect: false }).catch(() => undefined);
    if (result?.ok && !result.error) return window.location.replace(returnTo);
    const [code, minutes] = result?.error?.split(' ') ?? [];
    if (code === 'TooMany') setFailure(t('tooMany', { minutes: Number(minutes) }));
    else setFailure(t(code === 'CredentialsSignin' ? 'wrong' : 'failed'));
    setReady(true);
  }

  return (
    <form method="post" onSubmit={submit} className="grid gap-4">
      <label className="grid gap-1">
        <span className="font-medium">{t('name')}</span>
        {/* biome-ignore lint/a11y/noAutofocus: the form is all that the page holds */}
        <input name="name" required autoFocus={alone} autoComplete="username" autoCapitalize="none" className="field" />
      </label>
      <label className="grid gap-1">
        <span className="font-medium">{t('password')}</span>
        <input name="password" type="password" required autoComplete="current-password" className="field" />
      </label>
      <Failure message={failure} />
      <button type="submit" disabled={!ready} className={alone ? 'button button-primary' : 'button'}>
        {t('signIn')}
      </button>
    </form>
  );
}
