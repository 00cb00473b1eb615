'use client';

import { signIn } from 'next-auth/react';
import { useWords } from '../language';
import { Failure } from '../ui/failure';
import { signInWords } from './sign-in-words';

/** `error` is a code from the address, so its own text is never shown. */
export function SingleSignOn({ label, returnTo, error }: { label?: string; returnTo: string; error?: string }) {
  const t = useWords(signInWords);
  const failure = error === 'NoGroup' ? 'noGroup' : error === 'Disabled' ? 'disabled' : 'ssoFailed';
  return (
    <>
      <Failure message={error && t(failure)} />
      <button type="button" className="button button-primary" onClick={() => signIn('oidc', { callbackUrl: returnTo })}>
        {label ? t('ssoWith', { label }) : t('sso')}
      </button>
      <p className="flex items-center gap-3 text-xs text-muted before:grow before:border-t before:border-line after:grow after:border-t after:border-line">
        {t('or')}
      </p>
    </>
  );
}
