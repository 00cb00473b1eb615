import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInProcesses } from '../processes';
import { plainBehaviour } from '../processes/plain';
import { meaningOf, parseDefinition } from './parse';
import { jsonSchema } from './schema';

const TRIP = `states:
  - ASKED
  - BOOKED
  - DONE
  - UNDOING
  - DROPPED
remember:
  ask:
    price: event.price
guards:
  cheap: cycle.price < 500
commands:
  book:
    data:
      price: cycle.price
opens: [ask]
transitions:
  ASKED -> BOOKED: on approve if cheap do book()
  BOOKED -> DONE: on travel
  (any) -> DROPPED: on cancel
timers:
  ASKED timeout 2d -> escalate(slow)
  BOOKED timeout 90d -> escalate(slow)
  UNDOING timeout 2d -> escalate(slow)
compensation:
  during: UNDOING
  undo:
    BOOKED: release
`;
const findingsOf = (source) =>
  parseDefinition('trip', source, plainBehaviour).findings.map(
    ({ line, severity, message }) => `${line} ${severity}: ${message}`,
  );

test.each(builtInProcesses)('the built-in $name has no finding', ({ name, file, behaviour }) => {
  expect(parseDefinition(name, readFileSync(file, 'utf8'), behaviour).findings).toEqual([]);
});

test('a sound definition has no finding', () => expect(findingsOf(TRIP)).toEqual([]));

test.each([
  ['if cheap', 'if chep', '18 error: Unknown guard "chep" in ASKED -> BOOKED. Did you mean cheap?'],
  ['book()', 'bok()', '18 error: Unknown action "bok" in ASKED -> BOOKED. Did you mean book?'],
  ['book()', 'emit(book)', '18 error: In ASKED -> BOOKED, write book()'],
  ['timers:', 'timer:', '21 error: Unknown section "timer". Did you mean timers?'],
  ['    data:', '    dta:', '14 error: Unknown key "dta" in commands.book. Did you mean data?'],
  ['      price:', '      key:', '15 error: Messages have a field "key"'],
  [
    'cycle.price < 500',
    'cycle.prise < 500',
    '11 error: Nothing under "remember" sets cycle.prise. Did you mean price?',
  ],
  ['cycle.price < 500', 'cycle.price <', '11 error: In "cycle.price <"'],
  ['  ask:', '  aks:', '8 error: Unknown event "aks". Did you mean ask?'],
  ['    BOOKED: release', '    BOKED: release', '28 error: Unknown state BOKED. Did you mean BOOKED?'],
  [
    'on travel',
    'automatic if event.gone',
    '19 error: An automatic transition has no event, and cannot read event.gone',
  ],
  ['on travel', 'on travel\n  BOOKED -> DONE: on travel', '20 error: From BOOKED, "travel" is written twice'],
  [
    'on travel',
    'on travel\n  BOOKED -> ASKED: on travel if cheap',
    '20 error: From BOOKED, "travel" always leads to DONE',
  ],
  [
    'on travel',
    'on travel\n  BOOKED -> ASKED: automatic if cheap\n  ASKED -> BOOKED: automatic if cheap',
    '21 error: Automatic transitions loop for ever if cheap: ASKED -> BOOKED -> ASKED',
  ],
  ['opens: [ask]', 'opens: [ask]\nopens: [go]', '17 error: "opens" is given twice'],
  ['  - DONE', '\t- DONE', '4 error: Tabs'],
  ['  BOOKED timeout 90d -> escalate(slow)\n', '', '3 warning: State BOOKED has no timer'],
  ['  undo:\n    BOOKED: release\n', '', '18 warning: book() into BOOKED has no undo'],
  ['90d -> escalate(slow)', '90d -> DROPPED', '23 warning: This timer goes to DROPPED and undoes nothing'],
  [' if cheap', '', '11 warning: Nothing uses the guard "cheap"'],
])('%j written %j is found on its line', (right, wrong, finding) => {
  expect(findingsOf(TRIP.replace(right, wrong))).toContainEqual(expect.stringContaining(finding));
});

test('one run names a bad duration, an unknown name and an ambiguity, and nothing that only follows from them', () => {
  const source = TRIP.replace('90d', '90 days').replace(
    '-> DONE: on travel',
    '-> DOEN: on travel\n  BOOKED -> ASKED: on travel',
  );
  expect(findingsOf(source)).toEqual([
    expect.stringContaining('19 error: Unknown state DOEN'),
    expect.stringContaining('20 error: From BOOKED, "travel" leads to both'),
    expect.stringContaining('24 error: "90 days" is not a duration'),
  ]);
});

test('an error state with no way out is a warning, unless it is declared final', () => {
  const source = `${TRIP.replace('on travel', 'on travel\n  BOOKED -> LOST: on lose')}errors:\n  - LOST`;
  expect(findingsOf(source)).toEqual(['31 warning: Error state LOST has no way out']);
  expect(findingsOf(`${source}: { final: true }`)).toEqual([]);
});

test('aliases that multiply, deep nesting and sheer size are refused in words', () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join('\n');
  expect(findingsOf(`a0: &a0 [x]\n${bomb}\nfacts: *a12`)).toEqual([expect.stringContaining('20,000 values')]);
  expect(findingsOf(`states: ${'['.repeat(20_000)}`)[0]).toContain('error');
  expect(findingsOf('#'.repeat(300_000))).toEqual(['1 error: A definition may hold 256 kB']);
  expect(findingsOf(`states: [${Array.from({ length: 201 }, (_, n) => `S${n}`)}]`)[0]).toContain('200 states');
});

test('comments, spacing and the order of sections do not change what a definition means', () => {
  const untidy = `opens:\n- ask # first\n${TRIP.replace('opens: [ask]\n', '').replaceAll(' -> ', '\u00a0->  ')}`;
  expect(meaningOf(untidy.replaceAll('\n', '\r\n'))).toBe(meaningOf(TRIP));
  for (const change of [
    ['500', '501'],
    ['90d', '91d'],
    ['release', 'free'],
  ]) {
    expect(meaningOf(TRIP.replace(...change))).not.toBe(meaningOf(TRIP));
  }
});

test('the JSON Schema that is shipped is the one that validates', () => {
  const shipped = JSON.parse(readFileSync('schemas/definition.schema.json', 'utf8'));
  expect(shipped, 'Write it again with `edicycle process schema`').toEqual(jsonSchema());
});
