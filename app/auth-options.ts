import { hash } from 'node:crypto';
import { headers } from 'next/headers';
import type { AuthOptions } from 'next-auth';
import { endSession, openSession, SESSION_SECONDS } from '@/server/auth/sessions';
import { admit, type Claims } from '@/server/auth/sso';
import { currentServices } from '@/server/runtime/current';
import { isSecure } from '@/server/runtime/proxy';
import { byPassword } from './sign-in/password';
import { bySingleSignOn } from './sign-in/single-sign-on';

declare module 'next-auth' {
  interface Session {
    id: string;
  }
  interface User {
    actorId?: number;
    claims?: Claims;
  }
}

declare module 'next-auth/jwt' {
  interface JWT {
    session: string;
  }
}

/** Browsers share a host's cookies between its ports, so each installation names its own. */
function cookiesOf(secret: string, secure: boolean) {
  const installation = hash('sha256', `cookie name ${secret}`).slice(0, 8);
  return (purpose: string) => ({
    name: `${secure ? '__Host-' : ''}edicycle-${installation}.${purpose}`,
    options: { httpOnly: true, sameSite: 'lax', path: '/', secure } as const,
  });
}

export async function authOptions(): Promise<AuthOptions> {
  const services = currentServices();
  const secret = process.env.NEXTAUTH_SECRET;
  if (!secret) throw new Error('NEXTAUTH_SECRET is not set. Start the console with `edicycle serve`.');
  const cookie = cookiesOf(secret, isSecure((await headers()).get('x-forwarded-proto')));
  const { sso } = services.settings.current();
  return {
    secret,
    cookies: {
      sessionToken: cookie('session'),
      csrfToken: cookie('csrf'),
      callbackUrl: cookie('callback'),
      pkceCodeVerifier: cookie('pkce'),
      state: cookie('state'),
      nonce: cookie('nonce'),
    },
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [byPassword(services, secret, cookie), ...(sso ? [bySingleSignOn(sso)] : [])],
    callbacks: {
      // The one callback that can turn a person away with a reason. `jwt` gets the same `user` next.
      async signIn({ user }) {
        if (!sso || !user.claims) return true;
        const admission = await admit(services, sso, user.claims).catch((error) => {
          services.logger.error({ err: error }, 'A single sign-on failed.');
          return { refusal: 'Callback' };
        });
        if ('refusal' in admission) return `/sign-in?error=${admission.refusal}`;
        user.actorId = admission.actorId;
        return true;
      },
      jwt: async ({ token, user }) => (user?.actorId ? { session: await openSession(services, user.actorId) } : token),
      session: ({ session, token }) => ({ expires: session.expires, id: token.session }),
    },
    events: { signOut: ({ token }) => endSession(services, token.session) },
    logger: {
      warn: (code) => services.logger.warn(code),
      // The rest of what next-auth passes may hold a provider's tokens.
      error(code, cause) {
        const { message } = cause instanceof Error ? cause : cause.error;
        services.logger.warn(`A sign-in or a session failed: ${code}: ${message?.slice(0, 300)}`);
      },
    },
  };
}
