<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE cXML SYSTEM "http://xml.cxml.org/schemas/cXML/1.2.063/cXML.dtd">
<cXML payloadID="88120@quillon.example" timestamp="2026-03-02T08:15:01+00:00">
  <Response>
    <Status code="200" text="OK"/>
    <PunchOutSetupResponse>
      <StartPage><URL>https://shop.quillon.example/start/58213</URL></StartPage>
    </PunchOutSetupResponse>
  </Response>
</cXML>
