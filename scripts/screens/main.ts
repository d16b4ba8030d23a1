// Draws Discord's screens as a phone would: `npm run screens -- [FOLDER] [--only SHEET] [--no-tiles]`.
import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { executablePath } from '../../test/support/chromium.js';
import { collect } from './collect.js';
import { SHEETS } from './list.js';
import { sheetHtml } from './phone.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true }, 'no-tiles': { type: 'boolean' } },
});
if (!executablePath) throw new Error('Chromium is not on the PATH. Install it, or set TEST_BROWSER.');
const folder = positionals[0] ?? mkdtempSync(join(tmpdir(), 'verbete-screens-'));
mkdirSync(folder, { recursive: true });

const wanted = Object.entries(SHEETS).filter(([name]) => values.only?.includes(name) ?? true);
const sheets = await collect(Object.fromEntries(wanted), !values['no-tiles']);

const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
const page = await browser.newPage();
for (const [name, screens] of sheets) {
  for (const theme of ['dark', 'light'] as const) {
    await page.setContent(sheetHtml(screens, theme, screens.length > 4 ? 4 : 3));
    const file = join(folder, `${name}-${theme}.png`);
    await sharp(await page.locator('main').screenshot())
      .png({ palette: true, dither: 0 })
      .toFile(file);
    console.log(file);
  }
}
await browser.close();
// Without tiles, discord.js is still waiting out the fake's refusal to take them.
process.exit();
