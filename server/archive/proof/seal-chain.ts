import { decode, digestOf, SEAL_FORMAT, type Seal, sealName, sealNumber } from '../formats';
import type { LastSeal, SealSource } from '../sealer';
import type { Faults } from './faults';

export interface SealChain {
  count: number;
  last: LastSeal | null;
}

/**
 * Follows the seals from number `first`, one in memory at a time. A number comes twice where the vault was switched
 * just after a crash, and then either may be followed.
 */
export async function followSeals(
  sources: SealSource[],
  first: number,
  faults: Faults,
  check: (seal: Seal, sha256: string) => unknown,
): Promise<SealChain> {
  const digests = new Map<number, string[]>();
  const chain: SealChain = { count: 0, last: null };
  let reached = first - 1;
  for (const { name, read } of sources.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const number = sealNumber(name);
    if (Number.isNaN(number)) continue;
    if (number > reached + 1) faults.add(missingSeals(reached + 1, number - 1));
    reached = number;
    const bytes = await read();
    const seal = bytes && decode<Seal>(bytes, SEAL_FORMAT);
    if (!bytes || seal?.number !== number) {
      faults.add({ object: name, message: `${name} was altered: it is no longer that seal` });
      continue;
    }
    if (digests.get(number - 1)?.includes(seal.previous ?? '') === false) {
      const object = sealName(number - 1);
      faults.add({ object, message: `${object} or the next seal was altered: the chain breaks between them` });
    }
    const sha256 = digestOf(bytes);
    digests.set(number, [...(digests.get(number) ?? []), sha256]);
    chain.count++;
    chain.last = { number, sha256 };
    await check(seal, sha256);
  }
  return chain;
}

export function missingSeals(from: number, to: number) {
  const object = sealName(from);
  return { object, message: `${object} is missing${to > from ? `, and so are the ${to - from} after it` : ''}` };
}

export function sealedHeadFault(seal: number, found: string | null | undefined): string {
  return found
    ? `This history row is not the one that seal ${seal} holds`
    : `This history row is missing: seal ${seal} holds it`;
}
