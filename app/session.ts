import { getServerSession } from 'next-auth';
import { cache } from 'react';
import type { Principal } from '@/server/auth/roles';
import { principalOfSession } from '@/server/auth/sessions';
import { currentServices } from '@/server/runtime/current';
import { authOptions } from './auth-options';

/** Asks the database each time, so that a changed role or a disabled account counts at once. */
export const currentPrincipal = cache(async (): Promise<Principal | null> => {
  const session = await getServerSession(await authOptions());
  return session && principalOfSession(currentServices(), session.id);
});
