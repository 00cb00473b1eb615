import { nounOf, reasonWords } from '../processes/vocabularies';
import type { FeedEvent } from '../queries/views';
import { say } from '../words';
import type { Parcel } from './types';
import { type Language, WORDING } from './wording';

/** Plain text only, so that nothing a user typed can become markup. */
export interface Letter {
  subject: string;
  text: string;
  attached?: FeedEvent;
}

/** A value stays on its line, where it cannot pass for a sentence of ours. */
const inline = (value: unknown): string => String(value).replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

const lookUp = (table: Record<string, string>, key: unknown): string | undefined =>
  Object.entries(table).find(([name]) => name === key)?.[1];

const paragraphs = (...parts: (string | undefined)[]): string => `${parts.filter(Boolean).join('\n\n')}\n`;

function headline({ data }: FeedEvent, language: Language, what: string): string {
  if (!data.key) return inline(what);
  const noun = say(nounOf({ process: String(data.process) }).name, language);
  return inline(`${noun} ${data.key}${WORDING[language].colon} ${what}`);
}

function consoleLink({ subject, data }: FeedEvent): string | undefined {
  const site = process.env.NEXTAUTH_URL;
  return site && data.process ? new URL(`/cycles/${subject}`, site).href : undefined;
}

const reasonOf = ({ data }: FeedEvent, language: Language) =>
  reasonWords(String(data.process), String(data.reason), language);

function whatHappened(event: FeedEvent, language: Language): string {
  const { type, data } = event;
  const words = WORDING[language];
  if (data.level === undefined) return lookUp(words.commands, type) ?? type;
  return reasonOf(event, language) ?? words.needsAttention(String(data.reason));
}

export function letterAbout({ event, partner }: Parcel, ourName: string, language: Language): Letter {
  const words = WORDING[language];
  const { type, data } = event;
  if (partner !== null && typeof data.content === 'string') {
    const what = inline(`${lookUp(words.documents, type) ?? 'document'} (${data.documentType ?? type})`);
    const subject = headline(event, language, what);
    const text = paragraphs(words.greeting, words.attached(what), `${words.regards}\n${ourName}`);
    return { subject, text, attached: event };
  }
  const subject = headline(event, language, whatHappened(event, language));
  const facts = Object.entries(words.labels)
    .filter(([field]) => data[field] != null)
    .map(([field, label]) => `${label}${words.colon} ${inline(data[field])}`);
  const text = paragraphs(`${subject}.`, facts.join('\n'), partner === null ? consoleLink(event) : undefined);
  return { subject, text, attached: data.level === undefined ? event : undefined };
}

export function reminderLetter(events: FeedEvent[], ourName: string, language: Language): Letter {
  const words = WORDING[language];
  const items = events.map((event) => `- ${headline(event, language, reasonOf(event, language) ?? words.overdue)}.`);
  return {
    subject: words.reminderSubject(ourName, new Set(events.map(({ subject }) => subject)).size),
    text: paragraphs(
      words.greeting,
      words.reminderOpening,
      [...new Set(items)].join('\n'),
      words.reminderClosing,
      `${words.regards}\n${ourName}`,
    ),
  };
}
