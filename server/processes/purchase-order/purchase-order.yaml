# Documents are facts: each enters the order's ledger whenever it arrives, and the guards read the ledger.
# A state names the last stage that is complete, so its timer chases exactly what is missing.
channel: po

states:
  - INITIATED: { awaits: send 850 }
  - SENT: { awaits: receive 855 }
  - CONFIRMED: { awaits: receive 856 }
  - SHIPPED: { awaits: receive 810 }
  - INVOICED: { awaits: send 820 }
  - PAID
  - CLOSED: { final: true }
  - CANCELLING
  - CANCELLED

errors:
  - REJECTED: { final: true }

opens: [send 850]

facts:
  - create
  - send 850
  - send 860
  - receive 997
  - receive 824
  - receive 855
  - receive 865
  - receive 856
  - send 861
  - send 180
  - receive 810
  - receive 812
  - send 820
  - cancel command
  - conflicting document
  - dismiss document
  - set terms
  - void invoice
  - invoice collected
  - waive step
  - close short
  - document sent
  - forgo resend
  - link origin

internal:
  [
    conflicting document,
    dismiss document,
    set terms,
    void invoice,
    invoice collected,
    waive step,
    close short,
    document sent,
    forgo resend,
    link origin,
  ]

aliases:
  send 850: [send ORDERS, send OrderRequest, send_purchase_order]
  send 860: [send ORDCHG]
  receive 997: [receive CONTRL, receive 999]
  receive 824: [receive APERAK]
  receive 855: [receive ORDRSP, receive ConfirmationRequest]
  receive 856: [receive DESADV, receive ShipNoticeRequest]
  send 861: [send RECADV]
  send 180: [send RETANN]
  receive 810: [receive INVOIC, receive InvoiceDetailRequest]
  send 820: [send REMADV]

transitions:
  INITIATED -> SENT: automatic if sent
  SENT, CONFIRMED -> REJECTED: automatic if refused
  SENT, REJECTED -> CONFIRMED: automatic if confirmed
  CONFIRMED -> SHIPPED: automatic if shipped
  SHIPPED -> INVOICED: automatic if rightly-invoiced
  INVOICED -> CLOSED: automatic if written-off
  INVOICED -> PAID: automatic if paid
  PAID -> CLOSED: automatic
  (any) -> CANCELLED: on cancel command

  # A revised ledger reopens the first stage that is no longer complete.
  REJECTED -> SENT: automatic unless refused
  CONFIRMED, SHIPPED, INVOICED, CLOSED -> SENT: automatic unless confirmed
  SHIPPED, INVOICED, CLOSED -> CONFIRMED: automatic unless shipped
  INVOICED, CLOSED -> SHIPPED: automatic unless invoiced
  CLOSED -> INVOICED: automatic unless paid

compensation:
  during: CANCELLING

# A named date comes from the document, or else from the partner's profile. Without one, the duration counts.
timers:
  - INITIATED timeout 7d -> escalate(not-sent)

  - SENT timeout resend-due or 1h if resending -> resend()
  - SENT timeout confirmation-due or 7d - 1d if supplying -> escalate(855-due)
  - SENT timeout confirmation-due or 7d -> remind(no-855)
  - SENT timeout confirmation-due or 7d + 7d -> escalate(no-855)
  - SENT timeout confirmation-due or 7d + 23d -> ticket(no-855)
  - SENT timeout confirmation-due or 7d + 23d if cancel-unconfirmed -> cancel()

  - CONFIRMED timeout shipment-due or 30d - 1d if supplying -> escalate(shipment-due)
  - CONFIRMED timeout shipment-due or 30d -> remind(no-shipment)
  - CONFIRMED timeout shipment-due or 30d + 7d -> escalate(no-shipment)
  - CONFIRMED timeout shipment-due or 30d + 23d -> ticket(no-shipment)
  - CONFIRMED timeout shipment-due or 30d + 23d if cancel-unshipped -> cancel()

  - SHIPPED timeout invoice-due or 30d - 1d if supplying -> escalate(invoice-due)
  - SHIPPED timeout invoice-due or 30d -> remind(no-invoice)
  - SHIPPED timeout invoice-due or 30d + 7d -> escalate(no-invoice)
  - SHIPPED timeout invoice-due or 30d + 23d -> ticket(no-invoice)

  - INVOICED timeout payment-due or 30d -> remind(unpaid)
  - INVOICED timeout payment-due or 30d + 7d -> escalate(unpaid)
  - INVOICED timeout payment-due or 30d + 23d -> ticket(unpaid)

  - (any) timeout acknowledgment-due or 24h if unacknowledged -> escalate(unacknowledged)
  - CANCELLING timeout 14d -> escalate(step-late)
  - CANCELLING timeout 14d + 16d -> ticket(step-late)

channels:
  no-855: edi.escalation.po.unconfirmed
  no-shipment: edi.escalation.po.unshipped
  no-invoice: edi.escalation.po.uninvoiced
  unpaid: edi.escalation.po.unpaid
