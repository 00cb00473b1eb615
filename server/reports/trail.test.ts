import { expect, test } from 'vitest';
import { loadDefinition } from '../engine/parse';
import { plainBehaviour } from '../processes/plain';
import { KIND, unpack } from './facts';
import { factsOf } from './trail';

const BILL = `
states:
  - OPEN: { awaits: pay }
  - APPROVED: { awaits: pay }
  - PAID
transitions:
  OPEN -> APPROVED: on approve
  OPEN, APPROVED -> PAID: on pay
timers:
  - OPEN timeout 1d -> escalate(unpaid)
  - APPROVED timeout 1d -> escalate(unpaid)
`;

test('a step that is late in two states counts once, under the first', () => {
  const definition = loadDefinition('bill', BILL, plainBehaviour);
  const ids = ['', 'OPEN', 'APPROVED', 'PAID'];
  const stays = [
    { definition, state: 'OPEN', from: 0, to: 20, deadline: 10 },
    { definition, state: 'APPROVED', from: 20, to: 30, deadline: 10, endedBy: 'step' },
    { definition, state: 'PAID', from: 30 },
  ];
  const late = (stays) =>
    factsOf({ definition, stays, deadline: null, buyer: 1, supplier: null }, (state) => ids.indexOf(state), 40)
      .map(unpack)
      .flatMap(({ kind, stateId }) => (kind === KIND.bad ? ids[stateId] : []));
  expect([late(stays), late(stays.slice(1))]).toEqual([['OPEN'], ['OPEN']]);
});
