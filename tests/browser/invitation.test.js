// A link is the invitation: who can come by it, and what others may learn from it.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Daemon, until } from './daemon.js';
import { DESKTOP, PHONE, Player, closeBrowser } from './player.js';
import { BRISK, accept, adaMoves, invite, resign, scan, stepEast } from './situations.js';

after(closeBrowser);

test('the code and the copied link lead to a seat in two taps and a name', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, daemon.url, DESKTOP, { permissions: ['clipboard-read'] });
  const link = await invite(ada, 'Ada');
  assert.match(link, /\/t\/\w+$/);
  assert.equal(await scan(ada), link);
  await ada.press('Copy the link');
  assert.equal(await ada.page.evaluate('navigator.clipboard.readText()'), link);

  const bob = await Player.open(t, link, PHONE);
  await bob.sees('Ada');
  await bob.page.keyboard.type('Bob');
  await bob.press('Continue');
  await bob.press('Accept and play');
  await bob.sees('Bob (you)');
  await ada.sees('Turn 1: Bob plans moves');
});

test('a third person watches, and sees no plan', async (t) => {
  const daemon = await Daemon.start(t);
  const { ada, link } = await adaMoves(t, daemon.url, DESKTOP);
  await stepEast(ada);
  const eve = await Player.open(t, link, DESKTOP);
  await eve.type('Your name', 'Eve');
  await eve.press('Continue');
  await eve.press('Watch');
  await eve.sees('You are watching');
  assert.ok(!(await eve.probe()).shapes.some((shape) => shape.sprite === 'marks/ordered'));
  await ada.press('End turn');
  await eve.sees('Turn 3');
});

test("the tab's title and icon say whose turn it is", async (t) => {
  const daemon = await Daemon.start(t);
  const { ada, bob } = await adaMoves(t, daemon.url, DESKTOP);
  const tab = async ({ page }) => [await page.title(), (await page.getAttribute('#icon', 'href')).split('-')[0]];
  assert.deepEqual(await tab(ada), ['● Your turn – Wargame', 'files/awaited']);
  assert.deepEqual(await tab(bob), ['Wargame', 'files/icon']);
});

test('names and chat stay text', async (t) => {
  const NAME = '</title><img src=x>"';
  const LINE = '<script>document.title = 1</script> &amp;';
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, daemon.url);
  const link = await invite(ada, NAME);
  const bob = await Player.open(t, link);
  assert.equal(await bob.page.getAttribute('meta[property="og:title"]', 'content'), `Crossroads · ${NAME} · Wargame`);
  await accept(bob, 'Bob');
  await ada.press('Chat');
  await ada.page.keyboard.type(`${LINE}\n`);
  await until(async () => (await bob.announcements()).includes(`${NAME}: ${LINE}`), () => bob.announcements());
  assert.equal(await bob.page.locator('img, body script').count(), 0);
});

test('a program that plays by the protocol sits at the same table', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, daemon.url, DESKTOP, { before: BRISK });
  daemon.seatBot(await invite(ada, 'Ada'));
  await ada.press('End turn');
  await ada.sees('Turn 2: Ada');
});

test("a finished game's address shows its replay to anyone", async (t) => {
  const daemon = await Daemon.start(t);
  const { ada, bob, link } = await adaMoves(t, daemon.url, PHONE);
  await resign(bob);
  await ada.sees('You win!');
  const eve = await Player.open(t, `${link.replace('/t/', '/r/')}/0`);
  await eve.press('Last');
  await eve.sees('Bob has resigned');
});

test('a link to no table says so, and asks for no name', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, `${daemon.url}t/nosuchtable`, PHONE);
  await ada.sees(/no such table|table.*(gone|not exist)/i);
  await ada.press('OK');
  await ada.sees('Lobby');
});
