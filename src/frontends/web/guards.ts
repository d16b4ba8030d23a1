// What keeps other sites out.
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { refusal } from './problems.js';
import type { WebSettings } from './site.js';

const [SELF, NONE] = [["'self'"], ["'none'"]];

export const SECURE_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    ...{ scriptSrc: SELF, styleSrc: SELF, imgSrc: SELF, fontSrc: SELF, connectSrc: SELF },
    ...{ defaultSrc: NONE, baseUri: NONE, formAction: NONE, frameAncestors: NONE },
  },
  xFrameOptions: 'DENY',
  // That is for whoever holds the certificate to decide.
  strictTransportSecurity: false,
});

const ELSEWHERE =
  'O pedido veio de outro endereço. Se o Verbete está atrás de um proxy, ponha o endereço público em WEB_URL.';

/** Any other name could be another site's, pointed at this computer. */
export function ownHostOnly({ url }: WebSettings): MiddlewareHandler {
  const computer = hostname().toLowerCase();
  const names = ['localhost', computer, `${computer}.local`, url && new URL(url).hostname];
  return async (c, next) => {
    const name = new URL(c.req.url).hostname;
    if (!isIP(name.replace(/^\[|\]$/g, '')) && !names.includes(name)) return c.text(ELSEWHERE, 421);
    return next();
  };
}

/** Browsers send `Sec-Fetch-Site` only over HTTPS or to localhost, and `Origin` with everything that can do harm. */
export function ownOriginOnly({ url }: WebSettings): MiddlewareHandler {
  return (c, next) => {
    const { origin, 'sec-fetch-site': site = 'same-origin' } = c.req.header();
    const isOwn = origin === undefined || origin === url || origin === new URL(c.req.url).origin;
    if (!isOwn || !['same-origin', 'none'].includes(site)) throw refusal(403, ELSEWHERE);
    return next();
  };
}
