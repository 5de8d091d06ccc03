// The club in real browsers: an account over two devices, the lobby, notices in the page, moderation and a tournament.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';

import { Subscriber, httpServer, mailServer } from './counterparts.js';
import { Daemon, freePort, until } from './daemon.js';
import { PASSWORD, Peer } from './peer.js';
import { DESKTOP, PHONE, Player, closeBrowser } from './player.js';
import { BRISK, adaMoves, hasPlan, resign, scan, signUp, signedInAs, stepEast } from './situations.js';

after(closeBrowser);

/** A new member, with a browser at this path. */
async function member(t, daemon, name, path = 'lobby', device = DESKTOP, options = {}) {
  const peer = await Peer.member(t, daemon, name);
  return Object.assign(await Player.open(t, daemon.url + path, device, { before: signedInAs(peer), ...options }), { peer, name });
}

function hasTitle({ page }, title) {
  return until(async () => (await page.title()) === title, () => page.title());
}

test('a guest signs up on a phone, and goes on with the game at a desk', async (t) => {
  const daemon = await Daemon.start(t);
  const { ada: phone, bob } = await adaMoves(t, daemon.url, PHONE);
  await stepEast(phone);
  await phone.visit(`${daemon.url}account`);
  await signUp(phone, 'Ada');
  await phone.press('Account');
  await phone.press('Add a device');
  await phone.sees('It works once');

  const desk = await Player.open(t, await scan(phone), DESKTOP, { before: BRISK });
  await desk.sees('Use only a code of your own');
  assert.equal(desk.page.url(), `${daemon.url}account`);
  await desk.page.keyboard.press('Enter');
  await desk.sees('Millpond Bob (guest)');
  await hasTitle(desk, '● Your turn – Wargame');
  await desk.press('Millpond');
  await hasPlan(desk);
  await desk.press('End turn');
  await bob.sees('Ada');

  await phone.press('Done');
  await phone.reload();
  await phone.press('Sign the others out');
  await phone.press('Sign the others out');
  await desk.sees('This device is no longer signed in');
  await desk.press('OK');
  await desk.sees('Sign in');
});

test('a lost password is set by the recovery code, and an account is exported and deleted', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await Player.open(t, `${daemon.url}account`);
  const code = await signUp(ada, 'Ada');
  for (const label of ['Account', 'Sign out', 'Sign in', 'I have an account']) await ada.press(label);
  await ada.type('Your name', 'ada');
  await ada.type('Password', 'not that one');
  assert.equal(await ada.page.getByLabel('Password').getAttribute('type'), 'password');
  await ada.page.keyboard.press('Enter');
  await ada.sees('The name or the password is wrong');
  for (const label of ['Cancel', 'Lost password']) await ada.press(label);
  for (const [label, text] of [['Your name', 'Ada'], ['Code', code], ['New password', PASSWORD]]) await ada.type(label, text);
  for (const label of ['Sign in', 'Done', 'Account']) await ada.press(label);

  const download = ada.page.waitForEvent('download');
  await ada.press('Download my data');
  assert.equal(JSON.parse(readFileSync(await (await download).path(), 'utf8')).profile.name, 'Ada');
  await ada.press('Delete my account…');
  await ada.type('Password', PASSWORD);
  await ada.press('Delete for good');
  await ada.sees('Sign in');
  assert.doesNotMatch(await ada.page.evaluate('JSON.stringify(localStorage)'), /session/);
});

test('a challenge calls, a rated game moves the ratings, and one press leads to the next game that waits', async (t) => {
  const daemon = await Daemon.start(t);
  const [ada, bob] = [await member(t, daemon, 'Ada'), await member(t, daemon, 'Bob', 'lobby', PHONE)];
  await ada.press('Challenge…');
  await ada.type('Member’s name', 'bob');
  await ada.press('A day a turn');
  await ada.press('Send the challenge');
  await ada.sees('Bob has your challenge');
  await hasTitle(bob, '● Your turn – Wargame');
  await bob.press('Two Fords');
  await bob.press('Accept and play');
  await resign(bob);
  await ada.sees('You win!');
  await ada.sees('Your rating is now 1579 (+79).');
  await bob.sees('Your rating is now 1421 (-79).');
  await ada.visit(`${daemon.url}ratings`);
  await ada.press('1. Ada');
  await ada.sees('Won  +79');
  await ada.press('Wargame', 1);
  await ada.sees('Close');

  const games = [await ada.peer.play(bob.peer), await ada.peer.play(bob.peer)].map(({ table }) => `${daemon.url}t/${table}`);
  await ada.visit(games[0]);
  await ada.press('End turn');
  await ada.press('Next game');
  await ada.sees('Your turn to attack');
  assert.equal(ada.page.url(), games[1]);
});

