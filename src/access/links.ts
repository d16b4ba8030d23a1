const DOMAINS = 'com|net|org|gg|io|me|br|pt|ly|tv|app|dev|xyz|info|link|site|online|shop|store|co|to|cc|ru';
const NAME = String.raw`[\p{L}\w-]+`;

/**
 * With a scheme, with a path, or under a common top-level domain. Only under those can it be spaced out, as in
 * “discord . gg / abc”, since “Prof. Ana/Bia” has the same shape.
 */
const LINK = new RegExp(
  String.raw`[a-z]+://\S+|\bwww\.\S+|${NAME}(\.[a-z]{2,}/| ?\. ?(${DOMAINS}) ?/ ?)[a-z]\S*|${NAME}\.(${DOMAINS})(?![\p{L}\d])\S*`,
  'giu',
);

/** Full-width and other lookalike characters are read as the plain ones. */
export const hasLink = (text: string): boolean => text.normalize('NFKC').search(LINK) >= 0;

export const withoutLinks = (text: string): string =>
  hasLink(text) ? text.normalize('NFKC').replace(LINK, '***') : text;
