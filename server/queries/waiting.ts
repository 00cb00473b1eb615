import { namesOf, waitingParts } from '../intake/waiting';
import type { Services } from '../runtime/services';
import { Directory } from '../store/parties';
import { Transaction } from '../store/transaction';
import type { Waiting } from './inbox-views';
import { suggestionsFor } from './suggestions';

/** A remittance may wait with thousands. The next come up as these are attached. */
const MOST_PARTS = 5;

/** Adds to each document or held event its waiting parts, with their suggestions. */
export async function withWaiting<Owner extends { id: string; orderNumbers?: string[] }>(
  services: Services,
  owners: Owner[],
): Promise<(Owner & Waiting)[]> {
  const reader = new Transaction(services.db);
  const all = await waitingParts(
    reader,
    owners.map(({ id }) => id),
  );
  const partsOf = (owner: Owner) => all.filter((part) => part.owner === owner.id);
  const seekers = owners.flatMap((owner) =>
    partsOf(owner)
      .slice(0, MOST_PARTS)
      .map((part) => ({ part, orders: owner.orderNumbers ?? [] })),
  );
  const directory = new Directory(reader);
  await directory.load(all.flatMap(namesOf));
  const suggested = await suggestionsFor(services, directory, seekers);
  return owners.map((owner) => {
    const parts = partsOf(owner);
    const waiting = parts
      .slice(0, MOST_PARTS)
      .map((part) => ({ cites: part.cites, process: part.process, suggestions: suggested.get(part) ?? [] }));
    return { ...owner, waiting, waitingCount: parts.length };
  });
}
