export { acknowledgmentsFor } from './acknowledgments';
export { writeOrder } from './order';
export { writeRejection } from './rejection';
export { writeResend } from './resend';
export { writeStatus } from './status';
export { writeUndoing } from './undoing';
