// Fingers, the keyboard and a screen reader.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Daemon } from './daemon.js';
import { DESKTOP, PHONE, Player, closeBrowser } from './player.js';
import { BRISK, adaMoves, hasPlan } from './situations.js';

after(closeBrowser);

/** Presses Tab until the control of this name has the keyboard, and then Enter. */
async function tabTo({ page }, name) {
  const MOST_CONTROLS = 80;
  await page.getByRole('button', { name, exact: true, disabled: false }).first().waitFor();
  for (let tabs = 0; tabs < MOST_CONTROLS; tabs++) {
    await page.keyboard.press('Tab');
    if ((await page.evaluate('document.activeElement.ariaLabel')) === name) return page.keyboard.press('Enter');
  }
  assert.fail(`Tab never comes to ${name}`);
}

test('a drag pans, a pinch zooms, and a first tap only shows the order', async (t) => {
  const daemon = await Daemon.start(t);
  const { ada } = await adaMoves(t, daemon.url, PHONE);
  await ada.pressCell(2, 3);
  await ada.pressCell(3, 3);
  await ada.sees('Tap that cell again');
  assert.ok(!(await ada.probe()).shapes.some((shape) => shape.sprite === 'marks/ordered'));
  const first = await ada.board();
  await ada.swipe([[300, 300, 100, 300]]);
  assert.ok((await ada.board()).x < first.x - 150);
  await ada.swipe([[150, 300, 60, 300], [210, 300, 300, 300]]);
  assert.ok((await ada.board()).side > first.side);
  assert.equal(await ada.page.evaluate('visualViewport.scale'), 1);
});

test('a long press explains and presses nothing, and a swipe scrolls a page', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, daemon.url, PHONE);
  const [{ rect }] = await ada.buttons('Map editor');
  const y = rect.y + 20 - (await ada.scrollTo(rect));
  await ada.swipe([[rect.x + 20, y, rect.x + 20, y]], 900);
  await ada.sees('Draw a map, and play on it');
  assert.equal(ada.page.url(), daemon.url);
  await ada.press('Play with friends');
  await ada.swipe([[180, 600, 180, 300]]);
  await ada.page.waitForFunction('scrollY > 100');
  assert.equal(ada.page.url(), `${daemon.url}new`);
});

test('the wargame is played by keyboard, and each cell is described', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, daemon.url, DESKTOP, { before: BRISK });
  for (const name of ['Play the computer', 'Start', 'End turn']) await tabTo(ada, name);
  await ada.sees('Your turn to move');
  await tabTo(ada, 'Next unit');
  await ada.nextFrame();
  const earlier = await ada.announcements();
  await ada.page.keyboard.press('ArrowRight');
  await ada.nextFrame();
  assert.equal(await ada.page.evaluate('document.activeElement.role'), 'application');
  // How many threats are told after the cell depends on the computer's first move.
  const news = (await ada.announcements()).filter((line) => !earlier.includes(line));
  assert.match(news.join('\n'), /Plain|Forest/);
  await ada.page.keyboard.press('Enter');
  await hasPlan(ada);
  await tabTo(ada, 'End turn');
  await ada.sees('Turn 3');
  assert.match((await ada.announcements()).join('\n'), /moves to \(.*Turn 3: Blue plans attacks/s);
});

test("a screen reader's clicks play a card, whose cost and effect it is told", async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, daemon.url, PHONE);
  const click = (name, rank = 0) => ada.page.getByRole('button', { name }).nth(rank).dispatchEvent('click');
  await click('Play the computer', 1);
  await click('Start');
  await ada.sees('Your choice');
  const cards = (await ada.buttons()).filter(({ description }) => /\. Costs .*\./.test(description));
  assert.equal(cards.length, 7, JSON.stringify(await ada.buttons()));
  await click(cards[0].label);
  await click('Sell for');
  await ada.sees('Turn 2 of 6');
  assert.match((await ada.announcements()).join('\n'), /Turn 2 of 6. Your choice/);
});

test('a sentence that a dialog interrupts presses nothing', async (t) => {
  const daemon = await Daemon.start(t);
  const { ada, bob } = await adaMoves(t, daemon.url, DESKTOP);
  await ada.press('Chat');
  await ada.page.keyboard.type('well');
  await bob.press('Menu');
  await bob.press('Resign…');
  await bob.press('Resign');
  await ada.sees('You win!');
  await ada.page.keyboard.type(' played to you\n');
  await bob.sees('Ada: well played to you');
  await ada.sees('You win!');
});
