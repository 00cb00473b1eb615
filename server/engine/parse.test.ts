import { describe, expect, test } from 'vitest';
import { plainBehaviour } from '../processes/plain';
import { eventNamed, parseDefinition } from './parse';

const parse = (source) => parseDefinition('loan', source, plainBehaviour);
const errorsOf = (source) =>
  parse(source)
    .findings.filter(({ severity }) => severity === 'error')
    .map(({ line, message }) => `${line}: ${message}`);

const LOAN = `# A library loan
states:
  - RESERVED     # on the shelf
  - LENT
  - RETURNED
  - SHELVED
  - CALLED_OFF

transitions:
  RESERVED -> LENT:    on lend_book
  LENT     -> RETURNED: on return 1
  RETURNED -> SHELVED:  automatic
  (any)    -> CALLED_OFF: on cancel command

timers:
  RESERVED timeout 90m -> escalate(not-collected)
  LENT     timeout 21d -> escalate(overdue)
`;

describe('a definition', () => {
  test('gives its states, timers and events', () => {
    const { definition, findings } = parse(LOAN);
    expect(findings).toEqual([]);
    expect([...definition.states.values()].filter(({ final }) => final).map(({ name }) => name)).toEqual([
      'SHELVED',
      'CALLED_OFF',
    ]);
    expect(definition.states.get('LENT').timers).toMatchObject([{ afterMs: 21 * 86_400_000, level: 1 }]);
    expect([...definition.opening]).toEqual(['create', 'lend_book']);
    expect(['cancel', 'Cancel  Command'].map((name) => eventNamed(definition, name))).toEqual(['cancel', 'cancel']);
  });

  test.each([
    ['Windows line ends and a BOM', `\uFEFF${LOAN.replaceAll('\n', '\r\n')}`],
    [
      'comments among bare timers',
      LOAN.replace('(not-collected)', '(not-collected) # soon\n\n  # later').replace('timers:', 'timers: # two'),
    ],
    ['a comment before bare timers', LOAN.replace('timers:', 'timers:\n# first\n    # second')],
    ['timers as a list', LOAN.replace(/^ {2}(\w+ +timeout)/gm, '  - $1')],
    ['timers as a block', LOAN.replace('timers:', 'timers: |')],
    ['the fence of a code block', `\`\`\`yaml\n${LOAN}\`\`\`\n`],
    ['a typographic arrow', LOAN.replaceAll('->', '→')],
  ])('reads the same with %s', (_, source) => {
    expect(parse(source)).toEqual(parse(LOAN));
  });

  test.each([
    ['LENT     -> RETURNED', 'LENT -> RETRUNED', '11: Unknown state RETRUNED. Did you mean RETURNED?'],
    ['LENT     timeout', 'LNET timeout', '17: Unknown state LNET. Did you mean LENT?'],
    ['21d', '3 weeks', '17: "3 weeks" is not a duration, such as 30s, 15m, 4h or 7d'],
    ['on return 1', 'on return if clean', '11: Unknown guard "clean" in LENT -> RETURNED'],
    ['on return 1', 'on return do polish', '11: Unknown action "polish" in LENT -> RETURNED'],
    ['on return 1', 'when returned', '11: "when returned" must be "on EVENT" or "automatic"'],
    ['on return 1', 'on timeout', '11: In LENT -> RETURNED, "timeout" is reserved'],
    ['  - SHELVED', '  - SHELVED\n  - LOST', '7: State LOST cannot be reached'],
    ['  - SHELVED', '  - SHELVED\n  - LENT', '7: State LENT is declared twice'],
    [
      'timers:',
      '  SHELVED -> RETURNED: automatic\ntimers:',
      '15: Automatic transitions loop for ever: RETURNED -> SHELVED -> RETURNED',
    ],
    [
      'timers:',
      '  LENT -> SHELVED: on Return 1\ntimers:',
      '15: From LENT, "Return 1" leads to both RETURNED and SHELVED',
    ],
  ])('with %j written %j names the line', (right, wrong, expected) => {
    const source = LOAN.replace(right, wrong);
    expect(errorsOf(source)).toContain(expected);
    expect(parse(source).definition).toBeUndefined();
  });

  test('warns of a state in which a cycle can wait unnoticed', () => {
    expect(parse(LOAN.replace(/ {2}LENT +timeout.*\n/, '')).findings).toEqual([
      { severity: 'warning', line: 4, message: 'State LENT has no timer, so a cycle can wait in it unnoticed' },
    ]);
  });

  test.each([
    '',
    'just text',
    'states: 3',
    'states: [A]\ntransitions: [1]',
    'a: &a [*a]',
    'states: [A]\naliases: *none',
    '{',
  ])('that is %j gets an error and no exception', (source) => {
    expect(errorsOf(source)).not.toEqual([]);
  });
});
