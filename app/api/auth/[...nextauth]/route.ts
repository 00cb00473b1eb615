import { NextRequest } from 'next/server';
import NextAuth from 'next-auth';
import { authOptions } from '@/app/auth-options';
import { readBytes } from '@/server/api/body';
import { problem } from '@/server/api/exchange';
import { problemFor } from '@/server/api/failures';
import { apiRequestOf, toResponse } from '@/server/api/web';
import { currentServices } from '@/server/runtime/current';

type Context = { params: Promise<{ nextauth: string[] }> };

const MAX_FORM_BYTES = 32 * 1024;
// next-auth has more, among them pages of its own and `_log`, through which anyone could write to our log.
const USED =
  /^(GET (providers|csrf|session|signin|error|callback\/oidc)|POST (signin\/oidc|callback\/credentials|signout))$/;

/** next-auth would read a body of any size, and fail on one that is not what it claims to be. */
async function asForm(request: NextRequest): Promise<NextRequest> {
  const body = String(await readBytes(apiRequestOf(request), MAX_FORM_BYTES));
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  return new NextRequest(request.url, { method: 'POST', headers, body });
}

async function answer(request: NextRequest, context: Context): Promise<Response> {
  if (!USED.test(`${request.method} ${(await context.params).nextauth.join('/')}`))
    return toResponse(problem(404, 'Signing in has no such step.'));
  try {
    return await NextAuth(request.method === 'POST' ? await asForm(request) : request, context, await authOptions());
  } catch (error) {
    return toResponse(problemFor(currentServices(), error));
  }
}

export { answer as GET, answer as POST };
