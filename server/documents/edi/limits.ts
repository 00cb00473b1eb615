export const MAX_SEGMENT_BYTES = 1024 * 1024;
export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
export const MAX_MESSAGE_SEGMENTS = 1_000_000;
/** Tags, elements and components, empty ones included. Each takes twelve bytes of index. */
export const MAX_MESSAGE_VALUES = 12_000_000;
export const MAX_FILE_MESSAGES = 1_000_000;
/** X12 counts an interchange's groups in five digits. */
export const MAX_INTERCHANGE_GROUPS = 99_999;
/** For each document, group, interchange and file. */
export const MAX_PROBLEMS = 100;
export const MAX_KEY_LENGTH = 200;
export const MAX_NUMBER_LENGTH = 40;
/** For one line; further codes are not kept. */
export const MAX_ITEM_CODES = 20;
