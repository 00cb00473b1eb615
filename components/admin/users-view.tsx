'use client';

import {
  addUserAction,
  changeRoleAction,
  disableUserAction,
  enableUserAction,
  resetPasswordAction,
} from '@/app/(console)/admin/actions';
import type { UserView } from '@/server/auth/users';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Badge } from '../ui/badge';
import { ExportLink } from '../ui/export-link';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { type Column, Table } from '../ui/table';
import { href } from '../url';
import { accessWords, NameField, RoleField, roleIn, useShownOnce } from './access-parts';

const words = defineWords({
  title: ['Users', 'Utilisateurs'],
  subtitle: ['Who can sign in to the console.', 'Qui peut se connecter à la console.'],
  you: ['You', 'Vous'],
  sso: ['Single sign-on', 'Authentification unique'],
  disabled: ['Disabled', 'Désactivé'],
  add: ['Add a user', 'Ajouter un utilisateur'],
  adding: [
    'A password is made for them, and shown to you once.',
    'Un mot de passe est créé et affiché une seule fois.',
  ],
  passwordOf: ['The password of {name}', 'Mot de passe de {name}'],
  role: ['Change role', 'Changer de rôle'],
  roleTitle: ['Change the role of {name}', 'Changer le rôle de {name}'],
  changing: ['It counts at once, in open sessions too.', 'L’effet est immédiat, y compris dans les sessions ouvertes.'],
  password: ['New password', 'Nouveau mot de passe'],
  passwordTitle: ['Give {name} a new password', 'Donner un nouveau mot de passe à {name}'],
  resetting: [
    'The old one stops working, and they are signed out everywhere.',
    'L’ancien cesse de fonctionner, et toutes ses sessions sont fermées.',
  ],
  disable: ['Disable', 'Désactiver'],
  disabling: [
    'They are signed out everywhere, and cannot sign in. What they did stays under their name.',
    'Ses sessions sont fermées et la connexion lui est refusée. Ses actions restent à son nom.',
  ],
  enable: ['Enable', 'Réactiver'],
  enabling: ['They can sign in again, as they did before.', 'La connexion redevient possible, comme auparavant.'],
});

type Reveal = ReturnType<typeof useShownOnce>['reveal'];

function UserActions({
  user: { name, role, disabled, issuer },
  own,
  reveal,
}: {
  user: UserView;
  own: boolean;
  reveal: Reveal;
}) {
  const t = useWords(words);
  const toggle = t(disabled ? 'enable' : 'disable');
  return (
    <span className="inline-flex flex-wrap gap-1.5 lg:flex-nowrap">
      {!issuer && (
        <>
          <ActionDialog
            label={t('role')}
            title={t('roleTitle', { name })}
            fields={<RoleField current={role} />}
            action={(_, form) => changeRoleAction({ name, role: roleIn(form) })}
          >
            {t('changing')}
          </ActionDialog>
          {own ? (
            // A new password would end this very session before it could be read.
            <Link href="/account" className="button">
              {t('password')}
            </Link>
          ) : (
            <ActionDialog
              label={t('password')}
              title={t('passwordTitle', { name })}
              action={() => reveal(t('passwordOf', { name }), resetPasswordAction({ name }))}
            >
              {t('resetting')}
            </ActionDialog>
          )}
        </>
      )}
      <ActionDialog
        label={toggle}
        title={`${toggle} ${name}`}
        action={() => (disabled ? enableUserAction : disableUserAction)({ name })}
      >
        {t(disabled ? 'enabling' : 'disabling')}
      </ActionDialog>
    </span>
  );
}

export function UsersView({ users, me }: { users: UserView[]; me: string }) {
  const [t, shared] = [useWords(words), useWords(accessWords)];
  const { reveal, dialog } = useShownOnce();
  const columns: Column<UserView>[] = [
    {
      title: shared('name'),
      cell: ({ name, issuer }) => (
        <>
          <Link href={href('/audit', { by: name })} className="link mr-1.5 font-medium wrap-anywhere">
            {name}
          </Link>
          {name === me && <Badge tone="plain">{t('you')}</Badge>}{' '}
          {issuer && (
            <span title={issuer}>
              <Badge tone="plain">{t('sso')}</Badge>
            </span>
          )}
        </>
      ),
    },
    { title: shared('role'), cell: ({ role }) => <span title={shared(role)}>{role}</span> },
    {
      title: shared('status'),
      cell: ({ disabled }) => (
        <Badge tone={disabled ? 'cancelled' : 'done'}>{disabled ? t('disabled') : shared('active')}</Badge>
      ),
    },
    { title: shared('created'), cell: ({ createdAt }) => <Timestamp at={createdAt} /> },
    {
      title: shared('actions'),
      figure: true,
      prose: true,
      cell: (user) => <UserActions user={user} own={user.name === me} reveal={reveal} />,
    },
  ];

  function add(_: string, form: FormData) {
    const name = String(form.get('name')).trim();
    return reveal(t('passwordOf', { name: name.toLowerCase() }), addUserAction({ name, role: roleIn(form) }));
  }

  const fields = (
    <>
      <NameField />
      <RoleField current="support" />
    </>
  );
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')}>
        <ExportLink path="/users" />
        <ActionDialog primary label={t('add')} title={t('add')} fields={fields} action={add}>
          {t('adding')}
        </ActionDialog>
      </PageHeading>
      <div className="card">
        <Table label={t('title')} columns={columns} rows={users} rowKey={({ name }) => name} />
      </div>
      {dialog}
    </>
  );
}
