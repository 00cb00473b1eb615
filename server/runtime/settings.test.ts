import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { SettingsFile } from './settings';
import { dataFolder, recordingLogger } from './testing';

function open(text?: string) {
  const folder = dataFolder({ settings: text });
  const { logger, messages } = recordingLogger();
  const another = () => new SettingsFile(folder, logger);
  return { settings: another(), another, file: join(folder, 'edicycle.yaml'), messages };
}

test.each([
  [
    'leading zeros and number-like text',
    'us:\n  identifiers: [00123, 1e5, 0x10, no]\n',
    ['00123', '1e5', '0x10', 'no'],
  ],
  ['a byte order mark and CRLF', '\uFEFFus:\r\n  identifiers:\r\n    - ACME\r\n', ['ACME']],
  ['CR alone after a comment', '# ours\rus:\r  identifiers: [ACME]\r', ['ACME']],
  ['the hard spaces and fence of a web page', '```yaml\nus:\n\u00a0 identifiers:\u00a0[ACME]\n```\n', ['ACME']],
  ['the padding of an ISA', 'us: {identifiers: ["ACME           "]}', ['ACME']],
  ['nothing', '', []],
  ['comments alone', '# to do\n', []],
  ['a section with nothing in it', 'us:\n', []],
  ['a key with nothing after it', 'us:\n  identifiers:\n', []],
])('a file with %s is read as it was meant, and can be added to', async (_, text, identifiers) => {
  const { settings } = open(text);
  expect(settings.current().us).toEqual({ identifiers });
  await settings.addOwnIdentifiers(['007']);
  expect(settings.current().us.identifiers).toEqual([...identifiers, '007']);
});

test.each([
  ['# ours\nus:\n  identifiers: []\n  identifers: [A]\n', /edicycle\.yaml:4: us: .*"identifers"/],
  ['us:\n  identifiers: []\n\nport: 80\n', /edicycle\.yaml:4: .*"port"/],
  ['us:\n  identifiers: ACME\n', /edicycle\.yaml:2: us\.identifiers: expected a list/],
  ['us:\n  identifiers:\n    - A\n    - ZZ: B\n', /edicycle\.yaml:4: .*expected an identifier/],
  ['us:\n\tidentifiers: []\n', /edicycle\.yaml:2: Tabs/],
  ['us:\n  identifiers: [*ACME]\n', /edicycle\.yaml:2: /],
])('the mistake in %j is named with its line', (text, message) => {
  expect(() => open(text)).toThrow(message);
});

const HOOK = 'destinations:\n  desk:\n    kind: webhook\n    types: [edi.*]\n    urlEnv: DESK_URL\n';

test.each([
  [HOOK, '3: destinations.desk.secretEnv: is missing: give it the name of the environment variable'],
  [`${HOOK}    secretEnv:\n`, '6: destinations.desk.secretEnv: is empty: give it the name'],
  [`${HOOK}    secretEnv: whsec_abc\n`, '6: destinations.desk.secretEnv: expected the name of an environment variable'],
  [
    'erpEvents: { topic: erp, sasl: { mechanism: plain, usernameEnv: U } }',
    '1: erpEvents.sasl.passwordEnv: is missing',
  ],
])("a variable's name that is left out is told from one that is wrong: %j", (text, message) => {
  expect(() => open(text)).toThrow(`edicycle.yaml:${message}`);
});

test.each([
  ['utf16le', true],
  ['utf16le', false],
  ['utf16be', true],
  ['utf16be', false],
  ['windows-1252', false],
])('a file in %s (byte order mark: %s) gives the same settings, and can be added to', async (encoding, addBOM) => {
  const text = '# Réglages\r\nus:\r\n  identifiers: [SOCIÉTÉ, CŒUR]\r\n';
  const { settings, another, file } = open(text);
  const clean = settings.current();
  writeFileSync(file, iconv.encode(text, encoding, { addBOM }));
  expect(another().current()).toEqual(clean);
  await another().addOwnIdentifiers(['007']);
  expect(another().current().us.identifiers).toEqual(['SOCIÉTÉ', 'CŒUR', '007']);
});

test('a file in two encodings is refused, with its name and the line', () => {
  const { another, file } = open();
  writeFileSync(file, Buffer.concat([Buffer.from('us: {identifiers: [SOCIÉTÉ]}\n'), Buffer.from('# été\n', 'latin1')]));
  expect(another).toThrow('edicycle.yaml: Line 2 is not UTF-8');
});

test('an edit counts at once, and a bad one keeps the last good settings', () => {
  const { settings, file, messages } = open();
  writeFileSync(file, 'us: {identifiers: [ACME]}');
  expect(settings.current().us.identifiers).toEqual(['ACME']);
  writeFileSync(file, 'us: {identifiers: [ACME');
  expect([settings.current(), settings.current()].map(({ us }) => us.identifiers)).toEqual([['ACME'], ['ACME']]);
  expect(messages).toEqual([expect.stringContaining('edicycle.yaml:1:')]);
});

test('adding identifiers keeps the comments, repeats none, and loses none added at the same time', async () => {
  const { settings, another, file } = open();
  const comments = () => readFileSync(file, 'utf8').match(/#.*/g);
  const before = comments();
  await Promise.all([settings.addOwnIdentifiers(['A', 'B', 'A']), another().addOwnIdentifiers(['B', 'C'])]);
  expect(settings.current().us.identifiers.toSorted()).toEqual(['A', 'B', 'C']);
  expect(before.length).toBeGreaterThan(0);
  expect(comments()).toEqual(before);
});

test('any identifier reads back as it was added', async () => {
  const identifier = fc
    .string({ unit: fc.constantFrom(...'0aé:#,-*&![]{}"\'\\ \n~|>%@') })
    .map((text) => text.trim())
    .filter(Boolean);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(identifier), async (identifiers) => {
      const { settings, another } = open();
      await settings.addOwnIdentifiers(identifiers);
      expect(another().current().us.identifiers).toEqual(identifiers);
    }),
    { seed: 1, numRuns: 60 },
  );
});
