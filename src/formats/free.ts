import { describeWord } from '../dictionary/dictionary.js';
import { draw, without } from '../dictionary/draw.js';
import { loadConcealment, readableDictionary } from '../dictionary/load.js';
import type { SharedOptions } from '../games/rules.js';
import type { Deal, OpenFormat } from '../play/format.js';
import type { Scene, Setup } from '../play/game.js';
import type { Seat, Table } from '../play/load.js';
import { call } from '../screen/call.js';
import type { Button } from '../screen/reply.js';
import { loadPasses } from '../store/draws.js';
import { loadServer, type ServerSettings } from '../store/servers.js';
import { invitation } from './daily/dailies.js';
import { emptyPool, isSmall, poolOf, toSecret, toSecrets, unfitForPublic } from './pool.js';

interface FreeSeries {
  readonly isSmallPool?: boolean;
}

async function drawFor(
  seat: Seat,
  server: ServerSettings,
  setup: Setup,
  options: SharedOptions,
): Promise<Pick<Deal<unknown>, 'secrets' | 'pass'> & FreeSeries> {
  const { db, request } = seat;
  const { kind, variant, audience } = setup;
  const chosen = kind.chosenWord?.(options);
  if (chosen) return { secrets: [toSecret(describeWord(await readableDictionary(seat), chosen.word))], pass: 1 };

  const [concealment, passes, unfit] = await Promise.all([
    loadConcealment(db, server, seat),
    loadPasses(db, server.id, audience.ownerOf(request)),
    // In private, leaving out the daily words would give them away by elimination, and drawing one tells nothing.
    audience.isCrowd ? unfitForPublic(db, server, seat) : [],
  ]);
  const pool = without(poolOf(concealment.visible, kind, options, server.ownWordsOnly), unfit);
  const { entries, pass } = draw(pool, variant.words, passes);
  const secrets = toSecrets(entries, variant.words);
  if (secrets) return { secrets, pass, isSmallPool: isSmall(pool) };
  throw emptyPool(kind, options, { wanted: variant.words, server, concealment, inPublic: audience.isCrowd });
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
    const server = await loadServer(seat.db, seat.request.serverId);
    const { secrets, pass, isSmallPool } = await drawFor(seat, server, setup, options);
    return { secrets, pass, series: isSmallPool ? { isSmallPool } : null, slot: setup.variant.name };
  },
};
