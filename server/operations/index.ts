export { cancelCycle, resolveEscalation } from './cycles';
export { confirmDelivery, dropDelivery, retryDelivery, retryFailedDeliveries } from './deliveries';
export { acceptDocument, dismissDocument, dismissHeldEvent } from './documents';
export { claimIdentifiers } from './parties';
