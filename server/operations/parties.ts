import { Refusal } from '../auth/refusal';
import { demandOneFolder } from '../runtime/peers';
import { operation } from './operation';
import { renewTermsByIdentifier } from './terms';

/** Says which parties are us, which gives each document its direction. */
export const claimIdentifiers = operation<{ identifiers: string[] }, string[]>(
  {
    action: 'claim identifiers',
    permission: 'administer',
    kind: 'settings',
    subject: ({ identifiers }) => identifiers.join(', '),
    after: (services, { actorId }, identifiers) => renewTermsByIdentifier(services, actorId, identifiers),
  },
  async (services, _principal, { identifiers }) => {
    if (identifiers.length === 0) throw new Refusal(400, 'Name at least one identifier.');
    await demandOneFolder(services);
    await services.settings.addOwnIdentifiers(identifiers);
    return identifiers;
  },
);
