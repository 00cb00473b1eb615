// UBL's ApplicationResponse: Peppol's Invoice Response, and its response at the level of the message.
import { keyOf } from '../en16931/document';
import { findingsOf, type Report } from '../en16931/findings';
import type { BusinessDocument, DocumentBody, Interchange, InvoiceStatus, Receipt, Verdict } from '../model';
import { digestOf } from '../xml/digest';
import type { XmlElement } from '../xml/element';
import { ACTIONS, PARTLY_PAID, PEPPOL_REASONS, PEPPOL_STATUSES } from './codes';
import { checkStatus, codeOf, creditNoteIn, MOST_NOTES, notesOf, partyOf, readDay, textOf } from './common';

const MESSAGE_LEVEL = /:(mlr|mls):|biitr(ns|dm)071/i;
const VERDICTS = new Map<string, Verdict>([
  ['AB', 'received'],
  ['AP', 'accepted'],
  ['RE', 'rejected'],
]);

function companyOf(party: XmlElement | undefined) {
  const ids = ['cbc:EndpointID', 'cac:PartyIdentification/cbc:ID'].flatMap((path) => party?.findAll(path) ?? []);
  const name = party?.find('cac:PartyLegalEntity/cbc:RegistrationName') ?? party?.find('cac:PartyName/cbc:Name');
  return partyOf(name, ids.map(keyOf));
}

function clarificationOf(status: XmlElement) {
  const element = status.find('cbc:StatusReasonCode');
  const code = codeOf(element);
  const isAction = ACTIONS.has(code ?? '') || element?.attribute('listID')?.text === 'OPStatusAction';
  const said = textOf(...status.findAll('cbc:StatusReason')) ?? (isAction ? ACTIONS : PEPPOL_REASONS).get(code ?? '');
  const conditions = status
    .findAll('cac:Condition')
    .map((condition) => condition.children.map(({ text }) => text).join(' '));
  return { isAction, note: { code, text: textOf(said, ...conditions) } };
}

function statusOf(answer: XmlElement, stamp: string | undefined, report: Report): InvoiceStatus {
  const code = codeOf(answer.find('cac:Response/cbc:ResponseCode')) ?? '';
  const number = answer.find('cac:DocumentReference/cbc:ID');
  const clarifications = answer.findAll('cac:Response/cac:Status').map(clarificationOf);
  const notes = (actions: boolean) =>
    clarifications.flatMap(({ isAction, note }) => (isAction === actions ? note : []));
  const reasons = [...notes(false), { text: textOf(...answer.findAll('cac:Response/cbc:Description')) }];
  const partly = code === 'PD' && reasons.some((reason) => 'code' in reason && reason.code === PARTLY_PAID);
  const status: InvoiceStatus = {
    invoice: keyOf(number),
    invoiceDate: readDay(answer.find('cac:DocumentReference/cbc:IssueDate'), report),
    creditNote: creditNoteIn(answer.find('cac:DocumentReference/cbc:DocumentTypeCode')),
    code,
    meaning: partly ? 'partly-paid' : (PEPPOL_STATUSES.get(code) ?? 'other'),
    stamp,
    reasons: notesOf(reasons),
    actions: notesOf(notes(true)),
  };
  checkStatus(status, answer, number, report);
  return status;
}

/** It cites the envelope that carried the document, and not the document's own number. */
function receiptOf(answer: XmlElement, report: Report): Receipt {
  const verdict = VERDICTS.get(codeOf(answer.find('cac:Response/cbc:ResponseCode')) ?? '');
  const interchangeControl = keyOf(answer.find('cac:DocumentReference/cbc:ID'));
  if (!verdict) report('missing-status', answer, 'The response code must be AB, AP or RE.');
  if (!interchangeControl) report('missing-envelope', answer, 'The response does not say which envelope it answers.');
  const reasons = ['cac:Response/cbc:Description', 'cac:LineResponse/cac:Response/cbc:Description']
    .flatMap((path) => answer.findAll(path))
    .flatMap((description) => textOf(description) ?? []);
  return { interchangeControl, verdict: verdict ?? 'received', reasons: reasons.slice(0, MOST_NOTES), messages: [] };
}

export function readApplicationResponse(root: XmlElement, interchange?: Interchange): BusinessDocument {
  const [version, process] = [keyOf(root.find('cbc:CustomizationID')), keyOf(root.find('cbc:ProfileID'))];
  const answers = root.findAll('cac:DocumentResponse');
  let body: DocumentBody = { kind: 'other' };
  let date: string | undefined;
  const problems = findingsOf((report) => {
    date = readDay(root.find('cbc:IssueDate'), report);
    const time = /^\d\d:\d\d:\d\d/.exec(root.find('cbc:IssueTime')?.text ?? '')?.[0];
    const stamp = date && time ? `${date}T${time}` : date;
    if (answers.length === 0) report('missing-status', root, 'The message holds no DocumentResponse.');
    body = MESSAGE_LEVEL.test(`${version} ${process}`)
      ? { kind: 'receipt', receipts: answers.map((answer) => receiptOf(answer, report)) }
      : { kind: 'invoice-status', from: 'buyer', statuses: answers.map((answer) => statusOf(answer, stamp, report)) };
  });
  return {
    standard: 'ubl',
    type: root.localName,
    interchange,
    version,
    test: false,
    number: keyOf(root.find('cbc:ID')),
    date,
    purpose: 'original',
    buyer: companyOf(root.find('cac:SenderParty')),
    supplier: companyOf(root.find('cac:ReceiverParty')),
    orders: [],
    lines: [],
    digest: digestOf(root),
    problems,
    ...body,
  };
}
