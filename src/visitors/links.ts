// The two kinds of link that let a browser in: the teacher's, and a member's from Discord.
import { Refusal, staleButton } from '../app/refusal.js';
import { later, MINUTE_MS } from '../base/calendar.js';
import type { Game } from '../play/game.js';
import { addressOf } from '../play/board.js';
import type { Seat } from '../play/table.js';
import { paragraph } from '../screen/blocks.js';
import { parseCall } from '../screen/call.js';
import { GUESTS_SERVER, type Admission } from '../screen/reception.js';
import type { Reply } from '../screen/reply.js';
import { countdown, rich, strong } from '../screen/text.js';
import { deletePass, keepTeacherKey, loadTeacherKey, revokeTeachers } from '../store/passes.js';
import { loadServer } from '../store/servers.js';
import type { Db } from '../store/store.js';
import { admit, hashOf, issueLink, newToken, validPass } from './passes.js';

const LINK_MS = 10 * MINUTE_MS;
const TEACHER = { id: 'professor', name: 'Prof' };

export async function teacherKey(db: Db, { renew }: { renew: boolean }): Promise<string> {
  if (renew) await revokeTeachers(db);
  return keepTeacherKey(db, newToken());
}

export async function linkToBrowser({ db, request, webUrl }: Seat, game: Game): Promise<Reply> {
  if (request.web || game.audience.isCrowd) throw staleButton();
  if (webUrl === undefined) throw new Refusal('A página do Verbete não está mais no ar. Continue a partida por aqui.');
  const { user, serverId, roleIds, at } = request;
  const [opens, expiresAt] = [addressOf(game), later(at, LINK_MS)];
  const key = await issueLink(db, { role: 'member', user, serverId, roleIds }, opens, expiresAt);
  const advice = paragraph(
    'A mesma partida, com a sua sequência e os seus pontos, para digitar direto no tabuleiro.',
    rich`${strong('O link é só seu')}: quem o abrir joga em seu nome. Vale uma vez, e expira ${countdown(expiresAt)}.`,
  );
  // After the #, it reaches no proxy's log.
  const url = `${webUrl}/#${key}`;
  return { message: { blocks: [advice], buttons: [{ label: 'Abrir no navegador', call: opens, url }] } };
}

export async function redeem(db: Db, key: string, at: Date): Promise<Admission | undefined> {
  const link = await validPass(db, key, at);
  if (link?.opens && (await deletePass(db, link.hash)))
    return { ...(await admit(db, link, at)), opens: parseCall(link.opens) };

  // Hashed, so that the time taken to compare them tells nothing.
  const teachers = await loadTeacherKey(db);
  if (teachers === undefined || hashOf(teachers) !== hashOf(key)) return undefined;
  const { id: serverId } = await loadServer(db, GUESTS_SERVER);
  return admit(db, { role: 'teacher', user: TEACHER, serverId, roleIds: [] }, at);
}
