import { acknowledgeEdifact } from './edifact/acknowledgment';
import { gather, type Run } from './faults';
import type { Precedent, Stamp, Written } from './types';
import { acknowledgeX12 } from './x12/acknowledgment';

interface Acknowledgment {
  /** Indexes of the documents that it answers. */
  covers: number[];
  precedent: Precedent;
  write(stamp: Stamp): Written;
}

const ACKNOWLEDGMENT_TYPES = ['997', '999', 'TA1', 'CONTRL'];

const isOwed = ({ standard, type, interchange, group }: Precedent): boolean =>
  (standard === 'x12' || standard === 'edifact') &&
  interchange !== undefined &&
  !ACKNOWLEDGMENT_TYPES.includes(type) &&
  group?.code !== 'FA';

/**
 * One acknowledgment for each interchange of a file. Two envelopes can be equal in every value, so they are told apart
 * by identity: the documents must share their `interchange` and `group` objects, as the reader gives them.
 */
export function acknowledgmentsFor(received: Precedent[]): Acknowledgment[] {
  // Only indexes are gathered, as an interchange may have a million documents.
  const at = (index: number) => received[index] as Precedent;
  const owed = [...received.keys()].filter((index) => isOwed(at(index)));
  return gather(owed, (index) => at(index).interchange).map((covers) => {
    const precedent = at(covers[0]);
    const acknowledge = precedent.standard === 'x12' ? acknowledgeX12 : acknowledgeEdifact;
    return { covers, precedent, write: (stamp) => acknowledge(covers.map(at) as Run<Precedent>, stamp) };
  });
}
