import { z } from 'zod';
import { listOf, optional, variable, word } from '../runtime/setting-values';

const ISSUER = "expected the provider's https:// address, such as https://login.example.com/realms/staff";
const LOOPBACK = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

const groups = listOf(word);

const sso = z.strictObject({
  issuer: z.url(ISSUER).refine((url) => url.startsWith('https://') || LOOPBACK.test(url), ISSUER),
  clientId: word,
  secretEnv: optional(variable, 'OIDC_CLIENT_SECRET'),
  label: optional(word.optional()),
  scope: optional(
    word.refine((scope) => scope.split(/\s+/).includes('openid'), 'must include openid'),
    'openid profile email',
  ),
  groupsClaim: optional(word, 'groups'),
  roles: z
    .strictObject({ admin: groups, operator: groups, support: groups, manager: groups }, 'expected groups by role')
    .refine((roles) => Object.values(roles).flat().length > 0, 'give at least one role a group'),
});

export const ssoSettings = optional(sso.optional());
export type SsoSettings = z.infer<typeof sso>;

const withoutSlash = (address: string) => address.replace(/\/$/, '');

export const discoveryAddress = ({ issuer }: SsoSettings): string =>
  `${withoutSlash(issuer)}/.well-known/openid-configuration`;

export const isIssuer = ({ issuer }: SsoSettings, named: string): boolean =>
  withoutSlash(named) === withoutSlash(issuer);
