// A second sitting is a challenge of its own, for one pupil, in the games of the first and with other words where there are any.
import { HOUR_MS, later } from '../../base/calendar.js';
import { fold } from '../../base/letters.js';
import { type Dictionary, entriesOf, filledIn, isBuiltIn, ownEntries } from '../../dictionary/dictionary.js';
import { shuffled, without } from '../../dictionary/draw.js';
import { loadConcealment } from '../../dictionary/load.js';
import { challengeCall } from '../../formats/challenge/card.js';
import { countedRounds, takesMoves } from '../../formats/challenge/challenge.js';
import { createDealer, liveDailyWords } from '../../formats/pool.js';
import { gameNamed } from '../../games/kind.js';
import { type Puzzle, type Secret, toSecret, wordsOf } from '../../games/rules.js';
import { Refusal } from '../../handler/refusal.js';
import { type AppContext } from '../../play/model.js';
import { newSeed } from '../../play/start.js';
import { paragraph, stack, warning } from '../../screen/blocks.js';
import { askFirst, type Form, notice, type Reply } from '../../screen/reply.js';
import { count } from '../../screen/wording.js';
import { closeFinishedRetakes, loadRetakes } from '../../store/activities.js';
import {
  type Challenge,
  createRetake,
  isGraded,
  loadOpenChallenges,
  type Round,
  secretsOf,
} from '../../store/challenges.js';
import { loadServer } from '../../store/servers.js';
import { newId } from '../../store/store.js';
import { deleteChallenge } from '../../store/voiding.js';
import { everydayWords } from '../../words/built-in.js';
import type { Entry } from '../../words/entry.js';
import { classCall } from '../classes.js';
import { DEADLINE_FIELD } from '../lists/forms.js';
import { pupilOf } from '../pupils/pupils.js';
import { activityTitle } from '../reports/gradebook.js';
import { activityOf, showActivity } from './activity.js';
import type { PupilInActivity } from './marking.js';

/** A new grid may leave out a word or two that cross nothing. With fewer than this share, the first grid is kept. */
const SMALLEST_GRID = 0.8;

/** The words that could stand in for one of the first sitting's: its own list, or else the built-in ones it was drawn among. */
function alternativesTo({ word, category }: Secret, first: Challenge, dictionary: Dictionary): Entry[] {
  // The teacher's clue is for that very word.
  if (first.hint !== null) return [];
  const listOf = (entry: Pick<Entry, 'category'>): string => fold(entry.category ?? '');
  const own = dictionary.own.get(word)?.map(filledIn) ?? [];
  // Its list may have been renamed since.
  const list = listOf(own.find((entry) => listOf(entry) === listOf({ category })) ?? own[0] ?? { category });
  const listed = ownEntries(dictionary)
    .map(filledIn)
    .filter((entry) => listOf(entry) === list);
  if (own.length > 0 || !first.drawn) return own.length > 0 ? listed : [];
  if (listed.length > 0) return listed;
  return entriesOf(dictionary, { level: first.match?.asked.level }).filter((entry) => listOf(entry) === list);
}

const asEntry = (secret: Secret): Entry => ({ ...toSecret(secret), level: null });

/** `shown` are the words that the pupil may have seen. */
async function planRounds(context: AppContext, first: Challenge, shown: readonly string[]): Promise<Round[]> {
  const { db, kinds, request } = context;
  const server = await loadServer(db, request.serverId);
  const { whole } = await loadConcealment(db, server, request);
  // It shows its words when it ends, which only the activity's other second sittings are sure to do with it.
  const open = await loadOpenChallenges(db, server.id, request);
  const tested = wordsOf(open.filter((one) => isGraded(one) && one.retakeOf !== first.id).flatMap(secretsOf));
  const avoided = [...shown, ...tested, ...(await liveDailyWords(db, server, request))];
  const dealer = createDealer({ whole, visible: whole }, new Map(), secretsOf(first).map(asEntry));

  function redeal(round: Round): Puzzle {
    const game = gameNamed(kinds, round);
    const { rules } = game.kind;
    const others = new Map(
      round.secrets.flatMap((one) => alternativesTo(one, first, whole)).map((one) => [one.word, one]),
    );
    // With no clue, an everyday word must not give way to a rare one.
    const isBlind = rules.givesNoClue && !first.showsClues && everydayWords.has(round.secrets[0].word);
    const isFair = (entry: Entry): boolean => !isBlind || everydayWords.has(entry.word) || !isBuiltIn(entry);
    const fresh = without([...others.values()], avoided).filter((entry) => rules.suits(entry, {}) && isFair(entry));
    const same = round.secrets.map(asEntry);
    if (!rules.wholeList) return dealer.deal(game, 1, fresh, same) ?? round.secrets;
    const [one, ...rest] = rules.wholeList.deal(
      [...shuffled(fresh), ...shuffled(same)].slice(0, same.length),
      newSeed(),
    );
    return one && rest.length + 1 >= SMALLEST_GRID * same.length ? [one, ...rest] : round.secrets;
  }

  const counted = countedRounds(first).flatMap((round) => first.rounds[round - 1] ?? []);
  return shuffled(counted.map((round) => ({ kind: round.kind, variant: round.variant, secrets: redeal(round) })));
}

