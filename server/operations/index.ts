export { approveCompensation, failStep, finishStep, refuseCompensation, retryStep } from './compensations';
export {
  addNote,
  assignCycle,
  cancelCycle,
  closeShort,
  moveCycle,
  postponeDeadline,
  resolveEscalation,
  waiveStep,
} from './cycles';
export { confirmDelivery, dropDelivery, retryDelivery, retryFailedDeliveries } from './deliveries';
export {
  acceptDocument,
  attachDocument,
  attachHeldEvent,
  dismissDocument,
  dismissFile,
  dismissHeldEvent,
} from './documents';
export { resolveInvoice } from './invoices';
export { claimIdentifiers } from './parties';
