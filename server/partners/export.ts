import { stringify as toCsv } from 'csv-stringify/sync';
import { stringify as toYaml } from 'yaml';
import { hasFewTokens } from '../engine/yaml';
import type { Partner } from '../queries/partners';
import { choosePart } from '../reference/parts';
import { COLUMNS } from './columns';
import { type ExportFormat, PARTNER_LIMITS, STEPS } from './schema';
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

function fileOf(partners: Partner[], format: ExportFormat): string {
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
  const entries = partners.map(entryOf);
  if (format === 'yaml') return toYaml({ partners: entries }, { aliasDuplicateObjects: false });
  // A line for each, since indenting would use up most of what an import may hold.
  return `{"partners": [\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
}

/** Halves the list until each file is within the limits of an import, which one partner always is. */
function filesOf(partners: Partner[], format: ExportFormat): string[] {
  if (partners.length <= PARTNER_LIMITS.partners) {
    const file = fileOf(partners, format);
    if (Buffer.byteLength(file) <= PARTNER_LIMITS.bytes && (format === 'csv' || hasFewTokens(file))) return [file];
  }
  const half = partners.length >> 1;
  return [partners.slice(0, half), partners.slice(half)].flatMap((some) => filesOf(some, format));
}

export const writePartners = (partners: Partner[], format: ExportFormat, part?: number): string =>
  choosePart(filesOf(partners, format), part);
