import type { Address, Party } from '../model';
import { NAMESPACES } from '../xml/namespaces';
import { categoryOf, explanationOf, type Reason } from './reasons';
import { isGs1, todayOf, UNKNOWN } from './route';
import { printable } from './segments';
import type { Precedent, Stamp, Written } from './types';

const NAMESPACE = 'urn:oasis:names:specification:ubl:schema:xsd:ApplicationResponse-2';
const GLN_SCHEME = '0088';

const escaped = (text: string): string => printable(text).replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);

/** Peppol forbids empty elements. */
function leaf(name: string, text: string | undefined, attribute?: string, value?: string): string[] {
  const content = escaped(text ?? '').trim();
  return content ? [`<cbc:${name}${value ? ` ${attribute}="${escaped(value)}"` : ''}>${content}</cbc:${name}>`] : [];
}

const indented = (children: string[][]): string[] => children.flat().map((line) => `  ${line}`);

const branch = (name: string, ...children: string[][]): string[] => [
  `<cac:${name}>`,
  ...indented(children),
  `</cac:${name}>`,
];

function partyOf(name: string, wrapped: Address | undefined, party: Party | undefined): string[] {
  const address = wrapped ?? party?.endpoint;
  const id = address?.id ?? party?.identifiers[0] ?? UNKNOWN;
  return branch(
    name,
    leaf('EndpointID', id, 'schemeID', address?.qualifier ?? (isGs1(id, 13) ? GLN_SCHEME : undefined)),
    branch('PartyLegalEntity', leaf('RegistrationName', party?.name ?? id)),
  );
}

const clarification = (reason: Reason): string[] =>
  branch(
    'Status',
    leaf('StatusReasonCode', categoryOf(reason), 'listID', 'OPStatusReason'),
    leaf('StatusReason', explanationOf(reason)),
  );

/** A Peppol BIS Invoice Response 3 that rejects the invoice. */
export function rejectXml(invoice: Precedent, reasons: Reason[], stamp: Stamp): Written {
  const content = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<ApplicationResponse xmlns="${NAMESPACE}" xmlns:cac="${NAMESPACES.cac}" xmlns:cbc="${NAMESPACES.cbc}">`,
    ...indented([
      leaf('CustomizationID', 'urn:fdc:peppol.eu:poacc:trns:invoice_response:3'),
      leaf('ProfileID', 'urn:fdc:peppol.eu:poacc:bis:invoice_response:3'),
      leaf('ID', String(stamp.control)),
      leaf('IssueDate', todayOf(stamp)),
      partyOf('SenderParty', invoice.interchange?.receiver, invoice.buyer),
      partyOf('ReceiverParty', invoice.interchange?.sender, invoice.supplier),
      branch(
        'DocumentResponse',
        branch('Response', leaf('ResponseCode', 'RE'), reasons.flatMap(clarification)),
        branch(
          'DocumentReference',
          leaf('ID', invoice.number ?? 'NA'),
          leaf('IssueDate', invoice.date),
          leaf('DocumentTypeCode', invoice.nature === 'credit-note' ? '381' : '380'),
        ),
      ),
    ]),
    '</ApplicationResponse>\n',
  ].join('\n');
  return { type: 'ApplicationResponse', content, charset: 'utf-8' };
}
