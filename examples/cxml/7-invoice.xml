<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE cXML SYSTEM "http://xml.cxml.org/schemas/cXML/1.2.063/InvoiceDetail.dtd">
<cXML payloadID="88231@quillon.example" timestamp="2026-03-05T07:00:00+00:00" xml:lang="en-GB">
  <Header>
    <From><Credential domain="NetworkID"><Identity>AN01000000952</Identity></Credential></From>
    <To><Credential domain="NetworkID"><Identity>AN01000000417</Identity></Credential></To>
    <Sender>
      <Credential domain="NetworkID">
        <Identity>AN01000000952</Identity>
        <SharedSecret>example-only</SharedSecret>
      </Credential>
      <UserAgent>Quillon Shop</UserAgent>
    </Sender>
  </Header>
  <Request deploymentMode="production">
    <InvoiceDetailRequest>
      <InvoiceDetailRequestHeader invoiceID="QI-3318" purpose="standard" invoiceDate="2026-03-05T07:00:00+00:00">
        <InvoiceDetailHeaderIndicator/>
        <InvoiceDetailLineIndicator/>
        <InvoicePartner>
          <Contact role="remitTo"><Name xml:lang="en">Quillon Office Supply</Name></Contact>
        </InvoicePartner>
        <PaymentTerm payInNumberOfDays="30"/>
      </InvoiceDetailRequestHeader>
      <InvoiceDetailOrder>
        <InvoiceDetailOrderInfo>
          <OrderReference><DocumentReference payloadID="20260302.1140.7731@fernhill.example"/></OrderReference>
        </InvoiceDetailOrderInfo>
        <InvoiceDetailItem invoiceLineNumber="1" quantity="10">
          <UnitOfMeasure>EA</UnitOfMeasure>
          <UnitPrice><Money currency="EUR">28.90</Money></UnitPrice>
          <InvoiceDetailItemReference lineNumber="1">
            <ItemID><SupplierPartID>QO-2210</SupplierPartID></ItemID>
          </InvoiceDetailItemReference>
          <SubtotalAmount><Money currency="EUR">289.00</Money></SubtotalAmount>
        </InvoiceDetailItem>
        <InvoiceDetailItem invoiceLineNumber="2" quantity="8">
          <UnitOfMeasure>EA</UnitOfMeasure>
          <UnitPrice><Money currency="EUR">4.20</Money></UnitPrice>
          <InvoiceDetailItemReference lineNumber="2">
            <ItemID><SupplierPartID>QO-2245</SupplierPartID></ItemID>
          </InvoiceDetailItemReference>
          <SubtotalAmount><Money currency="EUR">33.60</Money></SubtotalAmount>
        </InvoiceDetailItem>
      </InvoiceDetailOrder>
      <InvoiceDetailSummary>
        <SubtotalAmount><Money currency="EUR">322.60</Money></SubtotalAmount>
        <Tax>
          <Money currency="EUR">64.52</Money>
          <Description xml:lang="en">VAT</Description>
          <TaxDetail category="vat" percentageRate="20">
            <TaxableAmount><Money currency="EUR">322.60</Money></TaxableAmount>
            <TaxAmount><Money currency="EUR">64.52</Money></TaxAmount>
          </TaxDetail>
        </Tax>
        <NetAmount><Money currency="EUR">387.12</Money></NetAmount>
        <DueAmount><Money currency="EUR">387.12</Money></DueAmount>
      </InvoiceDetailSummary>
    </InvoiceDetailRequest>
  </Request>
</cXML>
