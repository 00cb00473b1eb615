// The French lifecycle message: UN/CEFACT's Cross Domain Acknowledgement and Response.
import { sumIfAny } from '../edi/numbers';
import { keyOf } from '../en16931/document';
import { findingsOf, quote, type Report } from '../en16931/findings';
import { money, numberOf } from '../en16931/values';
import type { DocumentOf, Interchange, InvoiceStatus, Party, StatusAmounts, StatusNote } from '../model';
import { digestOf } from '../xml/digest';
import { booleanOf, type XmlElement } from '../xml/element';
import { ACTIONS, AMOUNT_CODES, CDAR_STATUSES } from './codes';
import { checkStatus, codeOf, creditNoteIn, notesOf, partyOf, readDay, textOf } from './common';
import { vatNumberOf } from './france';

const DETAILS = 'ram:SpecifiedDocumentStatus';
const CHARACTERISTICS = 'ram:SpecifiedDocumentCharacteristic';
const ISSUED = 'ram:IssueDateTime/udt:DateTimeString';

const VALUES = ['Value', 'ValueAmount', 'ValueCode', 'ValueQuantity', 'ValueNumeric', 'ValuePercent'];
const CORRECTIONS = new Map([
  ['DIV', 'invalid'],
  ['DVA', 'expected'],
]);
/** The roles that speak for the seller: itself, its agent, a factor, and whoever invoices for it. */
const SELLERS_SIDE = ['SE', 'SR', 'DL', 'PE', 'II'];

const roleOf = (party: XmlElement | undefined) => codeOf(party?.find('ram:RoleCode'));

/** An invoice may name a company by its VAT number alone, which follows from its SIREN. */
function companyOf(parties: (XmlElement | undefined)[]): Party | undefined {
  const all = (path: string) => parties.flatMap((party) => party?.findAll(path) ?? []);
  const ids = [...all('ram:GlobalID'), ...all('ram:ID'), ...all('ram:URIUniversalCommunication/ram:URIID')].map(keyOf);
  const siren = ids.find((id) => /^\d{9}$/.test(id ?? ''));
  return partyOf(all('ram:Name')[0], [...ids, siren && vatNumberOf(siren)]);
}

function stampOf(element: XmlElement | undefined, report: Report): string | undefined {
  const day = readDay(element, report);
  const time = /^\d{8}(\d{4}|\d{6})$/.exec(element?.text ?? '')?.[1];
  return day && time ? `${day}T${time.replace(/\d\d(?=\d)/g, '$&:')}` : day;
}

function correctionOf(characteristic: XmlElement): string | undefined {
  const kind = CORRECTIONS.get(codeOf(characteristic.find('ram:TypeCode')) ?? '');
  const name = characteristic.find('ram:Name') ?? characteristic.find('ram:ID');
  const value = VALUES.map((each) => characteristic.find(`ram:${each}`)?.text).find(Boolean);
  return kind && [name?.text, value, `(${kind})`].filter(Boolean).join(' ');
}

const reasonOf = (detail: XmlElement): StatusNote => ({
  code: codeOf(detail.find('ram:ReasonCode')),
  text: textOf(
    ...detail.findAll('ram:Reason'),
    ...detail.findAll('ram:IncludedNote/ram:Content'),
    ...detail.findAll(CHARACTERISTICS).map(correctionOf),
  ),
});

function actionOf(detail: XmlElement): StatusNote {
  const code = codeOf(detail.find('ram:RequestedActionCode'));
  return { code, text: textOf(detail.find('ram:RequestedAction')) ?? ACTIONS.get(code ?? '') };
}

