export { cancelCycle, resolveEscalation } from './cycles';
export { acceptDocument, dismissDocument, dismissHeldEvent } from './documents';
export { claimIdentifiers } from './parties';
