# One cycle for each location and item, for as long as it is reported. Reports and news of orders are facts, and the
# state says what the position needs now. The installation writes the order in the commit that finds the position LOW.
states:
  - WATCHED: { awaits: receive INVRPT } # no count or no reorder point is known yet
  - STOCKED: { awaits: receive INVRPT }
  - LOW: { awaits: order written }
  - AWAITING_APPROVAL: { awaits: approval }
  - ORDERED: { awaits: despatch advice }
  - SHIPPED: { awaits: receive INVRPT }
  - UNREPORTED: { awaits: receive INVRPT }
  - RETIRED: { final: true }

opens: [receive INVRPT]

facts: [receive INVRPT, set thresholds, order written, order progress, overdue]

internal: [set thresholds, order written, order progress, overdue]

aliases:
  receive INVRPT: [receive 852, receive 846, report]

transitions:
  WATCHED, STOCKED, LOW, ORDERED, SHIPPED -> UNREPORTED: automatic if unreported
  WATCHED, LOW, AWAITING_APPROVAL, ORDERED, SHIPPED, UNREPORTED -> STOCKED: automatic if stocked
  WATCHED, STOCKED -> LOW: automatic if low
  LOW -> AWAITING_APPROVAL: automatic if doubtful
  WATCHED, STOCKED, LOW, SHIPPED, UNREPORTED -> ORDERED: automatic if ordered
  WATCHED, STOCKED, LOW, ORDERED, UNREPORTED -> SHIPPED: automatic if shipped
  STOCKED, LOW, SHIPPED, UNREPORTED -> WATCHED: automatic if watched

  # Any other change goes by way of LOW.
  AWAITING_APPROVAL -> LOW: automatic unless doubtful
  ORDERED -> LOW: automatic unless ordered
  SHIPPED -> LOW: automatic unless shipped
  UNREPORTED -> LOW: automatic unless unreported

  (any) -> RETIRED: on cancel
  RETIRED -> WATCHED: on resume

# One late file concerns thousands of positions. So each only emits edi.vmi.late.REASON, and the installation opens the
# escalation REASON on one of those that are late for the same cause.
timers:
  - WATCHED timeout report-due or 8d -> emit(edi.vmi.late.no-report)
  - STOCKED timeout report-due or 8d -> emit(edi.vmi.late.no-report)
  - SHIPPED timeout report-due or 8d -> emit(edi.vmi.late.no-report)

  - LOW timeout 3d if live -> emit(edi.vmi.late.not-ordered)
  - LOW timeout report-due or 8d + 1h -> emit(edi.vmi.late.no-report)

  - ORDERED timeout delivery-due or 30d -> emit(edi.vmi.late.no-shipment)
  - ORDERED timeout report-due or 8d + 1h -> emit(edi.vmi.late.no-report)

  # The position that bore the escalation may have been reported meanwhile, and the others not.
  - UNREPORTED timeout 2d + 1h -> emit(edi.vmi.late.no-report)
  - UNREPORTED timeout 14d -> emit(edi.vmi.late.no-report)

  - AWAITING_APPROVAL timeout 2d -> ticket(unapproved)
