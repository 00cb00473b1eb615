export { acknowledgmentsFor } from './acknowledgments';
export { writeRejection } from './rejection';
