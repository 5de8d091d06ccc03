// What real life does to a page. After each, the player is back in the seat with the plan, or is told why not.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { CLIENT, Daemon, ROOT, scratchFolder, until } from './daemon.js';
import { DESKTOP, PHONE, Player, closeBrowser } from './player.js';
import { BRISK, adaMoves, hasPlan, invite, stepEast } from './situations.js';

after(closeBrowser);

/** What Chromium itself logs while the daemon is out of reach. */
const UNREACHABLE = /WebSocket connection to .* failed|ERR_INTERNET_DISCONNECTED|ERR_CONNECTION/;

/** Ada, on a phone, has given an order and has yet to end her turn. */
async function withPlan(t, options) {
  const daemon = await Daemon.start(t);
  const players = await adaMoves(t, daemon.url, PHONE, options);
  await stepEast(players.ada);
  return { daemon, ...players };
}

/** Ada still has her plan, and it is played. */
async function goesOn(ada, bob) {
  await hasPlan(ada);
  await ada.press('End turn');
  await bob.sees('Turn 3');
  assert.match((await bob.announcements()).join('\n'), /moves to \(/);
}

test('a reload', async (t) => {
  const { ada, bob } = await withPlan(t);
  await goesOn(await ada.reload(), bob);
});

test('Back and Forward', async (t) => {
  const { ada, bob, link, daemon } = await withPlan(t);
  await ada.press('Menu');
  await ada.page.goBack();
  await ada.sees('End turn');
  assert.equal(ada.page.url(), link, 'Back first closes the menu');
  await ada.page.goBack();
  await ada.sees('New table');
  await ada.page.goBack();
  await ada.sees('Play with friends');
  assert.equal(ada.page.url(), daemon.url);
  await ada.page.goForward();
  await ada.page.goForward();
  await goesOn(ada, bob);
});

test('Back for a friend who came by the link', async (t) => {
  const { ada, bob, link } = await withPlan(t);
  const isCovered = async () => (await bob.buttons('Menu')).length === 0;
  for (const opener of ['Menu', 'Chat', 'Menu']) {
    await bob.press(opener);
    await until(isCovered, () => `${opener} to open`);
    await bob.page.goBack();
    await until(async () => !(await isCovered()), () => `${opener} to close`);
    assert.equal(bob.page.url(), link);
  }
  await bob.page.goForward();
  await goesOn(ada, bob);

  await bob.reload();
  await bob.sees('Turn 3');
  await bob.press('Menu');
  await bob.page.keyboard.press('Escape');
  await until(async () => !(await isCovered()), () => 'the menu to close');
  await bob.page.evaluate(() => history.back());
  await until(() => bob.page.url() === 'about:blank', () => 'one Back to leave, with no dialog open');
});

test('a lost network', async (t) => {
  const { ada, bob } = await withPlan(t, { tolerated: UNREACHABLE });
  await ada.page.context().setOffline(true);
  await ada.sees('You are offline');
  await ada.checkScreen('offline');
  await ada.page.context().setOffline(false);
  await goesOn(ada, bob);
});

test('a phone that sleeps for an hour', async (t) => {
  const { ada, bob } = await withPlan(t);
  const sockets = [];
  ada.page.on('websocket', (socket) => sockets.push(socket));
  // All that the page sees of a sleep is that the wall clock has jumped, as it becomes visible again.
  await ada.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await until(() => sockets.length > 0, () => 'a new connection');
  await goesOn(ada, bob);
});

test('a hidden tab follows its game, and paints nothing', async (t) => {
  const { ada, bob } = await withPlan(t);
  const hide = (isHidden) => {
    Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await ada.press('End turn');
  await ada.sees('Turn 3');
  await bob.sees('Turn 3');
  await bob.page.evaluate(hide, true);
  const { paintings } = await bob.probe();
  await ada.press('End turn');
  await until(async () => (await bob.page.title()).includes('Your turn'), () => 'the title to change');
  assert.equal((await bob.probe()).paintings, paintings);
  await bob.page.evaluate(hide, false);
  await bob.sees('Your turn to move');
});

test('a daemon that is killed', async (t) => {
  const { ada, bob, daemon } = await withPlan(t, { tolerated: UNREACHABLE });
  await daemon.process.stop('SIGKILL');
  await ada.sees('You are offline, or the server is');
  await daemon.run();
  await goesOn(ada, bob);
});

test('a daemon that is upgraded', async (t) => {
  const { ada, bob, daemon } = await withPlan(t, { tolerated: new RegExp(`${UNREACHABLE.source}|404`) });
  const newer = scratchFolder();
  cpSync(CLIENT, newer, { recursive: true });
  const script = readdirSync(newer).find((name) => /^start-.*js$/.test(name));
  renameSync(join(newer, script), join(newer, 'start-newer.js'));
  const page = join(newer, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace(script, 'start-newer.js'));
  await daemon.process.stop();
  await daemon.run(newer);
  for (const player of [ada, bob]) {
    await player.page.waitForSelector('script[src$="start-newer.js"]', { state: 'attached' });
    await player.loaded();
  }
  await goesOn(ada, bob);
});

test('a second tab at the same table takes the seat, and the first is told', async (t) => {
  const { ada, bob, link } = await withPlan(t);
  const second = await ada.inNewTab(link);
  await hasPlan(second);
  await ada.page.bringToFront();
  await ada.sees('Another window or tab has taken your seat');
  await ada.press('OK');
  await second.page.bringToFront();
  await goesOn(await second.reload(), bob);
});

test('two tabs sit at two tables', async (t) => {
  const { ada, bob, daemon } = await withPlan(t);
  const second = await ada.inNewTab(daemon.url);
  await invite(second, 'Ada', 1);
  await (await second.reload()).sees('Ada (you)');
  await ada.page.bringToFront();
  await goesOn(await ada.reload(), bob);
});

test('a browser that refuses storage says so, and a reload still finds the seat', async (t) => {
  const daemon = await Daemon.start(t);
  const before = `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })`;
  const ada = await Player.open(t, daemon.url, DESKTOP, { before });
  await ada.sees('This browser keeps nothing');
  for (const label of ['OK', 'Play the computer', 'Classic', 'Start']) await ada.press(label);
  await ada.sees('Your turn to move');
  await stepEast(ada);
  await hasPlan(await ada.reload());
});

test('what the first release of the page stored is read', async (t) => {
  const daemon = await Daemon.start(t);
  const sample = readFileSync(join(ROOT, 'saves/formats/browser-1/local-storage.json'), 'utf8').replaceAll('16467', daemon.port);
  const ada = await Player.open(t, null, DESKTOP, { before: `if (location.host) Object.assign(localStorage, ${sample})` });
  let sent = '';
  ada.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (sent += payload)));
  await ada.visit(`${daemon.url}t/a01cd7b685c547c4b6979afd2cd2a375`);
  await until(() => /"name":"Ada".*"token":"45101f37b464456f9b2f5578f99e780e"/s.test(sent), () => sent);
  assert.equal(await ada.page.getAttribute('html', 'lang'), 'fr');
});

