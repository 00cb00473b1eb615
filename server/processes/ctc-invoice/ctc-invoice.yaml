# Statuses are facts: each is kept whenever it arrives, and the guards read all of them together.
# Any of them may be skipped, so a state names the furthest stage reached, and only what must come is chased.
channel: ctc

states:
  - ISSUED: { awaits: send invoice }
  - SENT: { awaits: receive status }
  - ACKNOWLEDGED: { awaits: payment }
  - ACCEPTED: { awaits: payment }
  - PARTLY_PAID: { awaits: payment }
  - PAYMENT_SENT: { awaits: payment }
  - PAID: { final: true }
  - NOTHING_DUE: { final: true } # a credit note, or an invoice that was paid in advance
  - NO_MANDATE: { final: true } # no status is to come
  - WRITTEN_OFF: { final: true }
  - CREDITED: { final: true }
  - CANCELLED: { final: true } # or replaced by a corrected invoice

errors:
  - INVALID: { awaits: correction }
  - REJECTED: { awaits: correction } # by a platform
  - REFUSED: { awaits: correction } # by the buyer
  - DISPUTED: { awaits: answer }
  - SUSPENDED: { awaits: answer }
  - PARTLY_ACCEPTED: { awaits: answer }

opens: [send invoice]

facts:
  - create
  - send invoice
  - receive status
  - payment
  - credit
  - answer
  - write off
  - cancel
  - amend
  - remittance
  - answered
  - set terms
  - link order
  - conflicting document
  - dismiss document

internal: [amend, remittance, answered, set terms, link order, conflicting document, dismiss document]

transitions:
  ISSUED -> SENT: automatic if sent
  SENT -> ACKNOWLEDGED: automatic if acknowledged
  ACKNOWLEDGED -> ACCEPTED: automatic if accepted
  ACCEPTED -> PARTLY_PAID: automatic if partly-paid
  ACCEPTED, PARTLY_PAID -> PAYMENT_SENT: automatic if payment-sent
  ACCEPTED, PARTLY_PAID, PAYMENT_SENT -> PAID: automatic if paid
  ACKNOWLEDGED, ACCEPTED -> NOTHING_DUE: automatic if nothing-due
  SENT -> NO_MANDATE: automatic if no-mandate

  # At most one of these holds at a time.
  (any) -> INVALID: automatic if invalid do escalate(invalid)
  (any) -> REJECTED: automatic if rejected do escalate(rejected)
  (any) -> REFUSED: automatic if refused do escalate(refused)
  (any) -> DISPUTED: automatic if disputed do escalate(disputed)
  (any) -> SUSPENDED: automatic if suspended do escalate(suspended)
  (any) -> PARTLY_ACCEPTED: automatic if partly-accepted do escalate(partly-accepted)
  (any) -> WRITTEN_OFF: automatic if written-off
  (any) -> CREDITED: automatic if credited
  (any) -> CANCELLED: automatic if cancelled

  # Once none does, it goes on from where it stood.
  INVALID, REJECTED, REFUSED -> SENT: automatic if on-course
  DISPUTED, SUSPENDED, PARTLY_ACCEPTED -> ACKNOWLEDGED: automatic if on-course

  # A late fact reopens what it undoes.
  ACKNOWLEDGED -> SENT: automatic unless acknowledged
  ACCEPTED -> ACKNOWLEDGED: automatic unless accepted
  PARTLY_PAID -> ACCEPTED: automatic unless partly-paid
  PAYMENT_SENT -> ACCEPTED: automatic unless payment-sent
  PAID -> ACCEPTED: automatic unless paid
  WRITTEN_OFF -> ACCEPTED: automatic unless written-off
  NOTHING_DUE -> ACKNOWLEDGED: automatic unless nothing-due
  NO_MANDATE -> SENT: automatic unless no-mandate
  CREDITED -> SENT: automatic unless credited
  CANCELLED -> SENT: automatic unless cancelled

# The buyer's approval is optional, and so has no timer.
timers:
  - ISSUED timeout 24h -> escalate(not-sent)

  - SENT timeout 24h if tax-platform -> escalate(no-acknowledgment)
  - SENT timeout 24h + 2d if tax-platform -> ticket(no-acknowledgment)
  - SENT timeout response-due or 3d if peppol -> escalate(no-response)

  - ACKNOWLEDGED timeout payment-due or 30d if payment-reported -> escalate(unpaid)
  - ACKNOWLEDGED timeout payment-due or 30d + 30d if payment-reported -> ticket(unpaid)
  - ACCEPTED timeout payment-due or 30d if payment-reported -> escalate(unpaid)
  - ACCEPTED timeout payment-due or 30d + 30d if payment-reported -> ticket(unpaid)
  - PARTLY_PAID timeout payment-due or 30d -> escalate(unpaid)
  - PARTLY_PAID timeout payment-due or 30d + 30d -> ticket(unpaid)
  - PAYMENT_SENT timeout 10d if payment-reported -> escalate(not-collected)

  - INVALID timeout 2d -> ticket(unresolved)
  - REJECTED timeout 2d -> ticket(unresolved)
  - REFUSED timeout 5d -> ticket(unresolved)
  - DISPUTED timeout 10d -> ticket(unresolved)
  - SUSPENDED timeout 5d -> ticket(unresolved)
  - PARTLY_ACCEPTED timeout 10d -> ticket(unresolved)
