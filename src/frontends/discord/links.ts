import { isIPv4 } from 'node:net';
import { paragraph, type Block } from '../../screen/blocks.js';
import type { Message } from '../../screen/reply.js';

const LONGEST_URL = 512;
const DOMAIN = /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z]{2,}$/;

function fitsButton(url: string): boolean {
  const { hostname } = new URL(url);
  return url.length <= LONGEST_URL && (isIPv4(hostname) ? !hostname.startsWith('127.') : DOMAIN.test(hostname));
}

const toCopy = (url: string): Block[] => [
  paragraph('Copie este endereço e cole-o no navegador:'),
  { type: 'verbatim', text: url },
];

/** Discord refuses a whole message for one link button that it dislikes, such as one to `localhost`. */
export function withUnfitLinksAsText(message: Message): Message {
  const { blocks, buttons = [] } = message;
  const unfit = buttons.flatMap(({ url }) => (url === undefined || fitsButton(url) ? [] : [url]));
  if (unfit.length === 0) return message;
  return {
    ...message,
    blocks: [...blocks, ...unfit.flatMap(toCopy)],
    buttons: buttons.filter(({ url }) => url === undefined || fitsButton(url)),
  };
}
