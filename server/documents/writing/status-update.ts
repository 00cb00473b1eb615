import type { Address } from '../model';
import { escaped } from './markup';
import { explanationOf, type Reason } from './reasons';
import { routeOf } from './route';
import type { Precedent, Stamp, Written } from './types';

const credential = ({ id, qualifier = 'NetworkID' }: Address): string =>
  `<Credential domain="${escaped(qualifier)}"><Identity>${escaped(id)}</Identity></Credential>`;

/** A cXML StatusUpdateRequest that rejects the invoice. It has no shared secret: the gateway that posts it holds that. */
export function rejectCxml(invoice: Precedent, reasons: Reason[], { control, now }: Stamp): Written {
  const { sender, receiver } = routeOf(invoice, 'back');
  const payload = invoice.interchange?.control;
  const content = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE cXML SYSTEM "http://xml.cxml.org/schemas/cXML/1.2.063/cXML.dtd">',
    `<cXML payloadID="${now}.${control}.${escaped(receiver.id)}@edicycle" timestamp="${new Date(now).toISOString().slice(0, 19)}+00:00">`,
    '  <Header>',
    `    <From>${credential(sender)}</From>`,
    `    <To>${credential(receiver)}</To>`,
    `    <Sender>${credential(sender)}<UserAgent>edicycle</UserAgent></Sender>`,
    '  </Header>',
    `  <Request deploymentMode="${invoice.test ? 'test' : 'production'}">`,
    '    <StatusUpdateRequest>',
    ...(payload ? [`      <DocumentReference payloadID="${escaped(payload)}"/>`] : []),
    '      <Status code="200" text="OK"/>',
    '      <InvoiceStatus type="rejected">',
    ...(invoice.number ? [`        <InvoiceIDInfo invoiceID="${escaped(invoice.number)}"/>`] : []),
    ...reasons.map((reason) => `        <Comments xml:lang="en">${escaped(explanationOf(reason))}</Comments>`),
    '      </InvoiceStatus>',
    '    </StatusUpdateRequest>',
    '  </Request>',
    '</cXML>\n',
  ].join('\n');
  return { type: 'StatusUpdateRequest', content, charset: 'utf-8' };
}
