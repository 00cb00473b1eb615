import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtInProcesses } from '.';
import { processTitle, reasonWords, stateWords, stepOf, vocabularyOf } from './vocabularies';

test.each(builtInProcesses)(
  '$name has words for each of its states, steps and escalations',
  ({ name, file, vocabulary }) => {
    expect(vocabularyOf(name)).toBe(vocabulary);
    const source = readFileSync(file, 'utf8');
    const { states, errors = [] } = parse(source);
    const declared = [...states, ...errors].map((state) => (typeof state === 'string' ? state : Object.keys(state)[0]));
    expect(Object.keys(vocabulary.states).sort()).toEqual(declared.sort());
    const named = (pattern) => [...source.matchAll(pattern)].map(([, found]) => found.trim());
    expect(named(/awaits: ([^,}\n]+)/g).filter((step) => !stepOf(name, step))).toEqual([]);
    expect(
      named(/(?:escalate|remind|ticket)\(([^)]+)\)/g).filter((reason) => !reasonWords(name, reason, 'fr')),
    ).toEqual([]);
  },
);

test('French agrees with the noun', () => {
  const routed = { process: 'inbound-invoice', state: 'Routed' };
  expect(stateWords(routed, 'fr')).toBe('contrôlée et transmise à la comptabilité');
  expect(stateWords({ ...routed, nature: 'credit-note' }, 'fr')).toBe('contrôlé et transmis à la comptabilité');
});

test('a user’s own process is spoken of by its own names, whatever they are', () => {
  expect(processTitle('goods-return', 'fr')).toBe('Goods return');
  expect(stateWords({ process: 'constructor', state: 'toString' }, 'en')).toBeUndefined();
  expect(reasonWords('goods-return', 'approval', 'en')).toBe('a cancellation awaits approval');
});
