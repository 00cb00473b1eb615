import type { Day, Party } from '../../model';
import { digitsOf, isGs1 } from '../route';
import { given, pieces, type Segment } from '../segments';
import type { Precedent } from '../types';

export const date = (qualifier: string, day: Day | undefined): Segment[] =>
  given(day, ['DTM', [qualifier, day && digitsOf(day), '102']]);

/** A cited document and its date. */
export const reference = (qualifier: string, cited: { number?: string; date?: Day } | undefined): Segment[] =>
  cited?.number ? [['RFF', [qualifier, cited.number]], ...date('171', cited.date)] : [];

function nameSegment(role: string, party: Party | undefined): Segment[] {
  const name = pieces(party?.name, 35, 5);
  const id = party?.identifiers[0];
  return given(id ?? name[0], ['NAD', role, id && isGs1(id, 13) ? [id, undefined, '9'] : id, undefined, name]);
}

export const parties = ({ buyer, supplier }: Precedent): Segment[] => [
  ...nameSegment('BY', buyer),
  ...nameSegment('SU', supplier),
];

export function freeText(subject: string, text: string): Segment[] {
  const lines = pieces(text, 70, 5);
  return given(lines[0], ['FTX', subject, undefined, undefined, lines]);
}
