<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE cXML SYSTEM "http://xml.cxml.org/schemas/cXML/1.2.063/Fulfill.dtd">
<cXML payloadID="88140@quillon.example" timestamp="2026-03-02T12:05:00+00:00" xml:lang="en-GB">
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
    <ConfirmationRequest>
      <ConfirmationHeader confirmID="QC-6120" type="accept" noticeDate="2026-03-02T12:05:00+00:00"/>
      <OrderReference><DocumentReference payloadID="20260302.1140.7731@fernhill.example"/></OrderReference>
    </ConfirmationRequest>
  </Request>
</cXML>
