import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from './person';

const redactor = new Redactor({ user: { id: 3, name: 'admin' }, terms: ["Zoé O'Neil", 'zoe@example.com'] });

test.each([
  ['utf8', "PER*BD*ZOÉ O'NEIL*EM*Zoe@Example.com~", 'PER*BD*XXXX XXXXXX*EM*XXXXXXXXXXXXXXX~'],
  ['latin1', "CTA+PD+:Zoé O?'Neil'COM+zoe@example.com:EM'", "CTA+PD+:XXX XXXXXXX'COM+XXXXXXXXXXXXXXX:EM'"],
  ['utf8', '<Name>Zo&#233; O&apos;Neil</Name>', '<Name>XXXXXXXX XXXXXXXXXXX</Name>'],
  ['utf8', '%3EZo%C3%A9+O%27Neil%3C', '%3EXXXXXXXX+XXXXXXXX%3C'],
  ['utf8', "N1*ST*ZOE O'N\r\nEIL~", 'N1*ST*XXX XXX\r\nXXX~'],
])('a person is masked in a file however it spells them: %s %s', (charset, file, masked) => {
  expect(redactor.bytes(Buffer.from(file, charset)).toString(charset)).toBe(masked);
});

test('other people, field names and roles are left alone', () => {
  const others = JSON.stringify({
    admin: 'admin',
    detail: 'admin',
    note: "chloe.zoe@example.com, zoe@example.com.au, admin@example.com, administer, Zoé O'Neill",
  });
  expect(redactor.text(others, '')).toBe(others);
  expect(redactor.text('{"assignee":"admin","note":"Ask\\nzoe@example.com."}', '')).toBe(
    '{"assignee":"[erased]","note":"Ask\\n[erased]."}',
  );
});

test('a masked file keeps its length, and all that is around the person', () => {
  const address = Buffer.from('*zoe@example.com*');
  fc.assert(
    fc.property(fc.uint8Array(), fc.uint8Array(), (before, after) => {
      const masked = Buffer.concat([before, Buffer.from(`*${'X'.repeat(15)}*`), after]);
      expect(redactor.bytes(Buffer.concat([before, address, after]))).toEqual(masked);
    }),
    { seed: 1 },
  );
});
