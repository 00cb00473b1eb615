import type { Party, StatusMeaning } from '../model';
import { AMOUNT_CODES, CDAR_STATUSES } from '../status/codes';
import { FRENCH_ADDRESS_SCHEME, SIREN_SCHEME, sirenOf } from '../status/france';
import { NAMESPACES } from '../xml/namespaces';
import { branch, leaf, type Markup, xmlDocument } from './markup';
import { categoryOf, explanationOf, type Reason } from './reasons';
import { digitsOf, UNKNOWN } from './route';
import type { Precedent, Stamp, Telling, Written } from './types';

const TYPES: Record<string, string> = { 'credit-note': '381', corrected: '384', prepayment: '386' };
const DISPUTES: Record<string, string> = {
  PRI: 'PU_ERR',
  QTY: 'QTE_ERR',
  ITM: 'ART_ERR',
  DEL: 'LIVR_INCOMP',
  REF: 'CMD_ERR',
};

/** Each status has a closed list of reasons. A price or a quantity may be disputed, but is no ground for refusal. */
function reasonCodeOf(meaning: StatusMeaning, reason: Reason): string {
  const dispute = DISPUTES[categoryOf(reason)];
  if (meaning === 'suspended') return 'JUSTIF_ABS';
  if (meaning === 'rejected') return 'REJ_SEMAN';
  if (meaning === 'partly-approved') return dispute ?? 'AUTRE';
  if (reason.code === 'duplicate') return 'DOUBLON';
  if (meaning === 'disputed') return dispute ?? 'AUTRE';
  if (/^BR-CO-1\d/.test(reason.code)) return 'CALCUL_ERR';
  return dispute ? 'CMD_ERR' : 'NON_CONFORME';
}

function idOf(party: Party | undefined): Markup {
  const siren = sirenOf(party);
  return siren
    ? leaf('ram:GlobalID', siren, { schemeID: SIREN_SCHEME })
    : leaf('ram:GlobalID', party?.identifiers[0] ?? UNKNOWN, { schemeID: party?.endpoint?.qualifier });
}

function company(name: string, role: string, party: Party | undefined): Markup {
  const { id, qualifier } = party?.endpoint ?? { id: sirenOf(party), qualifier: FRENCH_ADDRESS_SCHEME };
  return branch(
    name,
    idOf(party),
    leaf('ram:Name', party?.name),
    leaf('ram:RoleCode', role),
    branch('ram:URIUniversalCommunication', leaf('ram:URIID', id, { schemeID: qualifier })),
  );
}

function detailsOf({ meaning, reasons = [], amounts = {}, currency, rate }: Telling): Markup[] {
  const figures = AMOUNT_CODES.flatMap(([name, type]) =>
    amounts[name] === undefined
      ? []
      : branch(
          'ram:SpecifiedDocumentCharacteristic',
          leaf('ram:TypeCode', type),
          leaf('ram:ValueAmount', amounts[name], { currencyID: currency }),
          leaf('ram:ValuePercent', name === 'collected' ? rate : undefined),
        ),
  );
  const explained = reasons.length === 0 && figures.length > 0 ? [undefined] : reasons;
  return explained.map((reason, index) =>
    branch(
      'ram:SpecifiedDocumentStatus',
      leaf('ram:ReasonCode', reason && reasonCodeOf(meaning, reason)),
      leaf('ram:SequenceNumeric', String(index + 1)),
      branch('ram:IncludedNote', leaf('ram:Content', reason && explanationOf(reason))),
      index === 0 ? figures : [],
    ),
  );
}

/** A French lifecycle status of one invoice, from the party whose it is to set. */
export function writeCdar(invoice: Precedent, telling: Telling, { now, control }: Stamp): Written {
  const found = [...CDAR_STATUSES].find(([, { meaning }]) => meaning === telling.meaning);
  if (!found) throw new RangeError(`CDAR has no status for "${telling.meaning}".`);
  const [code, { name, by, twin }] = found;
  const time = new Date(now).toISOString().slice(0, 19).replace(/\D/g, '');
  const moment = (element: string) => branch(element, leaf('udt:DateTimeString', time, { format: '204' }));
  const platform = (element: string) => branch(element, leaf('ram:RoleCode', 'WK'));
  const buyer = (element: string) => company(element, 'BY', invoice.buyer);
  const supplier = (element: string) => company(element, 'SE', invoice.supplier);
  const { cdar, ram, qdt, udt } = NAMESPACES;
  return xmlDocument(
    'rsm:CrossDomainAcknowledgementAndResponse',
    { 'xmlns:rsm': cdar, 'xmlns:ram': ram, 'xmlns:qdt': qdt, 'xmlns:udt': udt },
    branch(
      'rsm:ExchangedDocumentContext',
      branch('ram:TestIndicator', leaf('udt:Indicator', invoice.test ? 'true' : undefined)),
      branch('ram:BusinessProcessSpecifiedDocumentContextParameter', leaf('ram:ID', 'REGULATED')),
      branch('ram:GuidelineSpecifiedDocumentContextParameter', leaf('ram:ID', 'urn.cpro.gouv.fr:1p0:CDV:invoice')),
    ),
    branch(
      'rsm:ExchangedDocument',
      leaf('ram:ID', `CDV-${code}-${time}-${control}`),
      moment('ram:IssueDateTime'),
      platform('ram:SenderTradeParty'),
      { platform, buyer, supplier }[by]('ram:IssuerTradeParty'),
      (by === 'supplier' ? buyer : supplier)('ram:RecipientTradeParty'),
    ),
    branch(
      'rsm:AcknowledgementDocument',
      branch('ram:MultipleReferencesIndicator', leaf('udt:Indicator', 'false')),
      leaf('ram:TypeCode', by === 'platform' ? '305' : '23'),
      moment('ram:IssueDateTime'),
      branch(
        'ram:ReferenceReferencedDocument',
        leaf('ram:IssuerAssignedID', invoice.number ?? 'NA'),
        leaf('ram:StatusCode', twin),
        leaf('ram:TypeCode', TYPES[invoice.nature ?? ''] ?? '380'),
        branch(
          'ram:FormattedIssueDateTime',
          leaf('qdt:DateTimeString', invoice.date && digitsOf(invoice.date), { format: '102' }),
        ),
        leaf('ram:ProcessConditionCode', code),
        leaf('ram:ProcessCondition', name),
        branch('ram:IssuerTradeParty', idOf(invoice.supplier)),
        ...detailsOf(telling),
      ),
    ),
  );
}
