import type { BuiltInProcess } from '../types';
import { behaviour } from './behaviour';
import { figuresOf, worthOf } from './figures';
import { intentsOf } from './intents';
import type { Visit } from './visit';
import { visitVocabulary } from './vocabulary';

export const PUNCHOUT = 'punchout';

export const punchout: BuiltInProcess<Visit> = {
  name: PUNCHOUT,
  file: 'server/processes/punchout/punchout.yaml',
  behaviour,
  figuresOf,
  worthOf,
  intentsOf,
  eventFor: ({ news }) => (news === 'verdict' ? 'setup response' : 'document news'),
  vocabulary: visitVocabulary,
};
