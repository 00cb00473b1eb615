# A loan of equipment, with every section that a definition may have.
channel: loan
states:
  - ASKED
  - LENT
  - RETURNED: { final: true }
  - RECALLING
  - RECALLED
errors:
  - LOST
aliases:
  ask: [borrow]
remember:
  ask:
    amount: event.amount
    due: event.due
guards:
  dear: cycle.amount > 1000
commands:
  bill:
    channel: billing.loan
    data:
      amount: round(cycle.amount * 0.05, 2)
      currency: EUR
transitions:
  ASKED -> LENT:
    - on ask if dear do escalate(dear-loan)
    - on ask
  LENT -> RETURNED: on return do bill()
  LOST -> RETURNED: on return
  (any) -> RECALLED: on cancel
timers:
  - ASKED timeout 1d -> escalate(not-lent)
  - LENT timeout due or 14d -> escalate(not-returned)
  - LENT timeout due or 14d + 30d -> LOST
  - RECALLING timeout 2d -> escalate(step-late)
compensation:
  during: RECALLING
  undo:
    LENT: collect
