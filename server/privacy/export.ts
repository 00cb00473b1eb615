import { audit } from '../auth/audit';
import type { Services } from '../runtime/services';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { subjectOf } from './erase';
import { findMentions } from './mentions';
import { type Person, Redactor } from './person';

/** What is held about a user, and what they did. Digests of passwords and tokens stay out. */
const OF_USER = {
  account: `select name, role, issuer, subject, created_at as "createdAt", disabled_at as "disabledAt"
    from account join actor on id = actor_id where id = $1`,
  session: 'select ends_at as "endsAt" from session where actor_id = $1',
  token: `select name, role, created_at as "createdAt", revoked_at as "revokedAt"
    from token join actor on actor.id = actor_id where owner_id = $1`,
  'own view': 'select name, address from saved_view where actor_id = $1',
  'share link': 'select cycle_id as cycle, created_at as "createdAt" from share_link where actor_id = $1',
  action: 'select at, action, kind, subject, detail, reason from audit where actor_id = $1 order by id',
  event: `select at, process, key, event, payload from history join cycle on id = cycle_id
    where actor_id = $1 order by at`,
  upload: 'select id, name, received_at as "receivedAt" from interchange where actor_id = $1 order by id',
};

/** All that is held about a person, as records of several kinds. */
export async function gather(services: Services, person: Person): Promise<{ kind: string }[]> {
  let records: { kind: string }[] = [];
  for (const [kind, query] of person.user ? Object.entries(OF_USER) : []) {
    const { rows } = await services.db.query(query, [person.user?.id]);
    records = records.concat(rows.map((data) => ({ kind, data })));
  }
  const mentions = await findMentions(services, new Redactor(person));
  return records.concat(mentions.map(({ kind, id, texts, kept }) => ({ kind, id, texts, keptUntil: kept?.until })));
}

export const auditExport = (services: Services, person: Person): Promise<void> =>
  audit(
    services,
    { actorId: COMMAND_LINE_ACTOR },
    { action: 'export person', kind: 'user', subject: subjectOf(person) },
  );
