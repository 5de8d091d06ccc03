// Turn notices by mail, by push and to the club's chat room, against counterparts on loopback.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';

import { Subscriber, httpServer, mailServer } from './counterparts.js';
import { Daemon, atEnd, freePort, until } from './daemon.js';
import { Peer } from './peer.js';

/** A club with all three ways, where Bob takes notices by each. */
async function club(t, { delay = '50ms', smtp } = {}) {
  const [mail, service, room, port] = [await mailServer(t), await httpServer(t), await httpServer(t), await freePort()];
  const settings = `name = "Rooks"
    notice_delay = "${delay}"
    smtp = "${smtp ?? mail.url}"
    mail_from = "club@example.org"
    webhook = "${room.url}/hook"
    push_servers = ["${service.url}"]`;
  const daemon = await Daemon.start(t, { port, web: `public_url = "http://127.0.0.1:${port}"`, club: settings });
  const [ada, bob] = [await Peer.member(t, daemon, 'Ada_b'), await Peer.member(t, daemon, 'Bob')];
  const browser = new Subscriber(service);
  await bob.ok({ type: 'set_push', subscription: browser.subscription });
  await ada.ok({ type: 'set_notices', webhook: false });
  await bob.ok({ type: 'set_mail', address: 'bob@example.org' });
  if (!smtp) await bob.ok({ type: 'confirm_mail', code: (await mail.next()).text.match(/\w{4}-\w{4}/)[0] });
  const key = await until(async () => (await settingsOf(bob)).push_key, () => 'the key for pushes');
  const posted = async () => JSON.parse((await room.next()).body);
  return { daemon, ada, bob, mail, service, room, posted, pushed: () => browser.next(key) };
}

async function settingsOf(member) {
  return (await member.ok({ type: 'settings' })).settings;
}

/** Bob leaves a new game, and Ada ends her turn. */
async function bobsTurn({ ada, bob }, keys) {
  const { table, players } = await ada.play(bob, keys);
  players[1].socket.destroy();
  await players[0].next(({ seats }) => seats?.[1]?.away);
  await players[0].ok({ type: 'end_turn' });
  return table;
}

test('a turn is told once by each way, with a link, even if the daemon is killed before that', async (t) => {
  const world = await club(t, { delay: '3s' });
  const { daemon, mail, service, room, posted, pushed } = world;
  const table = await bobsTurn(world);
  await daemon.process.stop('SIGKILL');
  assert.deepEqual([mail.items, service.items, room.items], [[], [], []]);
  await daemon.run();

  const link = `${daemon.url}t/${table}`;
  const letter = await mail.next();
  assert.deepEqual([letter.recipients, letter.from.name], [['bob@example.org'], 'Rooks']);
  assert.equal(letter.subject, 'It is your turn · Two Fords · Ada_b');
  assert.ok(letter.text.includes(link));
  assert.deepEqual(await pushed(), { title: 'It is your turn', body: 'Two Fords · Ada_b', path: `t/${table}` });
  assert.equal((await posted()).content, `Bob · It is your turn · Two Fords · Ada＿b · ${link}`);

  // What comes next is the challenge, and not that turn again.
  const challenger = await world.ada.again();
  await challenger.ok({ type: 'create', game: 'wargame', opponent: 'Bob' });
  await challenger.sit();
  assert.match((await mail.next()).subject, /^You are challenged/);
  assert.equal((await pushed()).title, 'You are challenged');
  assert.equal((await posted()).content, `Bob · You are challenged · ${daemon.url}lobby`);
});

test('a member who is looking is told nothing, and one who is away is reminded before the clock runs out', async (t) => {
  const world = await club(t);
  const { players } = await world.ada.play(world.bob);
  await players[0].ok({ type: 'end_turn' });
  await world.bob.ok({ type: 'set_notices', language: 'fr' });
  const table = await bobsTurn(world, { clock: 8 });
  for (const title of ['C’est à vous de jouer', 'Votre temps est bientôt écoulé']) {
    assert.deepEqual(await world.pushed(), { title, body: 'Two Fords · Ada_b', path: `t/${table}` });
  }
});

