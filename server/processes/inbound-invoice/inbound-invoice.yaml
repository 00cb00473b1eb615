# Steps are strict: one that skips ahead is rejected, and the attempt is recorded.
# The installation takes each step for an invoice that came as a document, unless the settings leave it to a service.
channel: invoice

states:
  - Received
  - SyntacticallyValid
  - SemanticallyValid
  - BusinessValid
  - Enriched
  - Routed
  - AckedByERP
  - Processed
  - Abandoned # rejected for good, cancelled or replaced
  - Archived

errors:
  - SyntacticallyInvalid: { awaits: resolution }
  - SemanticallyInvalid: { awaits: resolution }
  - BusinessRejected: { awaits: resolution }
  - EnrichmentFailed: { awaits: resolution }
  - RoutingFailed: { awaits: resolution }
  - ErpRejected: { awaits: resolution }

opens: [receive]

facts:
  [
    receive,
    match result,
    payment,
    withdrawn,
    answered,
    receive status,
    published,
    look up again,
    conflicting document,
    dismiss document,
  ]

internal:
  - match result
  - payment
  - withdrawn
  - answered
  - receive status
  - published
  - look up again
  - conflicting document
  - dismiss document
  - retry
  - accept
  - degrade
  - reject for good

aliases:
  syntactic failed: [syntactic error, syntactic reject]
  semantic failed: [semantic error, semantic reject]
  business failed: [business error, business reject]
  erp ack: [acked by ERP]

transitions:
  Received -> SyntacticallyValid: on syntactic ok
  SyntacticallyValid -> SemanticallyValid: on semantic ok
  SemanticallyValid -> BusinessValid: on business ok
  BusinessValid, EnrichmentFailed -> Enriched: on enriched
  Enriched, RoutingFailed -> Routed: on routed
  Routed -> AckedByERP: on erp ack
  AckedByERP -> Processed: [on processed, automatic if settled]
  Processed, Abandoned -> Archived: on archived

  Received -> SyntacticallyInvalid: on syntactic failed do escalate(syntax), emit(edi.dead-letter.technical)
  SyntacticallyValid -> SemanticallyInvalid: on semantic failed do escalate(semantics), emit(edi.dead-letter.semantic), answer()
  SemanticallyValid -> BusinessRejected: on business failed do escalate(business), answer()
  BusinessValid -> EnrichmentFailed: on enrichment failed do escalate(enrichment)
  Enriched -> RoutingFailed: on routing failed do escalate(routing)
  Routed, AckedByERP -> ErpRejected: on erp reject do escalate(erp)

  # An ERP may acknowledge an invoice before we have heard that it was delivered.
  Enriched, RoutingFailed -> AckedByERP: on erp ack if published

  # The ways out of the error states.
  SyntacticallyInvalid -> Received: on retry
  SemanticallyInvalid -> SyntacticallyValid: on retry
  BusinessRejected -> SemanticallyValid: [on retry, automatic if put-right]
  EnrichmentFailed -> BusinessValid: on retry
  RoutingFailed, ErpRejected -> Enriched: on retry
  SyntacticallyInvalid -> SyntacticallyValid: on accept
  SemanticallyInvalid -> SemanticallyValid: on accept
  SemanticallyValid, BusinessRejected -> BusinessValid: on accept
  EnrichmentFailed -> Enriched: on degrade
  (any) -> Received: on receive if corrected
  (any) -> Abandoned: [on reject for good unless booked, on withdrawn unless booked]

timers:
  - Received timeout 24h -> escalate(no-acknowledgment)
  - SyntacticallyValid timeout 4h -> escalate(not-validated)
  - SemanticallyValid timeout 14d -> escalate(no-match)
  - BusinessValid timeout 4h -> escalate(not-enriched)
  - Enriched timeout 1h -> escalate(not-routed)
  - Routed timeout 4h if erp-connected -> escalate(no-erp-ack)
  - AckedByERP timeout payment-due or 60d -> escalate(not-processed)
  - Processed timeout 24h if live -> escalate(not-archived)
  - Abandoned timeout 24h if live -> escalate(not-archived)

  - SyntacticallyInvalid timeout 2d -> ticket(unresolved)
  - SemanticallyInvalid timeout 2d -> ticket(unresolved)
  - BusinessRejected timeout 5d -> ticket(unresolved)
  - EnrichmentFailed timeout 2d -> ticket(unresolved)
  - EnrichmentFailed timeout 15m -> enrich()
  - EnrichmentFailed timeout 4h -> enrich()
  - EnrichmentFailed timeout 1d -> enrich()
  - RoutingFailed timeout 4h -> ticket(unresolved)
  - ErpRejected timeout 2d -> ticket(unresolved)
