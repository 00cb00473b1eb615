<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE cXML SYSTEM "http://xml.cxml.org/schemas/cXML/1.2.063/cXML.dtd">
<cXML payloadID="20260302.1140.7731@fernhill.example" timestamp="2026-03-02T11:40:00+01:00" xml:lang="en-GB">
  <Header>
    <From><Credential domain="NetworkID"><Identity>AN01000000417</Identity></Credential></From>
    <To><Credential domain="NetworkID"><Identity>AN01000000952</Identity></Credential></To>
    <Sender>
      <Credential domain="NetworkID">
        <Identity>AN01000000417</Identity>
        <SharedSecret>example-only</SharedSecret>
      </Credential>
      <UserAgent>Fernhill Procurement</UserAgent>
    </Sender>
  </Header>
  <Request deploymentMode="production">
    <OrderRequest>
      <OrderRequestHeader orderID="FH-20417" orderDate="2026-03-02T11:40:00+01:00" type="new">
        <Total><Money currency="EUR">322.60</Money></Total>
        <BillTo><Address><Name xml:lang="en">Fernhill Laboratories</Name></Address></BillTo>
      </OrderRequestHeader>
      <ItemOut quantity="10" lineNumber="1">
        <ItemID>
          <SupplierPartID>QO-2210</SupplierPartID>
          <SupplierPartAuxiliaryID>Q-58213</SupplierPartAuxiliaryID>
        </ItemID>
        <ItemDetail>
          <UnitPrice><Money currency="EUR">28.90</Money></UnitPrice>
          <Description xml:lang="en">Copy paper, 5 reams</Description>
          <UnitOfMeasure>EA</UnitOfMeasure>
          <Classification domain="UNSPSC">44120000</Classification>
        </ItemDetail>
      </ItemOut>
      <ItemOut quantity="8" lineNumber="2">
        <ItemID>
          <SupplierPartID>QO-2245</SupplierPartID>
          <SupplierPartAuxiliaryID>Q-58213</SupplierPartAuxiliaryID>
        </ItemID>
        <ItemDetail>
          <UnitPrice><Money currency="EUR">4.20</Money></UnitPrice>
          <Description xml:lang="en">Crème envelopes, pack of 50</Description>
          <UnitOfMeasure>EA</UnitOfMeasure>
          <Classification domain="UNSPSC">44120000</Classification>
        </ItemDetail>
      </ItemOut>
    </OrderRequest>
  </Request>
</cXML>
