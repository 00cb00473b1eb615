import { maskSecrets } from '../mask';

const SECRET_MEMBER = /^(?:shared.?secret|credential.?mac)$/i;
/** A credential, a cart's form field, or `<cXML` in base64 at one of its three alignments. */
const MAY_HOLD_SECRET = /SharedSecret|CredentialMac|c[xX][mM][lL][-_](?:urlencoded|base64)|PGNYTU|xjWE1M|8Y1hNT/;

function holdsSecret(value: unknown): boolean {
  if (typeof value === 'string') return MAY_HOLD_SECRET.test(value);
  if (typeof value !== 'object' || value === null) return false;
  for (const name in value) if (SECRET_MEMBER.test(name) || holdsSecret(Reflect.get(value, name))) return true;
  return false;
}

/** An event's data is kept and shown, and a service may well put a whole cXML message in it. */
export function withoutSharedSecrets(value: unknown): unknown {
  if (!holdsSecret(value)) return value;
  if (typeof value === 'string') return maskSecrets(Buffer.from(value)).toString();
  if (Array.isArray(value)) return value.map(withoutSharedSecrets);
  const members = Object.entries(value as object);
  return Object.fromEntries(
    members.map(([name, member]) => [name, SECRET_MEMBER.test(name) ? '****' : withoutSharedSecrets(member)]),
  );
}
