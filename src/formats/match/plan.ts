import type { Context } from '../../app/context.js';
import { loadConcealment } from '../../dictionary/concealed.js';
import { draw, without } from '../../dictionary/draw.js';
import { knownCategory } from '../../dictionary/options.js';
import { kindNamed } from '../../games/kind.js';
import type { Secret } from '../../games/rules.js';
import { setupOf } from '../../play/setup.js';
import { DEFAULT_PREFERENCES, type ServerSettings } from '../../servers/settings.js';
import { loadPasses } from '../../store/seen.js';
import { DEFAULT_ROUNDS } from '../challenge/challenge.js';
import { emptyPool, isSmall, poolOf, toSecret, unfitForPublic, wordsOf } from '../pool.js';
import type { MatchOptions, PlannedRound } from './match.js';

interface Plan {
  readonly secrets: readonly Secret[];
  readonly plan: readonly PlannedRound[];
  readonly pass: number;
  readonly isSmallPool: boolean;
  /** As the dictionary spells it. */
  readonly category: string | undefined;
}

/** The games take turns. One that has no word left is passed over. */
export async function planMatch(
  { db, kinds, request }: Context,
  server: ServerSettings,
  asked: MatchOptions,
): Promise<Plan> {
  const concealment = await loadConcealment(db, server, request);
  const filter = { category: knownCategory(concealment.whole, asked.category), level: asked.level };
  const [passes, unfit] = await Promise.all([
    loadPasses(db, server.id, request.channelId),
    unfitForPublic(db, server, request),
  ]);
  // A class's own list has few words of the usual length.
  const isNarrowed = filter.category !== undefined || server.ownWordsOnly;
  const games = (asked.kind === undefined ? kinds : [kindNamed(kinds, asked.kind)]).map((kind) => {
    const usual = isNarrowed ? {} : kind.defaults?.(setupOf(kind), DEFAULT_PREFERENCES);
    return {
      kind,
      pool: without(poolOf(concealment.visible, kind, { ...usual, ...filter }, server.ownWordsOnly), unfit),
    };
  });

  const rounds = asked.rounds ?? DEFAULT_ROUNDS;
  const secrets: Secret[] = [];
  const plan: PlannedRound[] = [];
  let [pass, isSmallPool] = [1, false];
  for (const { kind, pool } of Array.from({ length: rounds }, () => games).flat()) {
    if (plan.length === rounds) break;
    const { entries, pass: drawnIn } = draw(without(pool, wordsOf(secrets)), 1, passes);
    if (!entries[0]) continue;
    secrets.push(toSecret(entries[0]));
    plan.push({ kind: kind.name, seconds: asked.seconds ?? kind.matchSeconds });
    pass = Math.max(pass, drawnIn);
    isSmallPool ||= isSmall(pool);
  }

  const wanted = asked.rounds ?? 1;
  if (games[0] && plan.length < wanted)
    throw emptyPool(games[0].kind, filter, { wanted, server, concealment, inPublic: true });
  return { secrets, plan, pass, isSmallPool, category: filter.category };
}
