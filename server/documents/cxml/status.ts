// What a receiver says of a request: at once in a Response, or later in a StatusUpdateRequest.
import { codeList, distinct, phrase } from '../edi/codes';
import { withoutIbans } from '../iban';
import type { Advice } from '../model';
import type { XmlElement } from '../xml/element';
import { type Content, type ContentReader, citedPayload } from './lines';
import { all, choice, one, type Values } from './values';

const LONGEST_REASON = 500;
const INVOICE_VERDICTS = codeList({ rejected: 'rejected', accepted: 'reconciled paying paid' });

const reasonOf = (text: string | undefined) =>
  withoutIbans(text?.replace(/\s+/g, ' ').slice(0, LONGEST_REASON)) || undefined;

/** Nothing where the status is one of success. */
function failureIn(holder: XmlElement, values: Values): string | undefined {
  const status = one(holder, 'Status');
  const code = values.required(holder, 'Status with a code', status?.attribute('code'));
  if (!code || code.startsWith('2')) return undefined;
  return reasonOf(phrase(': ', phrase(' ', `Status ${code}`, status?.attribute('text')?.text), status?.text));
}

export function readResponse(response: XmlElement, values: Values): Content {
  const answer = response.children.find(({ localName }) => localName !== 'Status')?.localName;
  if (answer && answer !== 'PunchOutSetupResponse') return { kind: 'other' };
  const failure = failureIn(response, values);
  const verdict = failure ? 'rejected' : 'accepted';
  // A setup that succeeds is never answered by a status alone.
  const replyTo = answer ? 'setup' : failure ? 'any' : 'not-setup';
  return { kind: 'receipt', receipts: [{ verdict, reasons: distinct([failure]), messages: [], replyTo }] };
}

export const readStatusUpdate: ContentReader = (message, values) => {
  const failure = failureIn(message, values);
  const invoice = one(message, 'InvoiceStatus');
  const number = values.reference(one(invoice, 'InvoiceIDInfo')?.attribute('invoiceID'));
  const stated = INVOICE_VERDICTS.get(choice(invoice, 'type') ?? '') ?? 'received';
  const advice: Advice = {
    type: invoice && 'InvoiceDetailRequest',
    number,
    interchangeControl: citedPayload(message, values),
    verdict: failure ? 'rejected' : stated,
    reasons: distinct([failure, ...all(invoice, 'Comments').map(({ text }) => reasonOf(text))]),
  };
  return { kind: 'advice', advices: [advice] };
};
