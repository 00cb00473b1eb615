import { distinct } from '../edi/codes';
import { MAX_KEY_LENGTH } from '../edi/limits';
import { INVOICE_NATURES } from '../edifact/invoice';
import { keyOf } from '../en16931/document';
import { quote, type Report } from '../en16931/findings';
import { dayOf } from '../en16931/values';
import { withoutIbans } from '../iban';
import type { Day, InvoiceStatus, Party, StatusNote } from '../model';
import type { XmlElement } from '../xml/element';
import { OBJECTIONS } from './codes';

const LONGEST_TEXT = 500;
/** For one status; further reasons are not kept. */
export const MOST_NOTES = 20;

export const codeOf = (element: XmlElement | undefined): string | undefined => keyOf(element)?.toUpperCase();

/** Free text on one line, each part once. */
export function textOf(...parts: (XmlElement | string | undefined)[]): string | undefined {
  const texts = parts.map((part) => (typeof part === 'object' ? part.text : part)?.replace(/\s+/g, ' ') || undefined);
  return withoutIbans(
    distinct(texts)
      .join('; ')
      .slice(0, LONGEST_TEXT)
      .replace(/[\ud800-\udbff]$/, '') || undefined,
  );
}

export const notesOf = (notes: StatusNote[]): StatusNote[] =>
  notes.filter(({ code, text }) => code ?? text).slice(0, MOST_NOTES);

export function partyOf(name: XmlElement | undefined, ids: (string | undefined)[]): Party | undefined {
  const identifiers = distinct(ids);
  return identifiers.length > 0 ? { name: keyOf(name), identifiers } : undefined;
}

/** A date that cannot be read would put the statuses in the wrong order, or lead to another year's invoice. */
export function readDay(element: XmlElement | undefined, report: Report): Day | undefined {
  const day = dayOf(element);
  if (element?.text && !day) report('invalid-date', element, `${quote(element)} is no date, year first.`);
  return day;
}

export const creditNoteIn = (type: XmlElement | undefined): true | undefined =>
  INVOICE_NATURES.get(type?.text ?? '') === 'credit-note' || undefined;

export function checkStatus(status: InvoiceStatus, at: XmlElement, number: XmlElement | undefined, report: Report) {
  const { code, meaning, reasons, actions } = status;
  if (!number?.text) report('missing-invoice', at, 'The status does not give the number of its invoice.');
  else if (number.text.length > MAX_KEY_LENGTH)
    report('key-too-long', number, `The invoice number has more than ${MAX_KEY_LENGTH} characters.`);
  if (!code) report('missing-status', at, 'The status has no code.');
  else if (meaning === 'other')
    report('unknown-status', at, `Status ${code} is kept, but is not one that is followed.`, 'warning');
  if (OBJECTIONS.has(meaning) && reasons.length + actions.length === 0)
    report('missing-reason', at, `Status ${code} must give a reason.`, 'warning');
}