test('a saved game is a download, and an upload', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, daemon.url, PHONE, { before: BRISK });
  await ada.press('Play the computer');
  await ada.press('Start');
  await ada.press('End turn');
  await ada.sees('Your turn to move');
  await stepEast(ada);
  await ada.press('Menu');
  const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Save…')]);
  assert.match(download.suggestedFilename(), /\.save$/);

  const bob = await Player.open(t, daemon.url);
  const upload = async (file) => {
    const [chooser] = await Promise.all([bob.page.waitForEvent('filechooser'), bob.press('Load a saved game')]);
    await chooser.setFiles(file);
  };
  await upload({ name: 'picture.save', mimeType: 'text/plain', buffer: Buffer.from([0, 0, 1, 2]) });
  await bob.sees('This file cannot be loaded');
  await bob.press('OK');
  await upload(await download.path());
  await bob.sees('Turn 2');
});

test('an idle page draws nothing, and asks for no frame', async (t) => {
  const { ada } = await withPlan(t);
  await ada.page.evaluate(() => {
    window.framesAsked = 0;
    window.requestAnimationFrame = () => window.framesAsked++;
  });
  const { paintings } = await ada.probe();
  await sleep(1500);
  assert.deepEqual([await ada.page.evaluate('framesAsked'), (await ada.probe()).paintings], [0, paintings]);
});
