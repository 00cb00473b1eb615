<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE cXML SYSTEM "http://xml.cxml.org/schemas/cXML/1.2.063/Fulfill.dtd">
<cXML payloadID="88203@quillon.example" timestamp="2026-03-04T15:20:00+00:00" xml:lang="en-GB">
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
    <ShipNoticeRequest>
      <ShipNoticeHeader shipmentID="QS-9044" noticeDate="2026-03-04T15:20:00+00:00"/>
      <ShipNoticePortion>
        <OrderReference><DocumentReference payloadID="20260302.1140.7731@fernhill.example"/></OrderReference>
        <ShipNoticeItem quantity="10" lineNumber="1"><UnitOfMeasure>EA</UnitOfMeasure></ShipNoticeItem>
        <ShipNoticeItem quantity="8" lineNumber="2"><UnitOfMeasure>EA</UnitOfMeasure></ShipNoticeItem>
      </ShipNoticePortion>
    </ShipNoticeRequest>
  </Request>
</cXML>
