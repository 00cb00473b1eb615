import type { Party } from '../../model';
import { isGs1 } from '../route';
import { cut, given, type Segment } from '../segments';
import type { Precedent } from '../types';

function nameSegment(role: string, party: Party | undefined): Segment[] {
  const name = cut(party?.name, 60);
  const id = party?.identifiers[0];
  return given(name ?? id, ['N1', role, name, id && (isGs1(id, 13) ? 'UL' : 'ZZ'), id]);
}

export const parties = ({ buyer, supplier }: Precedent): Segment[] => [
  ...nameSegment('BY', buyer),
  ...nameSegment('SE', supplier),
];
