import { hash } from 'node:crypto';
import type { Services } from '../runtime/services';
import { SYSTEM_ACTOR } from '../store/types';

// One statement: of several workers, the one whose update wins writes the entry. A section seen first is no change.
const RECORD = `with given as (select * from unnest($1::text[], $2::text[]) as given (name, digest)),
  added as (insert into settings_section select * from given on conflict do nothing),
  changed as (update settings_section known set digest = given.digest from given
              where known.name = given.name and known.digest <> given.digest returning known.name)
  insert into audit (actor_id, action, kind, subject, detail)
  select ${SYSTEM_ACTOR}, 'change settings', 'settings', 'edicycle.yaml', string_agg(name, ', ' order by name)
  from changed having count(*) > 0`;

/** The settings are edited by hand, so the audit log can say which sections changed and when, but not who did it. */
export async function auditSettings({ db, settings }: Services): Promise<void> {
  const sections = Object.entries(settings.current());
  const digests = sections.map(([, section]) => hash('sha256', JSON.stringify(section ?? null)));
  await db.query(RECORD, [sections.map(([name]) => name), digests]);
}
