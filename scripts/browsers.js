/** The first to have container queries, which size the boards. docs/web.md promises them. */
export const OLDEST_BROWSERS = { chrome: 105, firefox: 110, safari: 16 };
