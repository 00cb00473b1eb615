// pg and libpq read the same address differently. To pg, `ssl=true` and `sslmode=require` mean `verify-full`, against
// Node's authorities. libpq knows no `ssl`, and trusts only a file. So libpq is given what pg made of the address.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ConnectionOptions, rootCertificates } from 'node:tls';

async function authoritiesOfNode(): Promise<string> {
  // Node too goes on without a file that it cannot read.
  const extra = await readFile(process.env.NODE_EXTRA_CA_CERTS ?? '', 'utf8').catch(() => '');
  return [...rootCertificates, extra].join('\n');
}

/** libpq's variables for pg's `ssl`, with their files written to a private folder. */
export async function tlsVariables(ssl: boolean | ConnectionOptions, folder: string): Promise<Record<string, string>> {
  if (!ssl) return { PGSSLMODE: 'disable' };
  const { rejectUnauthorized = true, checkServerIdentity, ca, cert, key }: ConnectionOptions = ssl === true ? {} : ssl;
  const verifying = checkServerIdentity ? 'verify-ca' : 'verify-full';
  const variables: Record<string, string> = { PGSSLMODE: rejectUnauthorized ? verifying : 'require' };
  const roots = rejectUnauthorized ? (ca ?? (await authoritiesOfNode())) : undefined;
  // A file that is named and absent keeps libpq from those in ~/.postgresql, which pg does not read.
  for (const [name, pem] of Object.entries({ PGSSLROOTCERT: roots, PGSSLCERT: cert, PGSSLKEY: key })) {
    const file = join(folder, name);
    if (pem) await writeFile(file, String(pem), { mode: 0o600 });
    variables[name] = file;
  }
  return variables;
}
