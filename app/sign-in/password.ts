import { createHmac, hash, randomUUID } from 'node:crypto';
import { cookies } from 'next/headers';
import type { CookieOption } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import { isRefusal } from '@/server/auth/refusal';
import { signIn, userName } from '@/server/auth/users';
import { CLIENT_ADDRESS } from '@/server/runtime/proxy';
import type { Services } from '@/server/runtime/services';

const YEAR_SECONDS = 365 * 86_400;

/** Shows that a browser has signed in under a name, so that strangers' failures do not keep it out. */
function markOf(secret: string, name: string, id: string): string {
  return `${id}.${createHmac('sha256', secret).update(`known browser ${id} ${name}`).digest('base64url')}`;
}

export function byPassword(services: Services, secret: string, cookie: (purpose: string) => CookieOption) {
  return CredentialsProvider({
    credentials: { name: {}, password: {} },
    async authorize(credentials, { headers }) {
      const { name: typed, password } = credentials ?? {};
      if (typeof typed !== 'string' || typeof password !== 'string') return null;
      const name = userName(typed);
      const jar = await cookies();
      const known = cookie('known');
      const mark = jar.get(known.name)?.value ?? '';
      const [id = ''] = mark.split('.');
      // Digests are compared, so that the time taken says nothing of the right mark.
      const browser = hash('sha256', mark) === hash('sha256', markOf(secret, name, id)) ? id : undefined;
      const visitor = { address: headers?.[CLIENT_ADDRESS], browser };
      // next-auth hands the message of whatever is thrown to the browser.
      const principal = await signIn(services, name, password, visitor).catch((error) => {
        if (isRefusal(error)) throw new Error(`TooMany ${error.members.minutes}`);
        services.logger.error({ err: error }, 'A sign-in failed.');
        throw new Error('Server');
      });
      if (!principal) return null;
      jar.set(known.name, markOf(secret, name, randomUUID()), { ...known.options, maxAge: YEAR_SECONDS });
      return { id: String(principal.actorId), actorId: principal.actorId };
    },
  });
}
