// A whole school can be behind one address, and a proxy makes everyone so. So no limit by address keeps out
// a pupil or a teacher who has a way in.
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { MINUTE_MS, SECOND_MS } from '../../base/calendar.js';
import type { Clock } from '../../base/clock.js';
import { type RateLimit, createRateLimit } from '../../runtime/rate-limit.js';
import { refusal } from './problems.js';

export interface Limit extends Pick<RateLimit, 'refund'> {
  /** False if there is none left. */
  readonly trySpend: (who: string) => boolean;
  /** Refuses the request once there is none left. */
  readonly spend: (who: string) => void;
}

export type Limits = Readonly<Record<'calls' | 'uploads' | 'strangers' | 'guests' | 'mistakes', Limit>>;

const TOO_FAST = 'Calma! Você está indo rápido demais. Espere alguns segundos e tente de novo.';
export const TOO_MANY_MISTAKES =
  'Foram muitos códigos errados nesta rede. Se você já é da turma, confira o código, o nome e o PIN. Se é a sua primeira vez, espere cinco minutos.';

export function createLimits(clock: Clock): Limits {
  function limit(most: number, windowMs: number, problem = TOO_FAST): Limit {
    const { spend, refund } = createRateLimit(most, windowMs);
    const trySpend = (who: string): boolean => spend(who, clock.now());
    return {
      refund,
      trySpend,
      spend(who) {
        if (!trySpend(who)) throw refusal(429, problem);
      },
    };
  }
  return {
    // By player.
    calls: limit(60, 10 * SECOND_MS),
    uploads: limit(20, MINUTE_MS, 'Foram muitos arquivos seguidos. Espere um minuto e tente de novo.'),
    // By address.
    strangers: limit(2000, 10 * SECOND_MS),
    guests: limit(300, 10 * MINUTE_MS, 'Muita gente entrou agora há pouco. Espere alguns minutos e tente de novo.'),
    mistakes: limit(400, 5 * MINUTE_MS, TOO_MANY_MISTAKES),
  };
}

export function upTo(maxSize: number, problem: string): MiddlewareHandler {
  const limit = bodyLimit({ maxSize, onError: () => refusal(413, problem).getResponse() });
  // It turns the body into a web stream, which costs a guess more than judging it does.
  return (c, next) => (Number(c.req.header('content-length')) <= maxSize ? next() : limit(c, next));
}

export const SMALL_BODY = upTo(64 * 1024, 'O texto é grande demais. Para uma lista longa, use Importar lista.');
