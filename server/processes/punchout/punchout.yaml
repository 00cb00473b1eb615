# One visit to a supplier's shop. Every message is a fact, since any of them may be missed or come late.
states:
  - REQUESTED: { awaits: setup response }
  - SHOPPING: { awaits: cart }
  - CART_RETURNED: { awaits: order }
  - EDITING: { awaits: cart }
  - TIMED_OUT
  - CONVERTED: { final: true }
  - ABANDONED: { final: true, cancelled: true }
  - EXPIRED: { final: true, cancelled: true }
  - CANCELLED

errors:
  - SETUP_FAILED: { awaits: setup request }

opens: [setup request, cart]

facts: [setup request, setup response, shopping, cart, order, order linked, document news]

internal: [order linked, document news]

aliases:
  setup request: [PunchOutSetupRequest, send PunchOutSetupRequest, receive PunchOutSetupRequest]
  setup response: [PunchOutSetupResponse, send PunchOutSetupResponse, receive PunchOutSetupResponse]
  cart: [PunchOutOrderMessage, send PunchOutOrderMessage, receive PunchOutOrderMessage]
  order: [OrderRequest, send OrderRequest, receive OrderRequest]

transitions:
  REQUESTED, SHOPPING, SETUP_FAILED, EDITING, CART_RETURNED, ABANDONED, EXPIRED -> CONVERTED: automatic if ordered
  REQUESTED, SHOPPING, SETUP_FAILED, ABANDONED -> CART_RETURNED: automatic if filled
  REQUESTED, SHOPPING, SETUP_FAILED, EDITING, CART_RETURNED -> ABANDONED: automatic if emptied do emit(edi.command.clean-up-visit)
  REQUESTED -> SETUP_FAILED: automatic if refused do escalate(setup-failed)
  REQUESTED, SETUP_FAILED -> SHOPPING: automatic if admitted
  SETUP_FAILED -> REQUESTED: automatic unless refused

  # A sign of life starts the visit's time again.
  SHOPPING -> SHOPPING: [on shopping, on setup request]
  EDITING -> EDITING: on shopping

  CART_RETURNED, EXPIRED -> EDITING: on setup request if editing
  EDITING -> CART_RETURNED: automatic unless editing
  EXPIRED -> CART_RETURNED: on cart if filled

  # An edit that is abandoned leaves the cart as it was.
  TIMED_OUT -> CART_RETURNED: automatic if filled do emit(edi.command.clean-up-visit)
  TIMED_OUT -> ABANDONED: automatic do emit(edi.command.clean-up-visit)
  (any) -> CANCELLED: on cancel do emit(edi.command.clean-up-visit)

timers:
  - REQUESTED timeout 2h -> TIMED_OUT
  - SHOPPING timeout 2h -> TIMED_OUT
  - EDITING timeout 2h -> TIMED_OUT
  - SETUP_FAILED timeout 3d -> TIMED_OUT
  - CART_RETURNED timeout 14d -> escalate(no-order)
  - CART_RETURNED timeout 30d -> emit(edi.command.clean-up-visit)
  - CART_RETURNED timeout 30d -> EXPIRED
