export const DOCUMENT_STATUSES = ['applied', 'held', 'duplicate', 'rejected', 'ignored', 'dismissed'] as const;
