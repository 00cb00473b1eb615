import { type Command, Option } from 'commander';
import type { SearchResult } from '../server/queries/views';
import { LANGUAGES, type Language, say } from '../server/words';
import { markFault, print, withServices } from './shared';
import { lines } from './terminal';

/** Each answer, and under it what to look it up by. */
function describe({ items, next, documents, heldEvents, unreadableFiles }: SearchResult, language: Language): string[] {
  const more = say(
    ['More cycles match: give more of the reference.', 'D’autres cycles correspondent\u00a0: précisez la référence.'],
    language,
  );
  return [
    ...items.flatMap(({ answer, buyer, supplier, id }) => [
      answer,
      `  buyer ${buyer ?? 'unknown'}, supplier ${supplier ?? 'unknown'}, cycle ${id}`,
    ]),
    ...(next ? [more] : []),
    ...documents.flatMap(({ answers, status, id }) => [answers[language], `  ${status} document ${id}`]),
    ...heldEvents.flatMap(({ answers, id }) => [answers[language], `  held event ${id}`]),
    ...unreadableFiles.flatMap(({ answers, name, id }) => [
      answers[language],
      `  file ${id}${name ? `, ${name}` : ''}`,
    ]),
  ];
}

async function run(words: string[], { language }: { language: Language }, command: Command): Promise<void> {
  const { search } = await import('../server/queries/search');
  const result = await withServices(command, (services) => search(services, { q: words.join(' '), language }));
  const found = describe(result, language);
  print(command, result, () => lines(found.length > 0 ? found : [result.answer]));
  if (found.length === 0) markFault();
}

export function register(program: Command): void {
  program
    .command('where')
    .description('answer "where is it" for a reference, a control number, a partner or an amount')
    .argument('<reference...>', 'any reference, whole or in part, a partner, an amount, or a partner with either')
    .addOption(new Option('--language <language>', 'the language of the answer').choices(LANGUAGES).default('en'))
    .option('--json', 'print the body of GET /search')
    .action(run);
}
