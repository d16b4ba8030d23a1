// `Estudar`: a list as cards, for whoever it has been opened to.
import type { Context } from '../../access/context.js';
import { checkAccess, isEditor } from '../../access/rights.js';
import { byName } from '../../base/letters.js';
import { knownCategory } from '../../dictionary/asked.js';
import { type Dictionary, entriesOf, ownCategories } from '../../dictionary/dictionary.js';
import { type Concealment, dictionaryOf, loadConcealment, untilWhen } from '../../dictionary/load.js';
import { outlook, reviewCall } from '../../formats/review/format.js';
import { checkNotInTest } from '../../formats/review/run.js';
import { loadReview } from '../../formats/review/words.js';
import { categoryLabel } from '../../games/options.js';
import { Refusal } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { aside, type Block, heading, paragraph, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import type { Card } from '../../screen/home.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../../screen/paging.js';
import { type Button, inPlace, type Message, type Reply } from '../../screen/reply.js';
import { showsOneMessage } from '../../screen/request.js';
import { EDITOR, present, rich, strong, type Text } from '../../screen/text.js';
import { count, mention, quote } from '../../screen/wording.js';
import { isOpenForStudy, loadServer, type ServerSettings, setOpenForStudy } from '../../store/servers.js';
import type { Entry } from '../../words/entry.js';

/** The page shows one card at a time, so it can be sent many more. */
const CARDS_A_DECK = 200;
/** With the two buttons that turn the page, these make five. */
const LISTS_A_PAGE = 3;

const wordsIn = (dictionary: Dictionary, category: string): Entry[] =>
  entriesOf(dictionary, { category, ownOnly: true });

function whyConcealed({ whole, visible, by }: Concealment, list: string, at: Date): Text | undefined {
  if (visible === whole || wordsIn(visible, list).length === wordsIn(whole, list).length) return undefined;
  return rich`Esta lista fica oculta ${untilWhen(by, at)}.`;
}

function ownList(dictionary: Dictionary, typed: string): string {
  const list = knownCategory(dictionary, typed);
  if (list !== undefined && wordsIn(dictionary, list).length > 0) return list;
  throw new Refusal(rich`${quote(list ?? typed)} não é uma lista daqui. Veja as que há em ${mention('revisar')}.`);
}

function flashcards(entries: readonly Entry[]): Block {
  const cards = entries.map(({ word, clue }) => ({ word, meaning: clue ?? 'Ainda sem dica.' }));
  const spoken = cards.map(({ word, meaning }) => rich`${strong(word)}: ${{ type: 'spoiler', text: meaning }}`);
  return { type: 'flashcards', cards, spoken };
}

function listsToPick(lists: readonly string[], askedPage: number): Message {
  if (lists.length === 0) throw new Refusal(rich`Não há lista aberta para estudo. Peça uma a ${EDITOR}.`);
  const { items, page, pages } = pageOf(lists, askedPage, LISTS_A_PAGE);
  return {
    blocks: stack(heading('Estudar'), paragraph('Qual lista?'), pageNumber(page, pages)),
    buttons: [
      ...items.map((label) => ({ label, call: reviewCall('estudar', label) })),
      ...pageButtons(reviewCall('estudar'), page, page < pages),
    ],
  };
}

/** An editor sees any list, and opens or closes it here. A concealed one is shown to nobody: theirs may be the projector. */
export async function showCards(context: Context, asked: { category?: string; page: number }): Promise<Reply> {
  const { db, request } = context;
  await checkNotInTest(context);
  const server = await loadServer(db, request.serverId);
  const [concealment, isInCharge] = await Promise.all([loadConcealment(db, server, request), isEditor(context)]);
  const lists = [...ownCategories(concealment.whole).keys()].filter((one) => isInCharge || isOpenForStudy(server, one));
  const typed = asked.category ?? (lists.length === 1 ? lists[0] : undefined);
  if (typed === undefined) return inPlace(listsToPick(lists, asked.page));

  const list = ownList(concealment.whole, typed);
  const isOpen = isOpenForStudy(server, list);
  const concealed = whyConcealed(concealment, list, request.at);
  if (!isInCharge && !isOpen) throw new Refusal(rich`Esta lista não está aberta para estudo. Peça isso a ${EDITOR}.`);
  if (!isInCharge && concealed) throw new Refusal(concealed);

  const entries = concealed ? [] : wordsIn(concealment.visible, list).sort((a, b) => byName(a.word, b.word));
  const { items, page, pages } = pageOf(entries, asked.page, showsOneMessage(request) ? CARDS_A_DECK : PAGE_SIZE);
  const canOpen = isInCharge && !request.direct;
  return inPlace({
    address: call('revisar', { ...reviewCall('estudar', list).args, pagina: page }),
    blocks: stack(
      heading(`Estudar: ${categoryLabel(list)}`),
      concealed ? paragraph(concealed) : flashcards(items),
      pageNumber(page, pages),
      canOpen &&
        aside(
          isOpen
            ? 'Aberta para estudo: todos podem ver estes cartões.'
            : 'Fechada: por enquanto, só você vê estes cartões.',
        ),
    ),
    buttons: present<Button>(
      ...pageButtons(reviewCall('estudar', list), page, page < pages),
      canOpen && isOpen && { label: 'Fechar para estudo', call: reviewCall('fechar', list) },
      canOpen && !isOpen && { label: 'Abrir para estudo', style: 'primary', call: reviewCall('abrir', list) },
    ),
  });
}

export async function openForStudy(context: Context, typed: string, isOpen: boolean): Promise<Reply> {
  const { db, request } = context;
  await checkAccess(context, { name: 'revisar', access: 'editors' });
  const list = ownList(await dictionaryOf(db, request.serverId), typed);
  await setOpenForStudy(db, request.serverId, list, isOpen);
  return showCards(context, { category: list, page: 1 });
}

const MOSAICS = { review: '.cc.' + 'c..r' + 'c..p' + '.pp.', study: '.bbb' + 'pppb' + 'pppb' + 'ppp.' };

/** For the page's first screen: the review, once there is something in it, and each list that is open. */
export async function learningCards(context: AppContext, server: ServerSettings): Promise<Card[]> {
  const review = await loadReview(context, server);
  const { concealment, words } = review;
  const lists = server.studyLists.length > 0 ? [...ownCategories(concealment.whole)] : [];
  return present<Card>(
    words.length > 0 && { title: 'Revisar', text: outlook(review), art: MOSAICS.review, call: reviewCall() },
    ...lists
      .filter(([list]) => isOpenForStudy(server, list))
      .map(([list, size]) => ({
        title: `Estudar ${list}`,
        text:
          whyConcealed(concealment, list, context.request.at) ??
          `${count(size, 'cartão', 'cartões')}, com palavra e significado.`,
        art: MOSAICS.study,
        call: reviewCall('estudar', list),
      })),
  );
}
