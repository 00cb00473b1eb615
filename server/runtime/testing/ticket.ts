/** A user's process whose timer runs in seconds. Each `postpone` enters a state with a timer of its own. */
export const ticketProcess = (timeout: string) => `
states: [NEW, WAITING, POSTPONED, POSTPONED_AGAIN, DONE]
transitions:
  NEW -> WAITING: on open
  WAITING -> POSTPONED: on postpone
  POSTPONED -> POSTPONED_AGAIN: on postpone
  (any) -> DONE: on finish
timers:
  - WAITING timeout ${timeout} -> escalate(late)
  - POSTPONED timeout ${timeout} -> escalate(late-once)
  - POSTPONED_AGAIN timeout ${timeout} -> escalate(late-twice)
`;
