import { readableDictionary } from '../dictionary/concealed.js';
import { describeWord } from '../dictionary/dictionary.js';
import { draw, without, type Drawn } from '../dictionary/draw.js';
import { loadDictionary } from '../dictionary/load.js';
import type { SharedOptions } from '../games/rules.js';
import type { OpenFormat } from '../play/format.js';
import type { Setup } from '../play/game.js';
import type { Scene } from '../play/scene.js';
import type { Seat, Table } from '../play/table.js';
import { call } from '../screen/call.js';
import type { Button } from '../screen/reply.js';
import type { ServerSettings } from '../servers/settings.js';
import { loadPasses } from '../store/seen.js';
import { loadServer } from '../store/servers.js';
import { invitation } from './daily/dailies.js';
import { emptyPool, isSmall, liveWords, poolOf, toSecrets } from './pool.js';

interface FreeSeries {
  readonly isSmallPool?: boolean;
}

async function drawFor(
  seat: Seat,
  server: ServerSettings,
  setup: Setup,
  options: SharedOptions,
): Promise<Drawn & FreeSeries> {
  const { db, request } = seat;
  const { kind, variant, audience } = setup;
  const chosen = kind.chosenWord?.(options);
  if (chosen) return { entries: [describeWord(await readableDictionary(seat), chosen.word)], pass: 1 };

  const dictionary = await loadDictionary(db, server);
  const [passes, live] = await Promise.all([
    loadPasses(db, server.id, audience.ownerOf(request)),
    liveWords(db, server, seat),
  ]);
  // In private, leaving out the daily words would give them away by elimination, and drawing one tells nothing.
  const pool = without(
    poolOf(dictionary, kind, options, server.ownWordsOnly),
    audience.isCrowd ? live.all : live.editors,
  );
  return { ...draw(pool, variant.words, passes), isSmallPool: isSmall(pool) };
}

const invitations = (table: Table, { audience }: Scene): Button[] => (audience.isCrowd ? [] : invitation(table));

export function anotherButton({ kind, id }: Scene): Button {
  return { label: 'Jogar outra', style: 'primary', call: call(kind.name, { acao: 'outra', partida: id }) };
}

/** A word drawn for whoever asks, as often as they like. */
export const free: OpenFormat<FreeSeries | null> = {
  name: 'free',
  label: 'livre',
  isFree: true,
  costOfGivingUp: 'Conta como derrota.',
  title: ({ variant, audience }) => audience.title(variant.label),
  filing: ({ variant, series }) => ({ game: variant.name, ranking: series?.isSmallPool ? 'never' : 'capped' }),
  during: (table, scene) => ({ buttons: invitations(table, scene).map((button) => ({ use: 'invite', ...button })) }),
  after: (table, scene) => ({ buttons: [anotherButton(scene), ...invitations(table, scene)] }),

  async deal(seat, setup, options) {
    const { kind, variant, audience } = setup;
    const server = await loadServer(seat.db, seat.request.serverId);
    const { entries, pass, isSmallPool } = await drawFor(seat, server, setup, options);
    const secrets = toSecrets(entries, variant.words);
    if (!secrets) throw emptyPool(kind, options, { wanted: variant.words, server, inPublic: audience.isCrowd });
    return { secrets, pass, series: isSmallPool ? { isSmallPool } : null, slot: variant.name };
  },
};
