import { expect, test } from 'vitest';
import { sameButForWording } from './wording';

const snapshot = ({
  reason = 'over-billed',
  detail = 'Billed too much',
  asked = 'Not needed now',
  note = 'It was refused',
}) => ({
  escalations: [{ reason, detail }],
  cancelled: { reason: asked },
  data: { steps: [{ note }] },
});
const same = (stored) => sameButForWording(stored, snapshot({}), ['{"data":{"reason":"Not needed now"}}']);

test("a release may reword its own sentences, but not a code, an event's words or anything else", () => {
  expect(same(snapshot({ detail: 'Invoiced above the order', note: 'The partner said no' }))).toBe(true);
  expect(same(snapshot({ reason: 'under-billed' }))).toBe(false);
  expect(same(snapshot({ asked: 'Never ordered it' }))).toBe(false);
  expect(same({ ...snapshot({}), escalations: [] })).toBe(false);
  expect(same({ ...snapshot({}), assignee: 'a b' })).toBe(false);
});
