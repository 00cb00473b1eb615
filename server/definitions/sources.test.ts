import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInOffer } from '../runtime/definitions';
import { toBpmn } from './bpmn';
import { checkDefinition } from './check';
import { toMermaid } from './mermaid';
import { chasing, defined } from './testing/rules';

test("a user's text stays text in Mermaid and in BPMN", () => {
  const definition = defined(
    chasing(['2d -> end'], 'state').replace('on ask', 'on <b>ask</b>; %%').replaceAll('DONE', 'end'),
  );
  expect(toMermaid(definition)).toBe(`stateDiagram-v2
  state "NEW" as s1
  state "state" as s2
  state "end" as s3
  [*] --> s1
  s1 --> s2: #60;b#62;ask#60;/b#62;#59; #37;#37;
  s1: after 90d, escalate(idle)
  s2 --> s3: answer
  s2 --> s3: after 2d
  s3 --> [*]
`);
  const xml = toBpmn(definition);
  expect(xml).toContain('name="&#60;b&#62;ask&#60;/b&#62;; %%"');
  expect(xml.match(/cancelActivity="\w+"|>P\w+</g)).toEqual([
    'cancelActivity="false"',
    '>P90D<',
    'cancelActivity="true"',
    '>P2D<',
  ]);
});

test('a replacement is warned of what it leaves out of the built-in definition', () => {
  const { source } = builtInOffer('purchase-order');
  const findingsOf = (text) => checkDefinition('purchase-order', text).findings.map(({ message }) => message);
  expect(findingsOf(source.replaceAll('7d', '5d'))).toEqual([]);
  expect(findingsOf(source.replace('  - receive 812\n', '').replaceAll('PAID', 'SETTLED'))).toEqual([
    expect.stringMatching(/its events.*: "receive 812"$/),
    expect.stringMatching(/its states.*: PAID$/),
  ]);
});

test("the manual's definitions have no error", () => {
  const examples = [...readFileSync('docs/definitions.md', 'utf8').matchAll(/^```yaml\n(.*?)^```/gms)];
  expect(examples).toHaveLength(3);
  for (const [, source] of examples) {
    expect(checkDefinition('example', source).findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  }
});
