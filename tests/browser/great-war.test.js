// The Great War, as a new player meets it: chosen by default, in fog, with a unit built, at each size and in each language.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Daemon } from './daemon.js';
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Player, closeBrowser } from './player.js';
import { hasPlan, preferring } from './situations.js';
import { wordsOf } from './words.js';

after(closeBrowser);

const TOURS = [
  ['en', PHONE],
  ['fr', PHONE],
  ['en', PHONE_ON_ITS_SIDE],
  ['fr', DESKTOP],
];
const CAVALRY = { en: 'Cavalry', fr: 'Cavalerie' };
/** Blue's factory on Crossroads. */
const FACTORY = [1, 2];

for (const [language, device] of TOURS) {
  test(`a unit is built in fog at ${device.viewport.width}x${device.viewport.height} in ${language}`, async (t) => {
    const { label, text } = wordsOf(language);
    const daemon = await Daemon.start(t);
    const ada = await Player.open(t, daemon.url, device, { locale: language, before: preferring("speed = 'instant'") });
    const faults = [];
    const check = async (name) => faults.push(...(await ada.faultsOfScreen(`${language}-great-war-${name}`)));
    await ada.press(label('start-solo'));
    await ada.press(label('fog-of-war'));
    await check('setup');
    await ada.press(label('start'));
    // Nothing is in range on the first turn, which passes by itself.
    await ada.sees(text('brief-move'));
    await ada.until((shapes) => shapes.some((shape) => shape.sprite === 'marks/fog'), 'fog');
    await check('fog');
    await ada.pressCell(...FACTORY);
    await ada.sees(CAVALRY[language]);
    await check('shop');
    await ada.press(CAVALRY[language]);
    await hasPlan(ada);
    await check('plan');
    await ada.page.keyboard.press('F1');
    await check('help');
    for (const tab of ['help-units', 'help-damage']) {
      await ada.press(label(tab));
      await check(tab);
    }
    assert.deepEqual(faults, []);
  });
}
