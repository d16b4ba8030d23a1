const DOMAINS = 'com|net|org|gg|io|me|br|pt|ly|tv|app|dev|xyz|info|link|site|online|shop|store|co|to|cc|ru';

/** With a scheme, with a path (even spaced out, as in “discord . gg / abc”), or under a common top-level domain. */
const LINK = new RegExp(
  String.raw`[a-z]+://\S+|\bwww\.\S+|[\w-]+ ?\. ?[a-z]{2,} ?/ ?[a-z]\S*|[\w-]+\.(${DOMAINS})(?![\p{L}\d])\S*`,
  'giu',
);

/** Full-width and other lookalike characters are read as the plain ones. */
export const hasLink = (text: string): boolean => text.normalize('NFKC').search(LINK) >= 0;

export const withoutLinks = (text: string): string => (hasLink(text) ? text.normalize('NFKC').replace(LINK, '***') : text);
