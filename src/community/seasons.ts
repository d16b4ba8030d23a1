// What a manager can do to the scores.
import type { Context } from '../access/context.js';
import { Refusal } from '../handler/refusal.js';
import { call } from '../screen/call.js';
import { askFirst, inPlace, notice, type Reply } from '../screen/reply.js';
import { showsOneMessage } from '../screen/request.js';
import { rich, strong, type Text } from '../screen/text.js';
import { loadPupil } from '../store/classes.js';
import { loadMemberName } from '../store/members.js';
import { advanceSeason, loadServer } from '../store/servers.js';
import { atomically } from '../store/store.js';
import { removeMemberResults } from '../store/voiding.js';
import { drawPodium } from './champions.js';
import { queuePost } from './morning.js';
import { seasonButton } from './ranking.js';

const ask = (question: Text, args: Record<string, string | number>): Reply =>
  askFirst(question, call('servidor', args), call('servidor'));

/** The button names the season that it ends, so that a double click ends one. */
export async function startSeason(
  { db, request }: Context,
  { ending, confirmed }: { ending: number; confirmed: boolean },
): Promise<Reply> {
  if (!confirmed) {
    const question =
      'Começar uma nova temporada? Todos os rankings recomeçam do zero. Nada é apagado: a classificação desta fica guardada, e estatísticas, sequências, relatórios e boletins continuam.';
    return ask(question, { acao: 'temporada', atual: ending });
  }
  const server = await loadServer(db, request.serverId);
  const isQueued = await atomically(db, async (tx) => {
    if (!(await advanceSeason(tx, server.id, ending))) throw new Refusal('Essa temporada já foi encerrada.');
    return queuePost(tx, server, { kind: 'season', subject: String(ending) }, request.at);
  });
  const news = notice(
    `Começou a temporada ${ending + 1}! Os rankings estão zerados, e a classificação final da anterior ficou guardada.`,
  );
  // With no channel for the day's post, the podium goes to this one.
  const postsHere = !isQueued && request.canPost && !showsOneMessage(request);
  return {
    ...inPlace({ ...news, buttons: [seasonButton(ending)] }),
    post: postsHere ? { message: await drawPodium(db, server, { season: ending }) } : undefined,
  };
}

export async function removeResults(
  { db, request }: Context,
  { memberId, confirmed }: { memberId: string; confirmed: boolean },
): Promise<Reply> {
  const { serverId, at } = request;
  const known =
    (await loadMemberName(db, serverId, memberId)) ?? (await loadPupil(db, { classId: serverId, id: memberId }))?.name;
  const name = memberId === '' ? undefined : known;
  if (name === undefined) throw new Refusal('Essa pessoa não tem resultados por aqui.');
  if (!confirmed) {
    const question = rich`Remover os resultados de ${strong(name)}? Saem das estatísticas, dos rankings, dos relatórios e dos boletins daqui, e não há como desfazer.`;
    return ask(question, { acao: 'remover', membro: memberId });
  }
  await removeMemberResults(db, { serverId, user: { id: memberId, name }, at });
  return inPlace(notice(rich`Pronto: os resultados de ${strong(name)} foram removidos.`));
}
