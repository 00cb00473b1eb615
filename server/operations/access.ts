// Who may do what: users and tokens.
import { demandName } from '../auth/names';
import { generatePassword } from '../auth/passwords';
import { Refusal } from '../auth/refusal';
import type { Principal, Role } from '../auth/roles';
import { createToken, forgetTokens, type NewToken, revokeTokens } from '../auth/tokens';
import { createUser, disableUser, enableUser, setPassword, setRole, signIn, userName } from '../auth/users';
import type { Services } from '../runtime/services';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { type Acting, operation } from './operation';

type Named = { name: string };
type WithRole = Named & { role: Role };
/** Without a password, one is made. */
type WithPassword = Named & { password?: string };

const aboutUser = { permission: 'administer', kind: 'user', subject: ({ name }: Named) => userName(name) } as const;
const role = (input: WithRole) => input.role;

// Locked, so that two admins cannot each remove the other.
const ADMINS = `select name from account join actor on actor.id = actor_id
  where role = 'admin' and disabled_at is null order by actor_id for update of account`;

export async function keepAnAdmin({ transaction }: Pick<Acting, 'transaction'>, leaving: string): Promise<void> {
  const { rows } = await transaction.query<Named>(ADMINS);
  if (rows.length === 1 && rows[0]?.name === userName(leaving))
    throw new Refusal(409, `${rows[0].name} is the last admin. Make another user an admin first.`);
}

/** Gives the password, which nothing will show again. */
export const addUser = operation<WithRole & WithPassword, string>(
  { ...aboutUser, action: 'add user', detail: role },
  async (services, _, { password = generatePassword(), ...user }) => {
    await createUser(services, { ...user, password });
    return password;
  },
);

export const resetPassword = operation<WithPassword, string>(
  { ...aboutUser, action: 'set password' },
  async (services, _, { name, password = generatePassword() }) => {
    await setPassword(services, name, password);
    return password;
  },
);

export const changeRole = operation<WithRole>(
  { ...aboutUser, action: 'set role', detail: role },
  async (services, _, { name, role }) => {
    if (role !== 'admin') await keepAnAdmin(services, name);
    await setRole(services, name, role);
  },
);

export const disableAccount = operation<Named>(
  { ...aboutUser, action: 'disable user' },
  async (services, _, { name }) => {
    await keepAnAdmin(services, name);
    await disableUser(services, name);
  },
);

export const enableAccount = operation<Named>({ ...aboutUser, action: 'enable user' }, (services, _, { name }) =>
  enableUser(services, name),
);

const replaceOwnPassword = operation<Required<WithPassword>>(
  { ...aboutUser, permission: 'read', action: 'change password' },
  (services, _, { name, password }) => setPassword(services, name, password),
);

/** The present password is asked for, with a sign-in's limit on attempts, so that an open session is not enough. */
export async function changeOwnPassword(
  services: Services,
  principal: Principal,
  { current, password }: { current: string; password: string },
): Promise<void> {
  const { name, actorId } = principal;
  if ((await signIn(services, name, current, { browser: `of actor ${actorId}` }))?.actorId !== actorId)
    throw new Refusal(403, 'That is not your present password.');
  await replaceOwnPassword(services, principal, { name, password });
}

export const issueToken = operation<NewToken, string>(
  {
    action: 'create token',
    permission: 'administer',
    kind: 'token',
    subject: ({ name }) => name.trim(),
    detail: ({ role, partner }) => (partner ? `${role} ${partner.trim()}` : role),
  },
  (services, { actorId, ownerId = actorId }, input) =>
    createToken(services, input, ownerId === COMMAND_LINE_ACTOR ? undefined : ownerId),
);

const revokeNamed = operation<Named & { id?: number }, number>(
  {
    action: 'revoke token',
    permission: 'administer',
    kind: 'token',
    subject: ({ name }) => name,
    detail: ({ id }) => (id === undefined ? undefined : `#${id}`),
    after: async (services) => forgetTokens(services),
  },
  (services, _, { id, name }) => revokeTokens(services, id === undefined ? { name: demandName(name) } : { id }),
);

/** One by its id, or all that bear a name. Says how many. */
export async function revokeToken(services: Services, principal: Principal, which: { id: number } | Named) {
  if (!('id' in which)) return revokeNamed(services, principal, which);
  const token = await services.prisma.token.findUnique({ where: { id: which.id }, include: { actor: true } });
  return revokeNamed(services, principal, { id: which.id, name: token?.actor.name ?? '' });
}
