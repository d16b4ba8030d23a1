// What one file may cost. With the bot's own memory, the reader's must fit a host of 512 MB.
export const MAX_MEMORY_MB = 160;
export const MAX_SECONDS = 15;
export const MAX_UNPACKED_MB = 40;
/** What the reader may send back, which the bot then has to hold. */
export const MAX_RESULT_MB = 10;
/** Blank rows do not count. */
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 100;
export const MAX_SHEETS = 200;

export const MB = 1024 * 1024;
