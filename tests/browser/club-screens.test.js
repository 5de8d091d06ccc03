// A tour of the club's screens, when they are full: nothing is cut off, overlaps or is too small, and axe-core finds
// nothing serious.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Daemon } from './daemon.js';
import { Peer } from './peer.js';
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Player, closeBrowser } from './player.js';
import { signedInAs } from './situations.js';
import { wordsOf } from './words.js';

after(closeBrowser);

const SMALLEST_DESKTOP = { viewport: { width: 960, height: 604 } };
const NAMES = ['Ada', 'Bob', 'Cléo', 'Dan', 'Eve', 'Jean-Baptiste', 'Gus', 'Hana', 'Ivan', 'Jo', 'Kim', 'Lou'];

/** A club with results, a tournament under way, games in hand, chat and a report. Gives its moderator, Ada. */
async function busyClub(t, daemon) {
  const members = [];
  for (const name of NAMES) members.push(await Peer.member(t, daemon, name));
  const [ada, bob, cleo] = members;
  daemon.admin('appoint', 'Ada');
  for (const [rank, other] of members.slice(1).entries()) {
    const { players } = await ada.play(other, { rated: true });
    await players[Number(rank % 3 > 0)].resign();
  }
  const { id } = await bob.ok({ type: 'create_tournament', name: 'Winter Cup', game: 'wargame', format: 'swiss', clock: 86400, rated: true });
  for (const member of members) await member.ok({ type: 'enter_tournament', id });
  await bob.ok({ type: 'start_tournament', id });
  await ada.ok({ type: 'create_tournament', name: 'Spring League', game: 'wonders', format: 'round_robin', clock: 120 });
  await ada.play(bob);
  await cleo.ok({ type: 'create', game: 'wargame', opponent: 'Ada', clock: 86400 });
  await cleo.sit();
  await bob.ok({ type: 'lobby_chat', text: 'Anyone for Seven Wonders at nine?' });
  await cleo.ok({ type: 'lobby_chat', text: 'Yes, if you stop hoarding the science cards' });
  await bob.ok({ type: 'report', line: 2 });
  await ada.ok({ type: 'block', name: 'Lou' });
  await ada.ok({ type: 'mute', name: 'Lou', seconds: 3600, reason: 'Spam' });
  return ada;
}

for (const [language, device] of [['fr', PHONE], ['en', PHONE_ON_ITS_SIDE], ['fr', SMALLEST_DESKTOP], ['en', DESKTOP]]) {
  test(`the club's screens are whole at ${device.viewport.width}x${device.viewport.height} in ${language}`, async (t) => {
    const { label, text } = wordsOf(language);
    const daemon = await Daemon.start(t, { club: 'name = "Rooks"' });
    const before = signedInAs(await busyClub(t, daemon));
    const faults = [];
    let player = await Player.open(t, `${daemon.url}lobby`, device, { locale: language, before });
    /** Presses these buttons, waits for a text, and checks the screen. */
    const stop = async (name, buttons, shows) => {
      for (const button of buttons) await player.press(/^[a-z-]+$/.test(button) ? label(button) : button);
      await player.sees(text(shows));
      faults.push(...(await player.faultsOfScreen(`${language}-club-${name}`)));
    };
    await stop('lobby', [], 'lobby-challenged');
    await stop('quick', ['quick-game'], 'quick-game-text');
    await stop('challenge', ['cancel', 'challenge'], 'field-member');
    await stop('ratings', ['cancel', 'club-ratings'], 'leaderboard');
    await stop('profile', [/^\d+\. Ada$/], 'opponents');
    await stop('tournaments', ['club-tournaments'], 'tournament-open');
    await stop('new-tournament', ['new-tournament'], 'choice-format');
    await stop('entries', ['cancel', 'Spring League'], 'tournament-waits');
    await stop('standings', ['club-tournaments', 'Winter Cup'], 'round-of');
    await stop('account', ['club-account'], 'devices');
    await stop('device', ['add-device'], 'copy-code');
    await stop('reports', ['done', 'club-reports'], 'ban-address');
    await stop('report', ['Cléo'], 'settle-report');
    await stop('ban', ['ban'], 'field-reason');
    await stop('acts', ['cancel', 'acts'], 'the-admin');

    player = await Player.open(t, `${daemon.url}account`, device, { locale: language });
    await stop('ways-in', [], 'use-password');
    await stop('sign-up', ['sign-up'], 'choose-password');
    await stop('recover', ['cancel', 'lost-password'], 'field-code');
    assert.deepEqual(faults, []);
  });
}