test('two strangers meet by a quick game, and talk in the lobby as text', async (t) => {
  const daemon = await Daemon.start(t);
  const [ada, bob] = [await Player.open(t, `${daemon.url}lobby`), await Player.open(t, `${daemon.url}lobby`, PHONE)];
  await ada.type('Chat', '<img src=x> anyone?');
  await ada.page.keyboard.press('Enter');
  await ada.type('Your name', '<b>Ada');
  await ada.press('Continue');
  await bob.press('Chat (1)');
  await bob.sees('<b>Ada (guest): <img src=x> anyone?');
  assert.equal(await bob.page.locator('img, b').count(), 0);
  await bob.press('Close');
  for (const [player, name] of [[ada, 'Ada'], [bob, 'Bob']]) {
    await player.press('Quick game');
    await player.type('Your name', name);
    await player.press('Find a game');
    await player.sees(name === 'Ada' ? 'Or play the computer' : 'Bob (you)');
  }
  await ada.sees('Turn 1: Bob plans moves');
});

test("a notice's link leads to the seat by way of signing in, at a club for members alone", async (t) => {
  const daemon = await Daemon.start(t, { club: 'guests = false' });
  const { table } = await (await Peer.member(t, daemon, 'Ada')).play(await Peer.member(t, daemon, 'Bob'));
  const ada = await Player.open(t, `${daemon.url}lobby`, PHONE);
  await ada.sees('This club is for its members');
  await ada.visit(`${daemon.url}t/${table}`);
  for (const label of ['Sign in', 'I have an account']) await ada.press(label);
  await ada.type('Your name', 'Ada');
  await ada.type('Password', PASSWORD);
  await ada.press('Sign in');
  await ada.sees('Ada (you)');
  await ada.sees('Turn 1: Bob plans moves');
});

test('the start screen leads a guest to a turn that waits', async (t) => {
  const daemon = await Daemon.start(t);
  const { ada } = await adaMoves(t, daemon.url, PHONE);
  await ada.visit(daemon.url);
  await hasTitle(ada, '● Your turn – Wargame');
  await ada.press('Your turn in a game');
  await ada.press('Millpond');
  await ada.sees('Your turn to move');
});

test('a member turns on mail and pushes, and the worker shows what is pushed', async (t) => {
  const [mail, service, port] = [await mailServer(t), await httpServer(t), await freePort()];
  const club = `notice_delay = "50ms"\nsmtp = "${mail.url}"\nmail_from = "club@example.org"\npush_servers = ["${service.url}"]`;
  const daemon = await Daemon.start(t, { port, club, web: `public_url = "http://127.0.0.1:${port}"` });
  const bob = await member(t, daemon, 'Bob', 'account', DESKTOP, { permissions: ['notifications'] });
  await bob.press('By mail');
  await bob.type('Mail address', 'bob@example.org');
  await bob.press('Send the code');
  await bob.type('Code', (await mail.next()).text.match(/\w{4}-\w{4}/)[0]);
  await bob.press('Confirm');
  await bob.sees('On By mail bob@example.org');

  // The browser's own push service is on the internet, so the one on loopback stands in for it.
  const browser = new Subscriber(service);
  await bob.page.evaluate((subscription) => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      window.applicationKey = applicationServerKey;
      return subscription;
    };
  }, browser.subscription);
  const tools = await bob.page.context().newCDPSession(bob.page);
  let registrationId;
  tools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => (registrationId ??= registrations[0]?.registrationId));
  await tools.send('ServiceWorker.enable');
  await bob.press('On this device');
  await bob.sees('On On this device');

  const ada = await Peer.member(t, daemon, 'Ada');
  const { table } = await ada.ok({ type: 'create', game: 'wargame', opponent: 'Bob' });
  await ada.sit();
  const data = JSON.stringify(await browser.next(await bob.page.evaluate('applicationKey')));
  const worker = await until(() => bob.page.context().serviceWorkers()[0], () => 'the worker');
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = (...notice) => show(...notice).then(() => (self.hasShown = true));
  });
  await tools.send('ServiceWorker.deliverPushMessage', { origin: daemon.url, registrationId, data });
  // Chromium forgets a notification if they are listed while it is on its way to the screen.
  await until(() => worker.evaluate(() => self.hasShown), () => 'a notification');
  const shown = await worker.evaluate(async () => (await self.registration.getNotifications()).map(({ title, data }) => [title, data]));
  assert.deepEqual(shown, [['You are challenged', `t/${table}`]]);
});

test('a line is reported, and a moderator mutes and bans its speaker', async (t) => {
  const daemon = await Daemon.start(t);
  const [ada, pest] = [await member(t, daemon, 'Ada'), await member(t, daemon, 'Pest')];
  await pest.peer.ok({ type: 'lobby_chat', text: 'rude' });
  for (const label of ['Report…', 'Pest: rude', 'Report this line', 'OK']) await ada.press(label);
  daemon.admin('appoint', 'Ada');
  for (const label of ['Reports (1)', 'Pest', 'Mute…', 'Confirm', 'OK']) await ada.press(label);
  await pest.type('Chat', 'more');
  await pest.page.keyboard.press('Enter');
  await pest.sees('A moderator has muted you');
  await pest.press('OK');
  assert.equal(await pest.page.getByLabel('Chat').inputValue(), 'more');
  for (const label of ['Pest', 'Ban…', 'Confirm', 'OK', 'Record of acts']) await ada.press(label);
  await ada.sees(/Ban {2}· {2}Pest.*Mute {2}· {2}Pest/);
  await pest.sees('You are banned');
});

