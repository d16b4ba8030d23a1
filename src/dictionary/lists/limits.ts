// What one file may cost. With the bot's own memory, the reader's must fit a host of 512 MB.
/** Beyond what Node takes to start, which differs between systems: about 40 MB on Linux. */
export const MAX_MEMORY_MB = 130;
export const MAX_SECONDS = 15;
export const MAX_UNPACKED_MB = 60;
/** What the reader may send back, which the bot then has to hold. */
export const MAX_RESULT_MB = 12;
/** Blank rows do not count. */
export const MAX_ROWS = 30_000;
export const MAX_COLUMNS = 100;
export const MAX_SHEETS = 200;

export const MB = 1024 * 1024;
