// What the pages of users and of tokens share.
import { useState } from 'react';
import { ROLES, type Role } from '@/server/auth/roles';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import type { Outcome } from '../ui/use-action';

export const accessWords = defineWords({
  name: ['Name', 'Nom'],
  role: ['Role', 'Rôle'],
  status: ['Status', 'Statut'],
  created: ['Created', 'Création'],
  actions: ['Actions', 'Actions'],
  active: ['Active', 'Actif'],
  manager: ['Reads everything', 'Consulte tout'],
  support: ['Also adds notes and asks for cancellations', 'Ajoute aussi des notes et demande des annulations'],
  operator: ['Also approves and resolves', 'Approuve et résout aussi'],
  service: ['Sends and reads documents and events', 'Envoie et lit des documents et des événements'],
  admin: ['Does everything', 'Peut tout faire'],
  partner: ['Only sends, and only as one partner', 'Envoie seulement, au nom d’un seul partenaire'],
  once: [
    'Copy it now: it is kept only as a hash, and cannot be shown again.',
    'Copiez-le maintenant : seule son empreinte est conservée, il ne pourra plus être affiché.',
  ],
  copy: ['Copy', 'Copier'],
  done: ['Done', 'Terminé'],
});

export function NameField() {
  return (
    <label className="grid gap-1">
      <span className="font-medium">{useWords(accessWords)('name')}</span>
      <input name="name" required maxLength={100} autoComplete="off" autoCapitalize="none" className="field" />
    </label>
  );
}

export function RoleField({ current, roles = ROLES }: { current: Role; roles?: readonly Role[] }) {
  const t = useWords(accessWords);
  return (
    <fieldset className="grid gap-1.5">
      <legend className="mb-1 font-medium">{t('role')}</legend>
      {roles.map((role) => (
        <label key={role} className="grid grid-cols-[auto_4.5rem_1fr] items-center gap-2">
          <input type="radio" name="role" value={role} defaultChecked={role === current} className="accent-accent" />
          {role} <span className="text-xs text-muted">{t(role)}</span>
        </label>
      ))}
    </fieldset>
  );
}

export const roleIn = (form: FormData) => ROLES.find((role) => role === form.get('role')) ?? 'manager';

/** `reveal` passes an action's outcome on, and keeps its result for the dialog until that is closed. */
export function useShownOnce() {
  const t = useWords(accessWords);
  const [shown, setShown] = useState<{ title: string; secret: string }>();
  const close = () => setShown(undefined);

  async function reveal(title: string, answer: Promise<Outcome & { result?: string }>): Promise<Outcome> {
    const outcome = await answer;
    if (outcome.result) setShown({ title, secret: outcome.result });
    return outcome;
  }

  const dialog = (
    <Dialog title={shown?.title ?? ''} open={shown !== undefined} onClose={close}>
      <div className="grid gap-4">
        <p className="text-muted">{t('once')}</p>
        <code className="reference rounded-md bg-sunken px-3 py-2.5 wrap-anywhere select-all">{shown?.secret}</code>
        <div className="flex justify-end gap-2">
          <CopyButton text={shown?.secret ?? ''} label={t('copy')} />
          <button type="button" className="button button-primary" onClick={close}>
            {t('done')}
          </button>
        </div>
      </div>
    </Dialog>
  );
  return { reveal, dialog };
}
