import type { Command } from 'commander';
import type { SearchResult } from '../server/queries/views';
import { markFault, print, withServices } from './shared';
import { lines } from './terminal';

function describe({ items, next, documents, heldEvents, unreadableFiles }: SearchResult): string[] {
  return [
    ...items.flatMap(({ answer, buyer, supplier, id }) => [
      answer,
      `  buyer ${buyer ?? 'unknown'}, supplier ${supplier ?? 'unknown'}, cycle ${id}`,
    ]),
    ...(next ? ['More cycles match: give more of the reference.'] : []),
    ...documents.map(({ type, number, fileName, status, reason }) => {
      const name = [type, number, fileName && `in ${fileName}`].filter(Boolean).join(' ');
      return `Document ${name} is ${status}: ${reason ?? 'no reason is recorded'}`;
    }),
    ...heldEvents.map(({ event, cites, reason }) => `The event "${event}" for ${cites} is held: ${reason}`),
    ...unreadableFiles.map(({ name, problems }) => `The file ${name} could not be read. ${problems[0]?.message ?? ''}`),
  ];
}

async function run(words: string[], _options: unknown, command: Command): Promise<void> {
  const { search } = await import('../server/queries/search');
  const q = words.join(' ');
  const result = await withServices(command, (services) => search(services, { q }));
  const found = describe(result);
  print(command, result, () => lines(found.length > 0 ? found : [`Nothing matches "${q}".`]));
  if (found.length === 0) markFault();
}

export function register(program: Command): void {
  program
    .command('where')
    .description('answer "where is it" for an order, a document or a control number')
    .argument('<reference...>', 'any reference, whole or in part')
    .option('--json', 'print the body of GET /search')
    .action(run);
}