test("a tournament's round is told", async (t) => {
  const { ada, bob, pushed } = await club(t);
  const { id } = await ada.ok({ type: 'create_tournament', name: 'Cup', game: 'wargame', format: 'swiss', clock: 86400 });
  for (const entrant of [ada, bob]) await entrant.ok({ type: 'enter_tournament', id });
  await ada.ok({ type: 'start_tournament', id });
  assert.equal((await pushed()).title, 'Your tournament game has started');
});

test("a map's name stays text in a mail's headers and in the room", async (t) => {
  const world = await club(t);
  const name = '@everyone <!channel> [a](b) Bcc: eve@example.org';
  await bobsTurn(world, { board: `name: ${name}\nP hq1, P armour1, P infantry2, P hq2` });
  const letter = await world.mail.next();
  assert.deepEqual([letter.recipients, letter.bcc], [['bob@example.org'], undefined]);
  assert.ok(letter.subject.includes('@everyone <!channel> [a](b)'));
  const { text, content, allowed_mentions: mentions } = await world.posted();
  assert.deepEqual([text, mentions], [content, { parse: [] }]);
  assert.doesNotMatch(text, /[@<>[\]()*_`]/);
  const refusal = await world.bob.ask({ type: 'set_mail', address: 'bob@example.org\r\nBcc: eve@example.org' });
  assert.equal(refusal.code, 'bad_address');
});

test('a refusal for now is tried again, no sooner than the server asks', async (t) => {
  const world = await club(t);
  world.mail.isBusy = true;
  world.room.answers.push([429, { 'retry-after': '4' }]);
  world.service.answers.push([503]);
  await bobsTurn(world);
  await until(() => world.mail.refusals, () => 'a refused mail');
  world.mail.isBusy = false;
  await world.mail.next();
  assert.deepEqual(await world.pushed(), await world.pushed());
  const [first, second] = [await world.room.next(), await world.room.next()];
  assert.ok(second.time - first.time >= 4000);
});

test('a subscription ends with 410, and a redirect is not followed', async (t) => {
  const world = await club(t);
  const elsewhere = await httpServer(t);
  world.service.answers.push([307, { location: elsewhere.url }], [410]);
  for (let turns = 0; turns < 2; turns++) {
    await bobsTurn(world);
    await world.pushed();
  }
  await until(async () => !(await settingsOf(world.bob)).devices[0].push, () => 'the end of the subscription');
  assert.deepEqual(elsewhere.items, []);
  const { subscription } = new Subscriber(elsewhere);
  assert.equal((await world.bob.ask({ type: 'set_push', subscription })).code, 'bad_address');
});

test('mail goes only to a confirmed address, and one click stops it', async (t) => {
  const world = await club(t);
  await world.bob.ok({ type: 'set_mail', address: 'unconfirmed@example.org' });
  assert.deepEqual((await world.mail.next()).recipients, ['unconfirmed@example.org']);
  await bobsTurn(world);
  const letter = await world.mail.next();
  assert.deepEqual([letter.recipients, letter.header('list-unsubscribe-post')], [['bob@example.org'], 'List-Unsubscribe=One-Click']);
  const wayOut = letter.header('list-unsubscribe').slice(1, -1);
  assert.equal((await fetch(wayOut)).status, 200);
  assert.equal((await settingsOf(world.bob)).mail, 'bob@example.org');
  assert.equal((await fetch(wayOut, { method: 'POST', body: new URLSearchParams('List-Unsubscribe=One-Click') })).status, 200);
  assert.equal((await settingsOf(world.bob)).mail, null);
});

test('a mail server that never answers holds up no game and no other way', async (t) => {
  const sockets = [];
  const dead = createServer((socket) => sockets.push(socket.on('error', () => {}))).listen(0, '127.0.0.1');
  await once(dead, 'listening');
  atEnd(t, async () => dead.close());
  const world = await club(t, { smtp: `smtp://127.0.0.1:${dead.address().port}` });
  await until(() => sockets.length, () => 'a call to the mail server');
  await bobsTurn(world);
  await world.pushed();
  await world.posted();
  assert.doesNotMatch(world.daemon.process.log, /cannot deliver/);
});
