// Works the real page in Chromium as a player would: by the names of its controls, with a mouse or a finger.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

import { atEnd, until } from './daemon.js';

const handheld = (width, height) => ({ viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const LARGE_DESKTOP = { viewport: { width: 1920, height: 1080 } };
export const PHONE = handheld(360, 740);
export const PHONE_ON_ITS_SIDE = handheld(740, 360);
export const TABLET = handheld(820, 1180);

/** A name for loopback that the browser does not trust as it does `localhost`, like a daemon on the local network. */
export const PLAIN_HOST = 'club.test';

/** The least sizes on a phone, in pixels. */
const LEAST_TARGET = 44;
const LEAST_TEXT = 14;
/** A second press that comes sooner, at the same place, is half of a double click. */
const DOUBLE_CLICK_MS = 450;

let browser;

/** The one browser of this process. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
  browser ??= chromium.launch({ executablePath, args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`] });
  return browser;
}

export async function closeBrowser() {
  await (await browser)?.close();
}

export class Player {
  /** Someone with a browser of their own. The test fails if their page logs an error that is not `tolerated`. */
  static async open(test, url, device = DESKTOP, { before, tolerated, ...options } = {}) {
    const context = await (await launch()).newContext({ locale: 'en-GB', ...device, ...options });
    await context.addInitScript('window.wargameProbe = "{}"');
    if (before) await context.addInitScript(before);
    const errors = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (error) => errors.push(String(error.error())));
    atEnd(test, async () => {
      await context.close();
      assert.deepEqual(errors.filter((error) => !tolerated?.test(error)), []);
    });
    const player = new Player(await context.newPage(), device);
    return url ? player.visit(url) : player;
  }

  constructor(page, device) {
    this.page = page;
    this.device = device;
    this.lastPress = { x: -99, y: -99, time: 0 };
  }

  async visit(url) {
    await this.page.goto(url);
    return this.loaded();
  }

  async loaded() {
    await this.page.waitForSelector('body[data-state=running]', { state: 'attached' });
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.loaded();
  }

  async inNewTab(url) {
    return new Player(await this.page.context().newPage(), this.device).visit(url);
  }

  /** What the canvas shows. */
  async probe() {
    return JSON.parse(await this.page.evaluate('wargameProbe'));
  }

  async text() {
    const { shapes = [] } = await this.probe();
    return shapes.flatMap((shape) => shape.text ?? []).join(' ').replace(/[\u00a0\u202f]/g, ' ');
  }

  /** Waits for a text or a pattern to show, and gives all the text. */
  async sees(wanted) {
    const has = (text) => (wanted.test?.(text) ?? text.includes(wanted)) && text;
    return until(async () => has(await this.text()), async () => `${wanted} in: ${await this.text()}`);
  }

  /** Waits until the canvas's shapes pass a test. */
  until(passes, what) {
    return until(async () => passes((await this.probe()).shapes), async () => `${what} in: ${await this.text()}`);
  }

  /** Every button and field, with its place in the page. */
  controls() {
    return this.page.$$eval('#controls > *', (elements) =>
      elements.map((element) => ({
        label: element.ariaLabel.replace(/[\u00a0\u202f]/g, ' '),
        description: element.ariaDescription ?? '',
        isButton: element.tagName === 'BUTTON',
        isEnabled: !element.disabled,
        rect: { x: element.offsetLeft, y: element.offsetTop, w: element.offsetWidth, h: element.offsetHeight },
      })),
    );
  }

  /** The buttons that are on and have this label, or one that fits this pattern. */
  async buttons(wanted = /./) {
    const fits = ({ label }) => wanted.test?.(label) ?? label === wanted;
    return (await this.controls()).filter((control) => control.isButton && control.isEnabled && fits(control));
  }

  /** Waits for such a button, scrolls to it, and presses it. */
  async press(wanted, rank = 0) {
    const find = async () => (await this.buttons(wanted)).at(rank);
    const describe = async () => `a button ${wanted} among ${(await this.buttons()).map(({ label }) => label)}`;
    const scrolled = await this.scrollTo((await until(find, describe)).rect);
    const moved = (await until(find, describe)).rect;
    await this.pressAt(moved.x + moved.w / 2, moved.y + moved.h / 2 - scrolled);
    return this;
  }

  /** Brings a place into the upper half of the view, and says how far down the page then is. */
  scrollTo(rect) {
    return this.page.evaluate(async ({ y }) => {
      if (y < scrollY || y > scrollY + innerHeight / 2) scrollTo(0, y - innerHeight / 3);
      // The page hears of the scroll in one frame, and moves what is pinned to its foot in the next.
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return scrollY;
    }, rect);
  }

  async pressAt(x, y) {
    const last = this.lastPress;
    if (Math.hypot(x - last.x, y - last.y) < 10) await sleep(Math.max(0, last.time + DOUBLE_CLICK_MS - Date.now()));
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.nextFrame();
    this.lastPress = { x, y, time: Date.now() };
  }

  nextFrame() {
    return this.page.evaluate('new Promise(requestAnimationFrame)');
  }

  /** The whole board's place, with the part of it that is in view and the side of a cell. */
  async board() {
    const find = async () => (await this.probe()).shapes.findLast((shape) => shape.columns);
    const { board, visible, columns } = await until(find, () => 'a board');
    return { ...board, visible, side: board.w / columns };
  }

  /** Drags the board if the cell is out of view, and presses it. */
  async pressCell(column, row) {
    const centre = ({ x, y, side }) => [x + (column + 0.5) * side, y + (row + 0.5) * side];
    const board = await this.board();
    const { x, y, w, h } = board.visible;
    const [cellX, cellY] = centre(board);
    if (cellX < x || cellX > x + w || cellY < y || cellY > y + h) {
      const [middleX, middleY] = [x + w / 2, y + h / 2];
      await this.swipe([[middleX, middleY, 2 * middleX - cellX, 2 * middleY - cellY]]);
    }
    await this.pressAt(...centre(await this.board()));
  }

  /** Moves fingers, each from one point to another, and holds them there for a time before lifting them. */
  async swipe(strokes, holdMs = 0) {
    const STEPS = 8;
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const at = (share) =>
      strokes.map(([x, y, toX, toY], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
    await touch('touchStart', at(0));
    for (let step = 1; step <= STEPS; step++) await touch('touchMove', at(step / STEPS));
    await sleep(holdMs);
    await touch('touchEnd', []);
    await this.nextFrame();
  }

  async type(label, text) {
    await this.page.locator('input').and(this.page.getByLabel(label)).first().fill(text);
    return this;
  }

  /** What a screen reader has been told. */
  announcements() {
    return this.page.locator('[aria-live] > p').allTextContents();
  }

  /** What is cut off or overlaps, and on a phone what is too small. */
  async faultsOfLayout() {
    const { clipped, shapes } = await this.probe();
    const controls = await this.controls();
    const { width, height } = this.device.viewport;
    const pageHeight = await this.page.evaluate('document.documentElement.scrollHeight');
    const faults = clipped.map((text) => `cut short: ${text}`);
    for (const [rank, { label, isButton, rect }] of controls.entries()) {
      if (rect.x < 0 || rect.y < 0 || rect.x + rect.w > width || rect.y + rect.h > pageHeight) faults.push(`outside: ${label}`);
      if (this.device.hasTouch && isButton && Math.min(rect.w, rect.h) < LEAST_TARGET) faults.push(`too small: ${label}`);
      const overlaps = ({ rect: other }) =>
        rect.x < other.x + other.w && other.x < rect.x + rect.w && rect.y < other.y + other.h && other.y < rect.y + rect.h;
      // On a page that scrolls, the foot's buttons lie over the rest.
      const under = pageHeight > height ? undefined : controls.slice(0, rank).find(overlaps);
      if (under) faults.push(`${label} overlaps ${under.label}`);
    }
    // A figure on a piece, a coin or a chart, or a sign between icons, is part of that picture, and as large as it lets it be.
    const isSmall = ({ size, text }) => this.device.hasTouch && size < LEAST_TEXT && !/^([-−+×]?\d+|I+|[/×+])$/.test(text);
    return [...faults, ...shapes.filter(isSmall).map(({ text }) => `small text: ${text}`)];
  }

  /** What axe-core finds serious or critical. */
  async faultsOfAccess() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate('axe.run({ preload: false })');
    const grave = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    return grave.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  }

  /** Both kinds, of the screen that shows. Keeps a picture of it, if WARGAME_SCREENSHOTS names a folder. */
  async faultsOfScreen(name) {
    const { width, height } = this.device.viewport;
    const folder = process.env.WARGAME_SCREENSHOTS;
    await this.nextFrame();
    if (folder) await this.page.screenshot({ path: join(folder, `${width}x${height}-${name}.png`), scale: 'css' });
    const faults = [...(await this.faultsOfLayout()), ...(await this.faultsOfAccess())];
    return faults.map((fault) => `${name}: ${fault}`);
  }

  async checkScreen(name) {
    assert.deepEqual(await this.faultsOfScreen(name), []);
  }
}
