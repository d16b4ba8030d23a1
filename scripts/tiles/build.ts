// Draws the lettered tiles that the bot uploads as its emoji.
import { writeFileSync } from 'node:fs';
import { type Zippable, zipSync } from 'fflate';
import sharp from 'sharp';
import { TILE_SET, TILES_FILE } from '../../src/frontends/discord/tiles.js';
import { packageFile } from '../../src/runtime/package.js';
import { tileSvg } from './draw.js';

const files: Zippable = {};
for (const tile of TILE_SET) {
  files[`${tile.name}.png`] = await sharp(Buffer.from(tileSvg(tile)))
    .png({ palette: true, colours: 16, dither: 0 })
    .toBuffer();
}

// With a fixed date, the same drawings make the same file.
const archive = zipSync(files, { mtime: new Date(2000, 0, 1) });
writeFileSync(packageFile(TILES_FILE), archive);
console.log(`${TILES_FILE}: ${TILE_SET.length} tiles, ${archive.length} bytes`);
