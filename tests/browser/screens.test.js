// A tour of the screens at each size, in each language: nothing is cut off, overlaps or is too small, and axe-core finds
// nothing serious.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Daemon } from './daemon.js';
import { DESKTOP, LARGE_DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Player, TABLET, closeBrowser } from './player.js';
import { BRISK } from './situations.js';
import { wordsOf } from './words.js';

after(closeBrowser);

const TOURS = [
  ['en', PHONE],
  ['fr', PHONE],
  ['fr', PHONE_ON_ITS_SIDE],
  ['en', TABLET],
  ['fr', DESKTOP],
  ['en', LARGE_DESKTOP],
];

for (const [language, device] of TOURS) {
  test(`every screen is whole at ${device.viewport.width}x${device.viewport.height} in ${language}`, async (t) => {
    const { label, text } = wordsOf(language);
    const daemon = await Daemon.start(t);
    const open = (url) => Player.open(t, url, device, { locale: language, before: BRISK });
    const faults = [];
    const check = async (player, name) => faults.push(...(await player.faultsOfScreen(`${language}-${name}`)));
    const ada = await open(daemon.url);
    const go = async (...ids) => {
      for (const id of ids) await ada.press(label(id));
    };
    assert.equal(await ada.page.getAttribute('html', 'lang'), language);
    await check(ada, 'start');
    await go('start-preferences');
    await check(ada, 'preferences');
    await go('close', 'help-title');
    await check(ada, 'help');
    for (const tab of ['help-units', 'help-damage', 'game-wonders', 'help-cards', 'game-duel', 'help-cards']) {
      await go(tab);
      await check(ada, tab);
    }
    await go('close', 'start-editor');
    await check(ada, 'editor');
    await go('setup-open');
    await check(ada, 'editor-open');
    await go('close', 'map-details');
    await check(ada, 'editor-details');

    await ada.visit(`${daemon.url}tutorial`);
    await ada.sees('1 / 14');
    await check(ada, 'tutorial');

    await ada.visit(daemon.url);
    await go('start-friends');
    await ada.type(label('your-name'), 'Ada');
    await check(ada, 'new-table');
    await go('start');
    await ada.sees(text('copy-link'));
    await check(ada, 'invitation');
    const bob = await open(ada.page.url());
    await check(bob, 'welcome');
    await bob.type(label('your-name'), 'Bob');
    await bob.press(label('go-on'));
    await bob.sees(text('accept'));
    await check(bob, 'offer');
    await bob.press(label('accept'));
    await go('end-turn');
    await bob.sees(text('brief-move'));
    await check(bob, 'battle');
    await bob.press(label('chat'));
    await bob.type(label('chat'), 'Good luck, and may the best plan win');
    await bob.page.keyboard.press('Enter');
    await bob.sees('Bob');
    await check(bob, 'chat');
    await go('menu');
    await check(ada, 'menu');

    await ada.visit(daemon.url);
    await ada.press(label('start-friends'), 1);
    await check(ada, 'new-wonders-table');
    await go('start');
    for (let bots = 0; bots < 6; bots++) await go('add-bot');
    await check(ada, 'room');
    await go('start');
    await ada.sees(text('your-choice'));
    await check(ada, 'wonders');
    await ada.page.keyboard.press('1');
    await ada.sees(text('use-sell'));
    await check(ada, 'card');
    await ada.page.keyboard.press('Escape');
    await go('scores');
    await check(ada, 'scores');

    await ada.visit(`${daemon.url}tutorial/wonders`);
    await ada.sees('1 / 8');
    await check(ada, 'wonders-guide');
    await ada.visit(`${daemon.url}tutorial/duel`);
    await ada.sees('1 / 15');
    await check(ada, 'duel-guide');
    await ada.page.keyboard.press('1');
    await ada.sees(text('duel-use-wonder'));
    await check(ada, 'duel-card');

    await ada.visit(daemon.url);
    await ada.press(label('start-friends'), 2);
    await check(ada, 'new-duel-table');
    await go('start');
    await ada.sees(text('room-starts-when-full'));
    await check(ada, 'duel-room');
    await go('add-bot');
    await ada.sees(text('duel-draft'));
    await check(ada, 'duel-draft');

    await ada.visit(`${daemon.url}lobby`);
    await ada.sees(text('map-named-Millpond'));
    await check(ada, 'lobby');
    assert.deepEqual(faults, []);
  });
}
