import { Refusal } from '../auth/refusal';
import { operation } from './operation';

/** Says which parties are us, which gives each document its direction. */
export const claimIdentifiers = operation<{ identifiers: string[] }>(
  { action: 'claim identifiers', permission: 'administer', subject: ({ identifiers }) => identifiers.join(', ') },
  async ({ settings }, _principal, { identifiers }) => {
    if (identifiers.length === 0) throw new Refusal(400, 'Name at least one identifier.');
    await settings.addOwnIdentifiers(identifiers);
  },
);
