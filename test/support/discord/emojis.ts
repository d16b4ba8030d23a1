import { TILE_SET } from '../../../src/frontends/discord/tiles.js';
import type { DrawnVisual, Mark } from '../../../src/screen/blocks.js';
import { Refusal } from './refusal.js';

const MOST_EMOJIS = 2000;
const MOST_BYTES = 256 * 1024;
const DAY_SECONDS = 24 * 60 * 60;
/** Ids have 19 digits, as new ones do, since markup counts toward a message's length. */
const FIRST_ID = 1_500_000_000_000_000_000n;
const MARKUP = /<:(\w+):(\d+)>/g;

/** Destaque's row of tiles, as `A_A_A__`. */
export function maskInTiles(text: string): string {
  const letterOf = (name?: string) => TILE_SET.find((tile) => tile.name === name)?.letter || '_';
  return Array.from(text.matchAll(MARKUP), ([, name]) => letterOf(name)).join('');
}

export interface SeenTile {
  letter: string;
  status: Mark | 'unused';
  /** None for `unused`. */
  visual?: DrawnVisual;
}

/**
 * The application's emoji. Until a test calls `allowUploads` or `installTiles`, before the bot starts, an upload is
 * rate-limited for a day: the bot then makes two requests, logs nothing and has no tiles.
 */
export class Emojis {
  readonly byName = new Map<string, { id: string; image?: Buffer }>();
  private room: number | undefined;
  private created = 0n;

  /** Takes uploads until the application has `room` emoji. */
  allowUploads(room = MOST_EMOJIS): void {
    this.room = room;
  }

  /** As if an earlier run had uploaded them. */
  installTiles(tiles = TILE_SET): void {
    for (const { name } of tiles) this.add(name);
  }

  /** The tiles in a text, in order. Throws for markup that Discord could not draw. */
  tilesIn(text: string): SeenTile[] {
    return Array.from(text.matchAll(MARKUP), ([markup, name = '', id]) => {
      const tile = TILE_SET.find((candidate) => candidate.name === name);
      if (!tile || this.byName.get(name)?.id !== id) throw new Error(`No such tile: ${markup}`);
      const [status, visual] = tile.style.split(' ').reverse() as [Mark | 'unused', DrawnVisual?];
      return { letter: tile.letter, status, ...(visual && { visual }) };
    });
  }

  /** The text, with each tile written as `[Ã correct]`. */
  spell(text: string): string {
    return text.replace(MARKUP, (markup) =>
      this.tilesIn(markup)
        .map(({ letter, status }) => `[${letter} ${status}]`)
        .join(''),
    );
  }

  list() {
    return { items: Array.from(this.byName, ([name, { id }]) => ({ id, name })) };
  }

  /** `check` is for what only a bug would send. A name that is taken is none: two processes can race for it. */
  create({ name = '', image = '' }: { name?: string; image?: string }, check: (problems: string[]) => void) {
    const bytes = Buffer.from(/^data:image\/png;base64,(.+)$/.exec(image)?.[1] ?? '', 'base64');
    check(/^\w{2,32}$/.test(name) ? [] : ['an emoji’s name has 2 to 32 letters, digits or underscores']);
    check(
      bytes.toString('latin1', 1, 4) === 'PNG' && bytes.length <= MOST_BYTES
        ? []
        : ['an emoji is an image of up to 256 KiB'],
    );
    if (this.room === undefined) throw new Refusal(429, 0, DAY_SECONDS);
    if (this.byName.has(name)) throw new Refusal(400, 50035);
    if (this.byName.size >= this.room) throw new Refusal(400, 30008);
    return { id: this.add(name, bytes), name };
  }

  private add(name: string, image?: Buffer): string {
    const id = String(FIRST_ID + this.created++);
    this.byName.set(name, { id, image });
    return id;
  }
}
