import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';
import type { Problem } from './wire.js';

/** Ends a request with a sentence that the page shows. */
export function refusal(status: ContentfulStatusCode, problem: string, field?: string): HTTPException {
  return new HTTPException(status, { res: Response.json({ problem, field } satisfies Problem) });
}

const garbled = (): HTTPException => refusal(400, 'Não entendi o pedido. Recarregue a página e tente de novo.');

export function checked<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { success, data } = schema.safeParse(given);
  if (!success) throw garbled();
  return data;
}

export async function bodyOf<Value>(
  schema: z.ZodType<Value>,
  request: { json: () => Promise<unknown> },
): Promise<Value> {
  return checked(schema, await request.json().catch(() => undefined));
}
