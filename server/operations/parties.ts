import { Refusal } from '../auth/refusal';
import { operation } from './operation';
import { renewTermsByIdentifier } from './terms';

/** Says which parties are us, which gives each document its direction. */
export const claimIdentifiers = operation<{ identifiers: string[] }>(
  { action: 'claim identifiers', permission: 'administer', subject: ({ identifiers }) => identifiers.join(', ') },
  async (services, { actorId }, { identifiers }) => {
    if (identifiers.length === 0) throw new Refusal(400, 'Name at least one identifier.');
    await services.settings.addOwnIdentifiers(identifiers);
    await renewTermsByIdentifier(services, actorId, identifiers);
  },
);
