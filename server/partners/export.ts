import { stringify as toCsv } from 'csv-stringify/sync';
import { stringify as toYaml } from 'yaml';
import type { Partner } from '../queries/partners';
import { COLUMNS } from './columns';
import { type ExportFormat, STEPS } from './schema';
import { writeDeadline } from './values';

/** With every field, so that importing it gives the same profile whatever is stored. */
function entryOf({ identifier, aliases, profile }: Partner) {
  const deadlines = STEPS.map((step) => [
    step,
    profile.deadlines[step] ? writeDeadline(profile.deadlines[step]) : null,
  ]);
  return { identifier, aliases, ...profile, deadlines: Object.fromEntries(deadlines) };
}

function rowOf(partner: Partner) {
  const contacts = partner.profile.contacts.map(({ name, email }) => (name ? `${name} <${email}>` : email));
  return { ...entryOf(partner), contacts };
}

export function writePartners(partners: Partner[], format: ExportFormat): string {
  if (format === 'csv') {
    return toCsv(partners.map(rowOf), {
      header: true,
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /[;\n]/,
      escape_formulas: true,
      columns: Object.entries(COLUMNS).map(([key, [header]]) => ({ key, header })),
      cast: { boolean: (flag) => (flag ? 'yes' : 'no'), object: (list) => Object.values(list).join('; ') },
    });
  }
  const file = { partners: partners.map(entryOf) };
  return format === 'json' ? `${JSON.stringify(file, null, 2)}\n` : toYaml(file, { aliasDuplicateObjects: false });
}
