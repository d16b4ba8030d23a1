import pLimit from 'p-limit';
import type { Context } from '../access/context.js';
import { Refusal } from '../handler/refusal.js';

/** The import under way counts too. One server cannot take every place. */
const PLACES = { inAll: 6, forOneServer: 3 };

const oneAtATime = pLimit(1);
const serversInQueue: string[] = [];

/** A turn runs from the download to the saving, so that many uploads at once cost the memory of one. */
export function inTurn<T>({ request: { serverId } }: Context, work: () => Promise<T>): Promise<T> {
  const own = serversInQueue.filter((id) => id === serverId);
  if (serversInQueue.length >= PLACES.inAll || own.length >= PLACES.forOneServer)
    throw new Refusal('Nada foi importado: já há outras listas na fila. Tente de novo em um minuto.');
  serversInQueue.push(serverId);
  return oneAtATime(work).finally(() => serversInQueue.shift());
}
