// Refusing a request, with a sentence that the page shows.
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import { Failure } from '../../runtime/failure.js';
import type { Problem } from './wire.js';

export const ELSEWHERE =
  'O pedido veio de outro endereço. Se o Verbete está atrás de um proxy, ponha o endereço público em WEB_URL.';

export function refusal(status: ContentfulStatusCode, problem: string, field?: string): HTTPException {
  return new HTTPException(status, { res: Response.json({ problem, field } satisfies Problem) });
}

/** For work that a teacher asks of the computer itself, whose `Failure` they can mend. */
export function showFailure(error: unknown): never {
  throw error instanceof Failure ? refusal(422, error.message) : error;
}

export const garbled = (): HTTPException => refusal(400, 'Não entendi o pedido. Recarregue a página e tente de novo.');

/** A check for Hono's `validator`, from which the page's client learns what a route takes. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): (given: unknown) => z.output<z.ZodObject<Shape>> {
  const schema = z.object(shape);
  return (given) => {
    const { success, data } = schema.safeParse(given);
    if (!success) throw garbled();
    return data;
  };
}

export function bodyUpTo(maxSize: number, problem: string): MiddlewareHandler {
  const limit = bodyLimit({ maxSize, onError: () => refusal(413, problem).getResponse() });
  // Skipped when the length is known to fit: `bodyLimit` makes a web stream, which takes longer than judging a guess.
  return (c, next) => (Number(c.req.header('content-length')) <= maxSize ? next() : limit(c, next));
}

export const smallBody = bodyUpTo(64 * 1024, 'O texto é grande demais. Para uma lista longa, use Nova lista.');
