import { createHash } from 'node:crypto';
import type { AuthOptions } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import { signIn } from '@/server/auth/users';
import { currentServices } from '@/server/runtime/current';
import { explain } from './explain';

interface SignedIn {
  actorId: number;
  /** Kept apart from the token's `iat`, which next-auth moves forward whenever it renews the token. */
  signedInAt: number;
}

declare module 'next-auth' {
  interface Session extends SignedIn {}
}

declare module 'next-auth/jwt' {
  interface JWT extends SignedIn {}
}

const SESSION_SECONDS = 12 * 60 * 60;

/** Browsers share a host's cookies between its ports, so each installation names its own. */
function cookiesOf(secret: string): AuthOptions['cookies'] {
  const installation = createHash('sha256').update(`cookie name ${secret}`).digest('hex').slice(0, 8);
  const secure = process.env.NEXTAUTH_URL?.startsWith('https://') ?? false;
  const cookie = (purpose: string) => ({
    name: `${secure ? '__Host-' : ''}edicycle-${installation}.${purpose}`,
    options: { httpOnly: true, sameSite: 'lax', path: '/', secure } as const,
  });
  return { sessionToken: cookie('session'), csrfToken: cookie('csrf'), callbackUrl: cookie('callback') };
}

export function authOptions(): AuthOptions {
  const services = currentServices();
  const secret = process.env.NEXTAUTH_SECRET;
  if (!secret) throw new Error('NEXTAUTH_SECRET is not set. Start the console with `edicycle serve`.');
  return {
    secret,
    cookies: cookiesOf(secret),
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [
      CredentialsProvider({
        credentials: { name: {}, password: {} },
        async authorize(credentials) {
          const { name, password } = credentials ?? {};
          if (typeof name !== 'string' || typeof password !== 'string') return null;
          // next-auth hands the message of whatever is thrown to the browser.
          const principal = await signIn(services, name, password).catch((error) => {
            throw new Error(explain(services, error));
          });
          return principal && { id: String(principal.actorId) };
        },
      }),
    ],
    callbacks: {
      jwt: ({ token, user }) => (user ? { actorId: Number(user.id), signedInAt: Date.now() } : token),
      session: ({ session, token }) => ({
        expires: session.expires,
        actorId: token.actorId,
        signedInAt: token.signedInAt,
      }),
    },
    logger: {
      warn: (code) => services.logger.warn(code),
      error: (code) => services.logger.warn(`A sign-in or a session failed: ${code}`),
    },
  };
}
