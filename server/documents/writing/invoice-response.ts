import type { Address, Party } from '../model';
import { PARTLY_PAID, PEPPOL_STATUSES } from '../status/codes';
import { NAMESPACES } from '../xml/namespaces';
import { branch, leaf, type Markup, xmlDocument } from './markup';
import { categoryOf, explanationOf, type Reason } from './reasons';
import { isGs1, todayOf, UNKNOWN } from './route';
import type { Precedent, Stamp, Telling, Written } from './types';

const GLN_SCHEME = '0088';
const CODES = new Map([...PEPPOL_STATUSES].map(([code, meaning]) => [meaning, code])).set('partly-paid', 'PD');

function partyOf(name: string, wrapped: Address | undefined, party: Party | undefined): Markup {
  const address = wrapped ?? party?.endpoint;
  const id = address?.id ?? party?.identifiers[0] ?? UNKNOWN;
  return branch(
    name,
    leaf('cbc:EndpointID', id, { schemeID: address?.qualifier ?? (isGs1(id, 13) ? GLN_SCHEME : undefined) }),
    branch('cac:PartyLegalEntity', leaf('cbc:RegistrationName', party?.name ?? id)),
  );
}

const clarification = (code: string, text?: string): Markup =>
  branch(
    'cac:Status',
    leaf('cbc:StatusReasonCode', code, { listID: 'OPStatusReason' }),
    leaf('cbc:StatusReason', text),
  );

/** A Peppol BIS Invoice Response 3. */
export function writeInvoiceResponse(invoice: Precedent, { meaning, reasons = [] }: Telling, stamp: Stamp): Written {
  return xmlDocument(
    'ApplicationResponse',
    { xmlns: NAMESPACES.ar, 'xmlns:cac': NAMESPACES.cac, 'xmlns:cbc': NAMESPACES.cbc },
    leaf('cbc:CustomizationID', 'urn:fdc:peppol.eu:poacc:trns:invoice_response:3'),
    leaf('cbc:ProfileID', 'urn:fdc:peppol.eu:poacc:bis:invoice_response:3'),
    leaf('cbc:ID', String(stamp.control)),
    leaf('cbc:IssueDate', todayOf(stamp)),
    leaf('cbc:IssueTime', `${new Date(stamp.now).toISOString().slice(11, 19)}Z`),
    partyOf('cac:SenderParty', invoice.interchange?.receiver, invoice.buyer),
    partyOf('cac:ReceiverParty', invoice.interchange?.sender, invoice.supplier),
    branch(
      'cac:DocumentResponse',
      branch(
        'cac:Response',
        leaf('cbc:ResponseCode', CODES.get(meaning)),
        ...reasons.map((reason) => clarification(categoryOf(reason), explanationOf(reason))),
        meaning === 'partly-paid' ? clarification(PARTLY_PAID) : [],
      ),
      branch(
        'cac:DocumentReference',
        leaf('cbc:ID', invoice.number ?? 'NA'),
        leaf('cbc:IssueDate', invoice.date),
        leaf('cbc:DocumentTypeCode', invoice.nature === 'credit-note' ? '381' : '380'),
      ),
    ),
  );
}

export const rejectXml = (invoice: Precedent, reasons: Reason[], stamp: Stamp): Written =>
  writeInvoiceResponse(invoice, { meaning: 'refused', reasons }, stamp);
