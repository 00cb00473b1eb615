// cXML messages for tests, each with a new payloadID and a later time than the one before.
export const [BUYER, SUPPLIER, SECRET] = ['AN-FERNHILL', 'AN-QUILLON', 'tulip-Gate-77'];

let serial = 0;
export const nextTime = () => new Date(Date.UTC(2026, 2, 2, 9) + ++serial * 120_000).toISOString();

const credential = (id, more = '') => `<Credential domain="NetworkID"><Identity>${id}</Identity>${more}</Credential>`;
export const money = (name, amount, currency = 'EUR') =>
  `<${name}><Money currency="${currency}">${amount}</Money></${name}>`;

function envelope(body, { id = `${++serial}@test`, time = nextTime() } = {}) {
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE cXML SYSTEM "http://xml.cxml.org/schemas/cXML/1.2.063/cXML.dtd">
<cXML payloadID="${id}" timestamp="${time}">
${body}
</cXML>
`);
}

export function message(content, options = {}) {
  const { from = BUYER, to = SUPPLIER, secret = SECRET, wrapper = 'Request', test } = options;
  const sender = `${credential(from, `<SharedSecret>${secret}</SharedSecret>`)}<UserAgent>tests</UserAgent>`;
  const header = `<Header><From>${credential(from)}</From><To>${credential(to)}</To><Sender>${sender}</Sender></Header>`;
  return envelope(`${header}\n<${wrapper}${test ? ' deploymentMode="test"' : ''}>\n${content}\n</${wrapper}>`, options);
}

const fromSupplier = (content, options) => message(content, { from: SUPPLIER, to: BUYER, ...options });

/** A line is `[item, quantity, price, auxiliary id]`. */
const items = (name, lines, currency) =>
  lines
    .map(
      ([item, quantity, price, key], index) =>
        `<${name} quantity="${quantity}" lineNumber="${index + 1}"><ItemID><SupplierPartID>${item}</SupplierPartID>` +
        `${key ? `<SupplierPartAuxiliaryID>${key}</SupplierPartAuxiliaryID>` : ''}</ItemID><ItemDetail>${money('UnitPrice', price, currency)}` +
        `<Description xml:lang="fr">Crème &amp; ${item}</Description><UnitOfMeasure>EA</UnitOfMeasure></ItemDetail></${name}>`,
    )
    .join('\n');
const totalOf = (lines) => lines.reduce((total, [, quantity, price]) => total + quantity * price, 0).toFixed(2);

export const setup = (cookie, { operation = 'create', ...options } = {}) =>
  message(
    `<PunchOutSetupRequest operation="${operation}"><BuyerCookie>${cookie}</BuyerCookie></PunchOutSetupRequest>`,
    options,
  );

const START =
  '<PunchOutSetupResponse><StartPage><URL>https://shop.example/s/1</URL></StartPage></PunchOutSetupResponse>';
export const response = ({ code = 200, text = 'OK', start = code === 200, ...options } = {}) =>
  envelope(`<Response><Status code="${code}" text="${text}"/>${start ? START : ''}</Response>`, options);

export const cart = (cookie, lines, { status, ...options } = {}) =>
  fromSupplier(
    `${status ? `<Status code="${status}" text="-"/>` : ''}<PunchOutOrderMessage><BuyerCookie>${cookie}</BuyerCookie>` +
      `<PunchOutOrderMessageHeader operationAllowed="edit">${money('Total', totalOf(lines))}</PunchOutOrderMessageHeader>` +
      `${items('ItemIn', lines, 'EUR')}</PunchOutOrderMessage>`,
    { wrapper: 'Message', ...options },
  );

export const order = (number, lines, { type = 'new', version = 1, currency = 'EUR', ...options } = {}) =>
  message(
    `<OrderRequest><OrderRequestHeader orderID="${number}" orderDate="2026-03-02" type="${type}" orderVersion="${version}">` +
      `${money('Total', totalOf(lines), currency)}</OrderRequestHeader>${items('ItemOut', lines, currency)}</OrderRequest>`,
    options,
  );

const citing = (payload) => `<OrderReference><DocumentReference payloadID="${payload}"/></OrderReference>`;

export const confirmation = (payload, { type = 'accept', detail = '', ...options } = {}) =>
  fromSupplier(
    `<ConfirmationRequest><ConfirmationHeader type="${type}" noticeDate="${nextTime()}"/>${citing(payload)}${detail}</ConfirmationRequest>`,
    options,
  );

/** By the payloadID of each order, the quantities of its lines. */
export const shipNotice = (number, portions, { operation = 'new', ...options } = {}) =>
  fromSupplier(
    `<ShipNoticeRequest><ShipNoticeHeader shipmentID="${number}" operation="${operation}" noticeDate="2026-03-04"/>${Object.entries(
      portions,
    )
      .map(
        ([payload, quantities]) =>
          `<ShipNoticePortion>${citing(payload)}${quantities
            .map(
              (quantity, index) =>
                `<ShipNoticeItem quantity="${quantity}" lineNumber="${index + 1}"><UnitOfMeasure>EA</UnitOfMeasure></ShipNoticeItem>`,
            )
            .join('')}</ShipNoticePortion>`,
      )
      .join('')}</ShipNoticeRequest>`,
    options,
  );

export function invoice(number, payload, lines, { attributes = '', header = '', summary, ...options } = {}) {
  const billed = lines.map(
    ([, quantity, price], index) =>
      `<InvoiceDetailItem invoiceLineNumber="${index + 1}" quantity="${quantity}"><UnitOfMeasure>EA</UnitOfMeasure>${money('UnitPrice', price)}` +
      `<InvoiceDetailItemReference lineNumber="${index + 1}"/>${money('SubtotalAmount', (quantity * price).toFixed(2))}</InvoiceDetailItem>`,
  );
  const totals =
    summary ?? ['SubtotalAmount', 'NetAmount', 'DueAmount'].map((name) => money(name, totalOf(lines))).join('');
  return fromSupplier(
    `<InvoiceDetailRequest><InvoiceDetailRequestHeader invoiceID="${number}" invoiceDate="2026-03-05T23:30:00-08:00" ${attributes}>${header}</InvoiceDetailRequestHeader>` +
      `<InvoiceDetailOrder><InvoiceDetailOrderInfo>${citing(payload)}</InvoiceDetailOrderInfo>${billed.join('')}</InvoiceDetailOrder>` +
      `<InvoiceDetailSummary>${totals}</InvoiceDetailSummary></InvoiceDetailRequest>`,
    options,
  );
}

export const form = (name, value) => Buffer.from(new URLSearchParams({ session: 'a b', [name]: value }).toString());
