// A whole school can be behind one address, and a proxy makes everyone so. What is counted by address leaves room for that.
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { MINUTE_MS, SECOND_MS } from '../../base/calendar.js';
import { createAllowance } from '../../runtime/allowance.js';
import type { Clock } from '../../screen/request.js';
import { refusal } from './problems.js';

export interface Limit {
  /** Refuses the request once there is none left. */
  readonly spend: (who: string) => void;
  readonly refund: (who: string) => void;
}

export type Limits = Readonly<Record<'calls' | 'uploads' | 'strangers' | 'guests' | 'joins' | 'mistakes', Limit>>;

const TOO_FAST = 'Calma! Você está indo rápido demais. Espere alguns segundos e tente de novo.';
const TOO_MANY = 'Muita gente entrou agora há pouco. Espere alguns minutos e tente de novo.';

export function createLimits(clock: Clock): Limits {
  function limit(most: number, windowMs: number, problem: string): Limit {
    const { spend, refund } = createAllowance(most, windowMs);
    return {
      refund,
      spend(who) {
        if (!spend(who, clock())) throw refusal(429, problem);
      },
    };
  }
  return {
    // By player.
    calls: limit(60, 10 * SECOND_MS, TOO_FAST),
    uploads: limit(20, MINUTE_MS, 'Foram muitos arquivos seguidos. Espere um minuto e tente de novo.'),
    // By address.
    strangers: limit(2000, 10 * SECOND_MS, TOO_FAST),
    guests: limit(300, 10 * MINUTE_MS, TOO_MANY),
    joins: limit(1000, 10 * MINUTE_MS, TOO_MANY),
    mistakes: limit(
      400,
      5 * MINUTE_MS,
      'Foram muitos códigos e PINs errados nesta rede. Espere cinco minutos e tente de novo.',
    ),
  };
}

export function upTo(maxSize: number, problem: string): MiddlewareHandler {
  const limit = bodyLimit({ maxSize, onError: () => refusal(413, problem).getResponse() });
  // It turns the body into a web stream, which costs a guess more than judging it does.
  return (c, next) => (Number(c.req.header('content-length')) <= maxSize ? next() : limit(c, next));
}

export const SMALL_BODY = upTo(64 * 1024, 'O texto é grande demais. Para uma lista longa, use Importar lista.');
