'use client';

import { issueTokenAction, revokeTokenAction } from '@/app/(console)/admin/actions';
import { TOKEN_ROLES } from '@/server/auth/roles';
import type { TokenView } from '@/server/auth/tokens';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Badge } from '../ui/badge';
import { ExportLink } from '../ui/export-link';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { Placeholder } from '../ui/notice';
import { type Column, Table } from '../ui/table';
import { href } from '../url';
import { accessWords, NameField, RoleField, roleIn, useShownOnce } from './access-parts';

const words = defineWords({
  title: ['Tokens', 'Jetons'],
  subtitle: ['What lets a program call the API.', 'Ce qui permet à un programme d’appeler l’API.'],
  create: ['Create a token', 'Créer un jeton'],
  creating: [
    'Histories show its name. To replace a token, create another of the same name, and then revoke the old one.',
    'Son nom figure dans les historiques. Pour remplacer un jeton, créez-en un autre du même nom, puis révoquez l’ancien.',
  ],
  tokenOf: ['The token of {name}', 'Jeton de {name}'],
  revoked: ['Revoked', 'Révoqué'],
  suspended: ['Suspended', 'Suspendu'],
  whySuspended: [
    'Its maker is disabled, or no longer an admin',
    'Son créateur est désactivé ou n’est plus administrateur',
  ],
  owner: ['Made by', 'Créé par'],
  commandLine: ['Command line', 'Ligne de commande'],
  partner: ['The partner’s identifier', 'Identifiant du partenaire'],
  asWritten: ['As its envelopes give it, such as ACME', 'Tel qu’il figure dans ses enveloppes, par exemple ACME'],
  revoke: ['Revoke', 'Révoquer'],
  revokeTitle: ['Revoke the token of {name}', 'Révoquer le jeton de {name}'],
  revoking: [
    'Calls that carry it are refused within a second. This cannot be undone.',
    'Les appels qui le portent sont refusés dans la seconde. C’est irréversible.',
  ],
  none: ['No token yet', 'Aucun jeton'],
  why: [
    'Give each gateway and each ERP a token of its own, in the role service.',
    'Donnez à chaque passerelle et à chaque ERP son propre jeton, avec le rôle service.',
  ],
});

export function TokensView({ tokens }: { tokens: TokenView[] }) {
  const [t, shared] = [useWords(words), useWords(accessWords)];
  const { reveal, dialog } = useShownOnce();
  const columns: Column<TokenView>[] = [
    {
      title: shared('name'),
      cell: ({ id, name }) => (
        <>
          <Link href={href('/audit', { kind: 'token', subject: name })} className="link font-medium wrap-anywhere">
            {name}
          </Link>{' '}
          <span className="text-xs text-muted">#{id}</span>
        </>
      ),
    },
    {
      title: shared('role'),
      cell: ({ role, partner }) => (
        <span title={shared(role)}>
          {role} {partner && <span className="reference">{partner}</span>}
        </span>
      ),
    },
    { title: t('owner'), cell: ({ owner }) => owner ?? <span className="text-muted">{t('commandLine')}</span> },
    {
      title: shared('status'),
      cell: ({ revokedAt, suspended }) =>
        suspended && !revokedAt ? (
          <span title={t('whySuspended')}>
            <Badge tone="late">{t('suspended')}</Badge>
          </span>
        ) : (
          <>
            <Badge tone={revokedAt ? 'cancelled' : 'done'}>{revokedAt ? t('revoked') : shared('active')}</Badge>{' '}
            {revokedAt && <Timestamp at={revokedAt} />}
          </>
        ),
    },
    { title: shared('created'), cell: ({ createdAt }) => <Timestamp at={createdAt} /> },
    {
      title: shared('actions'),
      figure: true,
      cell: ({ id, name, revokedAt }) =>
        !revokedAt && (
          <ActionDialog label={t('revoke')} title={t('revokeTitle', { name })} action={() => revokeTokenAction({ id })}>
            {t('revoking')}
          </ActionDialog>
        ),
    },
  ];

  function create(_: string, form: FormData) {
    const name = String(form.get('name')).trim();
    const terms =
      form.get('role') === 'partner'
        ? { role: 'partner' as const, partner: String(form.get('partner')) }
        : { role: roleIn(form) };
    return reveal(t('tokenOf', { name }), issueTokenAction({ name, ...terms }));
  }

  const fields = (
    <>
      <NameField />
      <div className="group grid gap-3">
        <RoleField current="service" roles={TOKEN_ROLES} />
        <label className="hidden gap-1 group-has-[[value=partner]:checked]:grid">
          <span className="font-medium">{t('partner')}</span>
          <input name="partner" maxLength={100} autoComplete="off" placeholder={t('asWritten')} className="field" />
        </label>
      </div>
    </>
  );
  const inUseFirst = tokens.toSorted((one, other) => Number(!other.revokedAt) - Number(!one.revokedAt));
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')}>
        {tokens.length > 0 && <ExportLink path="/tokens" />}
        <ActionDialog primary label={t('create')} title={t('create')} fields={fields} action={create}>
          {t('creating')}
        </ActionDialog>
      </PageHeading>
      <div className="card">
        {tokens.length > 0 ? (
          <Table label={t('title')} columns={columns} rows={inUseFirst} rowKey={({ id }) => id} />
        ) : (
          <Placeholder icon="key" title={t('none')}>
            {t('why')}
          </Placeholder>
        )}
      </div>
      {dialog}
    </>
  );
}