function repeatsLine(repeated: number, words: number): string | false {
  if (repeated === 0) return false;
  if (repeated === words) return 'Não há outras palavras para sortear: são as mesmas, que já foram mostradas.';
  return `Não há outras palavras que bastem: ${repeated} das ${words} ${repeated > 1 ? 'já foram mostradas' : 'já foi mostrada'}.`;
}

function retakeForm({ id, pupilId }: PupilInActivity, name: string, words: number, repeats: string | false): Form {
  return {
    title: `Reabrir para ${name}`,
    submit: 'Reabrir',
    call: classCall('reabrir', { atividade: id, aluno: pupilId }),
    blocks: stack(
      paragraph(
        `Só ${name} faz de novo, com ${count(words, 'palavra')}${repeats ? '' : ' que não caíram da primeira vez'}. A nota nova fica no lugar da antiga, e a dos outros não muda.`,
        'Até lá, a lista fica oculta para a turma.',
      ),
      repeats !== false && warning(repeats),
    ),
    fields: [DEADLINE_FIELD],
  };
}

export async function reopen(context: AppContext, asked: PupilInActivity & { hours?: number }): Promise<Reply> {
  const { db, kinds, request } = context;
  const { serverId, user, at } = request;
  const [first, pupil] = await Promise.all([activityOf(context, asked.id), pupilOf(context, asked.pupilId)]);
  if (first.closedAt === null || !isGraded(first) || countedRounds(first).length === 0)
    throw new Refusal('Só dá para reabrir uma atividade encerrada, que vale nota e tem alguma rodada.');
  const earlier = (await loadRetakes(db, [first.id])).filter(({ pupilId }) => pupilId === pupil.id);
  const alreadyOpen = `${pupil.name} já tem uma segunda chamada aberta.`;
  if (earlier.some((retake) => takesMoves(retake, at))) return showActivity(context, first, alreadyOpen);

  const shown = wordsOf([first, ...earlier].flatMap(secretsOf));
  const rounds = await planRounds(context, first, shown);
  const words = wordsOf(secretsOf({ rounds }));
  const repeats = repeatsLine(words.filter((word) => shown.includes(word)).length, words.length);
  if (asked.hours === undefined) return { form: retakeForm(asked, pupil.name, words.length, repeats) };

  const { hint, showsClues, needsAccents } = first;
  const deadline = later(at, asked.hours * HOUR_MS);
  const retake = await createRetake(db, {
    ...{ id: newId(), serverId, authorId: user.id, authorName: user.name, seed: newSeed(), createdAt: at },
    ...{ retakeOf: first.id, pupilId: pupil.id, title: `${activityTitle(kinds, first)} (2ª chamada)` },
    ...{ rounds, hint, showsClues, needsAccents, scored: true, deadline, dueAt: deadline },
  });
  if (!retake) return showActivity(context, first, alreadyOpen);
  const told = `Reaberta para ${pupil.name}, que a encontra na página inicial. ${repeats || ''}`.trim();
  // A post has the pupils' first pages load again. It goes to all of them, so it says nothing.
  const post = { message: { ...notice(), address: challengeCall('cartao', retake.id) } };
  return { ...(await showActivity(context, first, told)), post };
}

/** Deletes it, so that the grade before it stands again. */
export async function cancelRetake(
  context: AppContext,
  asked: PupilInActivity & { retakeId: string; confirmed: boolean },
): Promise<Reply> {
  const { db, request } = context;
  const [first, pupil] = await Promise.all([activityOf(context, asked.id), pupilOf(context, asked.pupilId)]);
  const retake = (await loadRetakes(db, [first.id])).find(
    ({ id, pupilId }) => id === asked.retakeId && pupilId === pupil.id,
  );
  if (retake && !asked.confirmed) {
    const question = `Cancelar a segunda chamada de ${pupil.name}? As respostas dela são apagadas, e volta a valer o que havia antes.`;
    const again = classCall('cancelar-segunda', { atividade: first.id, aluno: pupil.id, segunda: retake.id });
    return askFirst(question, again, challengeCall('resultado', first.id));
  }
  if (retake) await deleteChallenge(db, retake.id);
  await closeFinishedRetakes(db, first.id, request.at);
  return showActivity(context, first, `A segunda chamada de ${pupil.name} foi cancelada.`);
}
