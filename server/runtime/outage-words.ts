export const DATABASE_AWAY = 'The database cannot be reached.';
export const DISK_FULL = 'The disk is full, so nothing more can be stored.';
