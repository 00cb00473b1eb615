import type { OAuthConfig } from 'next-auth/providers/oauth';
import { discoveryAddress, isIssuer, type SsoSettings } from '@/server/auth/settings';
import { type Claims, groupsIn } from '@/server/auth/sso';

export function bySingleSignOn(settings: SsoSettings): OAuthConfig<Claims> {
  return {
    id: 'oidc',
    name: settings.label ?? 'OpenID Connect',
    type: 'oauth',
    wellKnown: discoveryAddress(settings),
    clientId: settings.clientId,
    clientSecret: process.env[settings.secretEnv]?.trim(),
    authorization: { params: { scope: settings.scope } },
    checks: ['pkce', 'state', 'nonce'],
    idToken: true,
    httpOptions: { timeout: 10_000 },
    userinfo: {
      // Left alone, next-auth reads only the ID token, and many providers keep the groups out of that.
      async request({ client, tokens }) {
        const tokenSet = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        const claims = tokenSet.claims();
        // The library holds the token to the issuer that discovery names, and not to the one that was asked.
        if (!isIssuer(settings, claims.iss)) throw new Error(`The provider is ${claims.iss}, and not sso.issuer.`);
        const complete = groupsIn(claims, settings) !== undefined || !client.issuer.metadata.userinfo_endpoint;
        return complete ? claims : { ...(await client.userinfo(tokenSet)), ...claims };
      },
    },
    profile: (claims) => ({ id: claims.sub, claims }),
  };
}
