import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Refusal } from './refusal';

// Of the equally strong settings that OWASP lists, one that needs only 16 MB a check.
const COST = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;
const SHORTEST = 12;
const LONGEST = 1024;

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose accents.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, cost, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

function encode(salt: Buffer, key: Buffer): string {
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

/** Matches no password, and takes as long to check as a real hash. */
export const DECOY_HASH = encode(randomBytes(16), randomBytes(KEY_BYTES));

export function generatePassword(): string {
  return randomBytes(18).toString('base64url');
}

export async function hashPassword(password: string): Promise<string> {
  if (password.length < SHORTEST || password.length > LONGEST) {
    throw new Refusal(400, `A password has ${SHORTEST} to ${LONGEST} characters.`);
  }
  const salt = randomBytes(16);
  return encode(salt, await derive(password, salt, COST));
}

export async function passwordMatches(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64url'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
