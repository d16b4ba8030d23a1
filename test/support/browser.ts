// Real Chromium, found on the PATH, against the real executable.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'chai';
import { chromium } from 'playwright-core';
import { executablePath } from './chromium.js';

const SCREENS = {
  phone: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 768 } },
};

/** One person's browser, and what they do in it. */
class Tab {
  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' }).first();
  }

  /** The page takes a quick second tap on the same spot for a double tap. */
  async click(locator) {
    const { x, width } = await locator.boundingBox();
    const [spot, last] = [{ x: x + width / 2 }, this.lastClick];
    if (last && Math.abs(spot.x - last.x) < 40) await sleep(Math.max(0, last.at + 470 - performance.now()));
    await locator.click();
    this.lastClick = { ...spot, at: performance.now() };
  }

  press(name) {
    return this.click(this.button(name));
  }

  /** The projector takes a key that comes just after its screen changed for a double press. */
  async clicker(key) {
    await sleep(500);
    await this.page.keyboard.press(key);
  }

  /** Each tap carries its own time, so the two are a double tap however long `between` takes. */
  async doubleTap(spot, between) {
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    async function tap(timestamp) {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    await tap(start);
    await between();
    await tap(start + 0.2);
  }

  /** A card of the first page, whose name goes on with its description. */
  card(title) {
    const cards = this.page.locator('.card > button:first-child');
    return this.click(cards.filter({ has: this.page.getByText(title, { exact: true }) }).first());
  }

  fill(label, value) {
    return this.page.getByLabel(label, { exact: true }).fill(value);
  }

  choose(label, option) {
    return this.page.getByLabel(label, { exact: true }).selectOption({ label: option });
  }

  sees(text) {
    return this.page.locator('.frame, dialog, .offline').getByText(text).first().waitFor();
  }

  text() {
    return this.page.locator('.frame').innerText();
  }

  ready() {
    return this.page.locator('.keyboard').waitFor();
  }

  /** On the real keyboard. */
  async guess(...words) {
    await this.ready();
    for (const word of words) {
      await this.page.keyboard.type(word);
      await this.page.keyboard.press('Enter');
    }
  }

  /** On the one that is drawn. */
  async tap(letters) {
    const keyboard = this.page.locator('.keyboard');
    for (const letter of letters.toUpperCase())
      await this.click(keyboard.getByRole('button', { name: new RegExp(`^${letter}(,|$)`) }));
  }

  rows(board = 0) {
    return this.page.locator('.board').nth(board).locator('.row').allTextContents();
  }

  announced() {
    return this.page.getByRole('log').textContent();
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }

  async join(address, name, pin) {
    await this.page.goto(address);
    await this.fill('Seu nome', name);
    await this.fill('PIN', pin);
    await this.press('Entrar');
  }

  boxes(selector) {
    return this.page.locator(selector).evaluateAll((found) => found.map((one) => one.getBoundingClientRect().toJSON()));
  }

  overflow() {
    return this.page.evaluate(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
    });
  }

  /** No axe violation and no scrolling sideways. With TEST_SCREENSHOTS, a folder, it leaves a picture there. */
  async audit(name) {
    await this.page.evaluate(() =>
      Promise.allSettled([document.fonts.ready, ...document.getAnimations().map(({ finished }) => finished)]),
    );
    const folder = process.env.TEST_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect(found, name).to.deep.equal([]);
    expect((await this.overflow()).across, name).to.equal(0);
  }
}

/**
 * A `describe` that shows as skipped without a browser. Its tests get `open`, and fail if a page throws, breaks the
 * content security policy or asks another host for anything.
 */
export function describeInBrowser(title, tests) {
  (executablePath ? describe : describe.skip)(title, () => {
    let browser;
    const faults = [];
    before(
      async () => (browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })),
    );
    after(() => browser.close());
    afterEach(async function () {
      const folder = process.env.TEST_SCREENSHOTS;
      const pages =
        folder && this.currentTest.state === 'failed' ? browser.contexts().flatMap((context) => context.pages()) : [];
      for (const [index, page] of pages.entries()) await page.screenshot({ path: join(folder, `failed-${index}.png`) });
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).to.deep.equal([]);
    });

    tests(async (screen, url, options = {}) => {
      const context = await browser.newContext({
        ...SCREENS[screen],
        locale: 'pt-BR',
        reducedMotion: 'reduce',
        ...options,
      });
      context.setDefaultTimeout(40_000);
      const tab = new Tab(await context.newPage());
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      context.on(
        'request',
        (request) => /^https?:\/\/(?!localhost[:/]|127\.0\.0\.1[:/])/.test(request.url()) && faults.push(request.url()),
      );
      if (url) await tab.page.goto(url);
      return tab;
    });
  });
}
