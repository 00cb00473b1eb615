'use client';

import { signIn } from 'next-auth/react';
import { type SubmitEvent, useState } from 'react';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { postJson } from '../live/api';
import { Failure } from '../ui/failure';
import { PageHeading } from '../ui/layout';
import { Callout } from '../ui/notice';
import { outcomeOf, useAction } from '../ui/use-action';

const words = defineWords({
  title: ['Change your password', 'Changer de mot de passe'],
  subtitle: [
    'You stay signed in here, and are signed out everywhere else.',
    'Vos autres sessions seront fermées ; celle-ci reste ouverte.',
  ],
  current: ['Current password', 'Mot de passe actuel'],
  password: ['New password (12 characters or more)', 'Nouveau mot de passe (12 caractères au moins)'],
  again: ['New password again', 'Confirmation du nouveau mot de passe'],
  differ: ['The two new passwords differ.', 'Les deux nouveaux mots de passe diffèrent.'],
  change: ['Change the password', 'Changer le mot de passe'],
  changed: ['Your password has been changed.', 'Votre mot de passe a été changé.'],
});

export function PasswordForm({ name }: { name: string }) {
  const t = useWords(words);
  const { run, pending, failure } = useAction();
  const [changed, setChanged] = useState(false);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const { current, password, again } = Object.fromEntries(new FormData(event.currentTarget));
    // The change ends every session, so this one is opened anew.
    const change = () =>
      postJson('/account/password', { current, password }).then(() =>
        signIn('credentials', { name, password, redirect: false }),
      );
    run(
      async () => (password === again ? outcomeOf(change()) : { refusal: t('differ') }),
      () => setChanged(true),
    );
  }

  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')} />
      {changed ? (
        <div role="status">
          <Callout tone="done">{t('changed')}</Callout>
        </div>
      ) : (
        <form method="post" onSubmit={submit} className="card grid max-w-md gap-4 p-5">
          <input type="text" autoComplete="username" value={name} readOnly hidden />
          {(['current', 'password', 'again'] as const).map((field) => (
            <label key={field} className="grid gap-1">
              <span className="font-medium">{t(field)}</span>
              <input
                name={field}
                type="password"
                required
                minLength={field === 'current' ? undefined : 12}
                autoComplete={field === 'current' ? 'current-password' : 'new-password'}
                className="field"
              />
            </label>
          ))}
          <Failure message={failure} />
          <button type="submit" className="button button-primary justify-self-end" disabled={pending}>
            {t('change')}
          </button>
        </form>
      )}
    </>
  );
}
