export { acknowledgmentsFor } from './acknowledgments';
export { writeRejection } from './rejection';
export { writeResend } from './resend';
export { writeUndoing } from './undoing';