test('a live tournament calls a member out of a mission, which waits, also after a reload', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await member(t, daemon, 'Ada', 'campaign', PHONE);
  const bob = await Peer.member(t, daemon, 'Bob');
  await ada.press('Start the mission');
  await ada.press('End turn');
  await ada.sees('Sergeant Pell');
  const mission = ada.page.url();
  await ada.reload();
  await ada.press('OK');
  const { id } = await ada.peer.ok({ type: 'create_tournament', name: 'Cup', game: 'wonders', format: 'swiss', clock: 120 });
  for (const peer of [ada.peer, bob, await Peer.member(t, daemon, 'Cleo')]) await peer.ok({ type: 'enter_tournament', id });
  await ada.peer.ok({ type: 'start_tournament', id });
  await ada.sees('Your tournament game has begun');
  await ada.checkScreen('tournament-calls');
  await ada.press('Go to my game');
  await ada.sees('Cleo');

  await ada.visit(`${daemon.url}campaign`);
  // Each new page is called to the game again.
  await ada.press('Later');
  await ada.press('Resume your mission');
  await ada.sees('Turn 2: Blue plans moves');
  assert.equal(ada.page.url(), mission);
});

test('each live tournament calls in its turn, and one that is ended early says so at its tables', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await member(t, daemon, 'Ada', 'lobby', PHONE);
  const bob = await Peer.member(t, daemon, 'Bob');
  for (const game of ['wargame', 'duel']) {
    const { id } = await bob.ok({ type: 'create_tournament', name: 'Cup', game, format: 'swiss', clock: 120 });
    for (const peer of [ada.peer, bob]) await peer.ok({ type: 'enter_tournament', id });
    await bob.ok({ type: 'start_tournament', id });
    await ada.sees('Your tournament game has begun');
  }
  await ada.press('Go to my game');
  await ada.sees('Turn 1');
  await ada.press('Later');
  await bob.ok({ type: 'stop_tournament', id: 1 });
  await ada.sees('This game goes on, but no longer counts towards the tournament.');
  await ada.checkScreen('tournament-stopped');
});

test('a member whose device was signed out is led from the old seat to signing in', async (t) => {
  const daemon = await Daemon.start(t);
  const ada = await member(t, daemon, 'Ada', 'lobby', PHONE);
  const { table } = await ada.peer.play(await Peer.member(t, daemon, 'Bob'));
  await ada.visit(`${daemon.url}t/${table}`);
  await ada.sees('Turn 1');
  await ada.visit(`${daemon.url}ratings`);
  await daemon.admin('ban', 'Ada', '1h');
  await ada.visit(`${daemon.url}lobby`);
  await ada.press(/Two Fords|Millpond/);
  await ada.sees('sign in again to go on');
  await ada.checkScreen('signed-out-seat');
  await ada.press('Sign in');
  await ada.sees('I have an account');
});

test('eight members play a Swiss tournament', async (t) => {
  const daemon = await Daemon.start(t);
  const names = ['Ada', 'Bob', 'Cleo', 'Dan', 'Eve', 'Finn', 'Gus', 'Hana'];
  const players = [];
  for (const [rank, name] of names.entries()) players.push(await member(t, daemon, name, 'tournaments', rank % 4 === 3 ? PHONE : DESKTOP));
  const [ada] = players;
  await ada.press('New tournament');
  await ada.type('Name', 'Winter Cup');
  await ada.press('Open the entries');
  for (const player of players) {
    if (player !== ada) await player.press('Winter Cup');
    await player.press('Enter');
    await player.sees('Withdraw');
  }
  await ada.sees('8 entrants');
  await ada.press('Start it');
  await ada.press('Start it');

  for (let round = 1; round <= 3; round++) {
    for (const player of players) await player.sees('Your tournament game has begun');
    const { pairings, round: paired } = (await ada.peer.ok({ type: 'tournament', id: 1 })).tournament;
    assert.equal(paired, round);
    for (const pairing of pairings) {
      const [blue, red] = pairing.players.map((name) => players[names.indexOf(name)]);
      for (const player of [blue, red]) await player.press('Go to my game');
      await blue.press('End turn');
      await red.press('End turn');
      await resign(blue.name > red.name ? blue : red);
    }
  }
  await players.at(-1).press('Standings');
  await players.at(-1).sees(/Over.* 3 1\. Ada .* 0 8\. Hana/);
});
