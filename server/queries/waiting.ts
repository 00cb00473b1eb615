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
  const directory = new Directory(reader);
  await directory.load(all.flatMap(namesOf));
  const described: (Owner & Waiting)[] = [];
  for (const owner of owners) {
    const parts = all.filter((part) => part.owner === owner.id);
    const waiting = await Promise.all(
      parts.slice(0, MOST_PARTS).map(async (part) => ({
        cites: part.cites,
        process: part.process,
        suggestions: await suggestionsFor(services, directory, part, owner.orderNumbers ?? []),
      })),
    );
    described.push({ ...owner, waiting, waitingCount: parts.length });
  }
  return described;
}
