import { z } from 'zod';
import { discoveryAddress, isIssuer, type SsoSettings } from '../auth/settings';
import { fromEnvironment } from '../runtime/setting-values';

const discovery = z.object({ issuer: z.string() });

/** The provider judges the client's id and secret only when someone signs in. */
export async function checkProvider(sso: SsoSettings): Promise<string> {
  fromEnvironment(sso.secretEnv);
  const address = discoveryAddress(sso);
  const answer = await fetch(address, { redirect: 'manual', signal: AbortSignal.timeout(10_000) }).catch((error) => {
    throw new Error(`${address} cannot be reached: ${(error.cause ?? error).message}`);
  });
  const issuer = discovery.safeParse(await answer.json().catch(() => null)).data?.issuer;
  if (!issuer) throw new Error(`${address} answers ${answer.status}, and describes no OpenID provider.`);
  if (!isIssuer(sso, issuer)) throw new Error(`The provider calls itself ${issuer}. Put that in sso.issuer.`);
  return `${issuer} answers`;
}