/** An amount collected comes in one part for each rate of VAT. */
function moneyOf(reference: XmlElement, report: Report): Pick<InvoiceStatus, 'amounts' | 'currency'> {
  const characteristics = reference.findAll(`${DETAILS}/${CHARACTERISTICS}`);
  const amounts: StatusAmounts = {};
  let currency: string | undefined;
  for (const [name, type] of AMOUNT_CODES) {
    const parts = characteristics
      .filter((each) => codeOf(each.find('ram:TypeCode')) === type)
      .map((each) => {
        const amount = each.find('ram:ValueAmount');
        const [value, unit] = [numberOf(amount), amount?.attribute('currencyID')?.text.trim().toUpperCase()];
        currency ??= unit;
        if (!amount) report('missing-amount', each, `${type} has no amount.`);
        else if (!value) report('invalid-number', amount, `${quote(amount)} is no amount, such as 1200.50.`);
        else if (unit && unit !== currency)
          report('mixed-currencies', amount, `One status has amounts in ${currency} and in ${unit}.`);
        return value && money(value);
      });
    amounts[name] = sumIfAny(parts);
  }
  return { amounts: Object.values(amounts).some(Boolean) ? amounts : undefined, currency };
}

function statusOf(reference: XmlElement, stamp: string | undefined, sellers: XmlElement[], report: Report) {
  const details = reference.findAll(DETAILS);
  const places = [reference, ...details, reference.parent];
  const code = places.map((place) => codeOf(place?.find('ram:ProcessConditionCode'))).find(Boolean) ?? '';
  const number = reference.find('ram:IssuerAssignedID');
  // A message may speak of several sellers' invoices, and its header then names at most one of them.
  const issuer = reference.find('ram:IssuerTradeParty');
  const named = companyOf([issuer])?.identifiers;
  const same = sellers.filter((seller) => companyOf([seller])?.identifiers.some((id) => named?.includes(id) ?? true));
  const status: InvoiceStatus = {
    invoice: keyOf(number),
    invoiceDate: readDay(reference.find('ram:FormattedIssueDateTime/qdt:DateTimeString'), report),
    creditNote: creditNoteIn(reference.find('ram:TypeCode')),
    supplier: companyOf([issuer, ...same]),
    code,
    meaning: CDAR_STATUSES.get(code)?.meaning ?? 'other',
    stamp,
    reasons: notesOf(details.map(reasonOf)),
    actions: notesOf(details.map(actionOf)),
    ...moneyOf(reference, report),
  };
  checkStatus(status, reference, number, report);
  if (status.meaning === 'collected' && status.amounts?.collected === undefined)
    report('missing-amount', reference, 'Status 212 must give the amount collected (MEN).');
  return status;
}

export function readCdar(root: XmlElement, interchange?: Interchange): DocumentOf<'invoice-status'> {
  const [context, header] = [root.find('cdar:ExchangedDocumentContext'), root.find('cdar:ExchangedDocument')];
  const inRole = (role: string) =>
    header?.children.filter((child) => child.name.endsWith('TradeParty') && roleOf(child) === role) ?? [];
  const sellers = inRole('SE').slice(0, 3);
  const statuses: InvoiceStatus[] = [];
  let written: string | undefined;
  const problems = findingsOf((report) => {
    written = stampOf(header?.find(ISSUED), report);
    for (const block of root.findAll('cdar:AcknowledgementDocument')) {
      const stamp = stampOf(block.find(ISSUED), report) ?? written;
      for (const reference of block.findAll('ram:ReferenceReferencedDocument'))
        statuses.push(statusOf(reference, stamp, sellers, report));
    }
    if (statuses.length === 0) report('missing-status', root, 'The message holds no status.');
  });
  return {
    kind: 'invoice-status',
    standard: 'cii',
    type: root.localName,
    interchange,
    version: keyOf(context?.find('ram:GuidelineSpecifiedDocumentContextParameter/ram:ID')),
    test: booleanOf(context?.find('ram:TestIndicator/udt:Indicator')) ?? false,
    number: keyOf(header?.find('ram:ID')),
    date: written?.slice(0, 10),
    purpose: 'original',
    from: SELLERS_SIDE.includes(roleOf(header?.find('ram:IssuerTradeParty')) ?? '') ? 'supplier' : 'buyer',
    buyer: companyOf(inRole('BY')),
    supplier: statuses[0]?.supplier,
    orders: [],
    lines: [],
    statuses,
    digest: digestOf(root),
    problems,
  };
}
