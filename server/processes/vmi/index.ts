import type { BuiltInProcess } from '../types';
import { behaviour } from './behaviour';
import { figuresOf } from './figures';
import { intentsOf, whyIgnored } from './intents';
import type { Position } from './position';
import { APPROVALS, REPORT } from './record';
import { stockVocabulary } from './vocabulary';

export const VMI = 'vmi';

export const vmi: BuiltInProcess<Position> = {
  name: VMI,
  file: 'server/processes/vmi/vmi.yaml',
  behaviour,
  figuresOf,
  intentsOf,
  whyIgnored,
  // Its intents are all aside, so no news of a document is led here.
  eventFor: () => REPORT,
  vocabulary: stockVocabulary,
  approvals: APPROVALS,
};
