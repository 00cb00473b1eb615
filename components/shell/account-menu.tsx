'use client';

import { signOut } from 'next-auth/react';
import { useState } from 'react';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { TimeSettings } from '../time/time-settings';
import { Dialog } from '../ui/dialog';
import { Failure } from '../ui/failure';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { useAction } from '../ui/use-action';
import { PreferenceField } from './preference-fields';
import type { Preferences } from './preferences';

const words = defineWords({
  account: ['Account: ', 'Compte : '],
  role: [
    'Your role is {role}. Outside this box, <kbd>?</kbd> lists the keyboard shortcuts.',
    'Votre rôle est {role}. Hors de cette fenêtre, <kbd>?</kbd> affiche les raccourcis clavier.',
  ],
  password: ['Change your password', 'Changer de mot de passe'],
  signOut: ['Sign out', 'Se déconnecter'],
  done: ['Done', 'Terminé'],
});

async function leave() {
  await signOut({ redirect: false });
  // A full load, so that nothing of this session stays in memory.
  window.location.assign('/sign-in');
  return {};
}

export function AccountMenu({ name, role, preferences }: { name: string; role: string; preferences: Preferences }) {
  const t = useWords(words);
  const [open, setOpen] = useState(false);
  const { run, failure } = useAction();
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex h-8 items-center gap-1 rounded-md px-2 text-muted hover:bg-sunken hover:text-ink"
      >
        <span className="sr-only">{t('account')}</span>
        <span className="max-w-24 truncate">{name}</span>
        <Icon name="down" className="size-3" />
      </button>
      <Dialog title={name} open={open} onClose={() => setOpen(false)}>
        <div className="grid gap-4">
          <p className="text-muted">{t.rich('role', { role, kbd: (key) => <kbd>{key}</kbd> })}</p>
          <PreferenceField name="language" value={preferences.language} />
          <PreferenceField name="theme" value={preferences.theme} />
          <PreferenceField name="density" value={preferences.density} />
          <TimeSettings />
          <Link href="/account" className="link w-fit" onClick={() => setOpen(false)}>
            {t('password')}
          </Link>
          <Failure message={failure} />
          <div className="flex justify-between">
            <button type="button" className="button" onClick={() => run(leave)}>
              {t('signOut')}{' '}
            </button>
            <button type="button" className="button button-primary" onClick={() => setOpen(false)}>
              {t('done')}{' '}
            </button>
          </div>
        </div>
      </Dialog>
    </>
  );
}
