import { expect, test } from 'vitest';
import { DEFAULT_PROFILE } from '../processes/profile';
import { writePartners } from './export';
import { readPartners } from './read';

const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const partners = (count, profile = {}) =>
  several(count, (index) => ({ identifier: `P${index}`, aliases: [], profile: { ...DEFAULT_PROFILE, ...profile } }));
const identifiersIn = (text) => readPartners(Buffer.from(text)).changes.map(({ change }) => change.identifier);

test('more partners than one import takes are exported in parts, which hold each once', () => {
  const all = partners(5001);
  expect(() => writePartners(all, 'csv')).toThrow(expect.objectContaining({ status: 409, members: { parts: 2 } }));
  expect([1, 2].flatMap((part) => identifiersIn(writePartners(all, 'csv', part)))).toEqual(
    all.map(({ identifier }) => identifier),
  );
  expect(() => writePartners(all, 'csv', 3)).toThrow('its last is 2');
});

test('so are profiles with more bytes, or more tokens, than an import takes', () => {
  const contacts = several(50, (index) => ({ name: 'N'.repeat(200), email: `${index}@example.com` }));
  expect(() => writePartners(partners(1500, { contacts }), 'json')).toThrow('it comes in 2 files');
  const holidays = several(500, (index) => `${2000 + index}-01-01`);
  expect(() => writePartners(partners(1500, { holidays }), 'json')).toThrow('it comes in 2 files');
});

test('the export of the list of parties gives their aliases back', () => {
  const file =
    'identifier,name,aliases,hasProfile,ours\r\nA,Alder,"[""007"",""X,Y""]",true,false\r\nB,Birch,[],false,true\r\n';
  expect(readPartners(Buffer.from(file)).changes.map(({ change }) => change.aliases)).toEqual([['007', 'X,Y'], []]);
});
