<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE cXML SYSTEM "http://xml.cxml.org/schemas/cXML/1.2.063/cXML.dtd">
<cXML payloadID="20260302.0915.7730@fernhill.example" timestamp="2026-03-02T09:15:00+01:00" xml:lang="en-GB">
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
    <PunchOutSetupRequest operation="create">
      <BuyerCookie>FH-7F3A91C2</BuyerCookie>
      <BrowserFormPost><URL>https://buy.fernhill.example/cart</URL></BrowserFormPost>
    </PunchOutSetupRequest>
  </Request>
</cXML>
