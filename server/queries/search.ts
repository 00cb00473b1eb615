import sql from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import type { Services } from '../runtime/services';
import type { Language } from '../words';
import { answersFor } from './answer';
import { loadCycles } from './cycle-summary';
import { loadDocuments } from './documents';
import { Findings } from './findings';
import { loadHeldEvents } from './held-events';
import { matchesOf, type Question, questionsIn } from './matches';
import { numberCursor, type Paging, pageOf } from './paging';
import { answersForDocument, answersForEvent, answersForFile, answersForNothing } from './search-answers';
import { documentsSetAside, unreadableFiles } from './unapplied-matches';
import type { Answered, MatchedBy, SearchResult } from './views';

const DEFAULT_RESULTS = 20;
export const LONGEST_SEARCH = 250;

/** What matches and has no cycle to show for it. */
async function besideCycles(services: Services, q: string, questions: Question[], findings: Findings, limit: number) {
  const [numbered, heldEvents, files, ...setAside] = await Promise.all([
    findings.documents.size > 0
      ? loadDocuments(services, sql`SELECT unnest(${[...findings.documents.keys()].slice(0, limit)}::uuid[])`)
      : [],
    findings.holds.size > 0
      ? loadHeldEvents(services, sql`id = ANY(${[...findings.holds.keys()]}::uuid[])`, limit)
      : [],
    unreadableFiles(services, q, questions, limit),
    ...questions.map((question) => documentsSetAside(services, question, limit)),
  ]);
  const documents = new Map([numbered, ...setAside].flat().map((document) => [document.id, document]));
  return { documents: [...documents.values()].slice(0, limit), heldEvents, files };
}

const isWhole = (by: MatchedBy | undefined) => by !== undefined && by !== 'part';

export async function search(
  services: Services,
  { q: typed, after, limit = DEFAULT_RESULTS, language = 'en' }: Paging & { q: string; language?: Language },
): Promise<SearchResult> {
  if (typed.length > LONGEST_SEARCH) throw new Refusal(400, `q: a search has at most ${LONGEST_SEARCH} characters.`);
  const q = typed.trim();
  const skipped = after === undefined ? 0 : numberCursor(after);
  const wanted = skipped + limit + 1;
  const questions = await questionsIn(services, q);
  const findings = await Findings.of(services, matchesOf(services, q, questions, wanted), wanted);
  const page = pageOf([...findings.cycles].slice(skipped), limit, () => String(skipped + limit));
  const [cycles, beside] = await Promise.all([
    loadCycles(services, sql`SELECT unnest(${page.items.map(([id]) => id)}::uuid[])`),
    skipped === 0
      ? besideCycles(services, q, questions, findings, limit)
      : { documents: [], heldEvents: [], files: [] },
  ]);

  const answered = (answers: Answered['answers']): Answered => ({ answer: answers[language], answers });
  const byId = new Map(cycles.map((cycle) => [cycle.summary.id, cycle]));
  const items = page.items.flatMap(([id, { by, asked }]) => {
    const cycle = byId.get(id);
    return cycle ? [{ ...cycle.summary, matchedBy: by, ...answered(answersFor(cycle, asked)) }] : [];
  });
  const documents = beside.documents.map((each) => ({ ...each, answers: answersForDocument(each) }));
  const heldEvents = beside.heldEvents.map((each) => ({ ...each, answers: answersForEvent(each) }));
  const files = beside.files.map((each) => ({ ...each, answers: answersForFile(q, each) }));

  // A held document with the very number comes before a cycle whose number only contains it.
  const exact =
    items.find(({ matchedBy }, index) => index === 0 && isWhole(matchedBy)) ??
    documents.find(({ id }) => isWhole(findings.documents.get(id))) ??
    heldEvents.find(({ id }) => isWhole(findings.holds.get(id)));
  const best = exact ?? items[0] ?? documents[0] ?? heldEvents[0] ?? files[0];
  const answers = best?.answers ?? (await answersForNothing(services, q, questions, false));
  const onlyLonger = !exact && skipped === 0 && files.length === 0 && items[0]?.matchedBy === 'part';
  const absence = onlyLonger ? answered(await answersForNothing(services, q, questions, true)) : null;
  return { items, next: page.next, documents, heldEvents, unreadableFiles: files, ...answered(answers), absence };
}
