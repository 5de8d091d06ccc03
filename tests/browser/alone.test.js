// An evening alone: a mission with its battle scene and its sounds, and a puzzle of each game, at each size and in each
// language.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Daemon, ROOT } from './daemon.js';
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Player, closeBrowser } from './player.js';
import { preferring } from './situations.js';
import { wordsOf } from './words.js';

after(closeBrowser);

const TOURS = [
  ['en', PHONE],
  ['fr', PHONE],
  ['fr', PHONE_ON_ITS_SIDE],
  ['en', DESKTOP],
];
const FIRST_MISSION = { en: 'The Toll House', fr: 'L’Octroi' };
const SPEAKER = { en: 'Sergeant Pell', fr: 'Sergent Pell' };
const DUEL_TASK = { en: 'Find the only card', fr: 'Trouvez la seule carte' };
const CARELESS = "speed = 'instant'\nwarn_of_unused_attacks = false";
/** Counts the sounds that the page starts. */
const LISTEN = `window.sounds = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () { window.sounds++; start.call(this); };`;
/** A campaign whose one mission is won by a shot on turn 1, and a step on turn 2. */
const ERRAND = `campaign = "errand"
name.en = "An Errand"
map = "P, F, P\\nP, P, M"
[[mission]]
id = "milk"
name.en = "Milk"
map = """
P hq1, F infantry1, P town2(gunner2:hp=2), W, P infantry2, P hq2
P, P, P, W, P, P
"""
place = [1, 1]
briefing.en = "Fetch milk."
goal = { take = [[2, 0]] }
turns = 2
medals = [{ by_turn = 2 }]
`;

for (const [language, device] of TOURS) {
  test(`the campaign and the puzzles at ${device.viewport.width}x${device.viewport.height} in ${language}`, async (t) => {
    const { label, text } = wordsOf(language);
    const daemon = await Daemon.start(t);
    const ada = await Player.open(t, daemon.url, device, { locale: language, before: preferring(CARELESS) });
    const faults = [];
    const check = async (name) => faults.push(...(await ada.faultsOfScreen(`${language}-alone-${name}`)));
    await ada.press(label('campaign-begin'));
    await ada.sees(FIRST_MISSION[language]);
    await check('campaign');
    await ada.press(label('mission-start'));
    await ada.sees(SPEAKER[language]);
    await check('dialogue');
    await ada.press(label('ok'));
    await check('mission');
    const table = ada.page.url();
    await ada.visit(`${daemon.url}campaign`);
    await check('resume');
    await ada.press(label('mission-resume'));
    await ada.sees(SPEAKER[language]);
    assert.equal(ada.page.url(), table);

    await ada.visit(`${daemon.url}puzzles`);
    await check('puzzles');
    await ada.press('1');
    await ada.sees(text('task-save'));
    await check('puzzle');
    await ada.press(label('end-turn'));
    await ada.sees(text('puzzle-wrong'));
    await check('puzzle-wrong');
    await ada.press(label('puzzle-answer'));
    await check('puzzle-answer');
    await ada.visit(`${daemon.url}puzzles/duel-01`);
    await ada.sees(DUEL_TASK[language]);
    await check('puzzle-duel');
    assert.deepEqual(faults, []);
  });
}

for (const [device, reducedMotion] of [[PHONE, 'reduce'], [DESKTOP, 'no-preference']]) {
  test(`a player's own campaign is loaded, heard, won and kept, with motion set to ${reducedMotion}`, async (t) => {
    const daemon = await Daemon.start(t);
    const before = `${LISTEN}\n${preferring("speed = 'slow'\nwarn_of_unused_attacks = false")}`;
    const ada = await Player.open(t, daemon.url, device, { before, reducedMotion });
    const orderEast = async () => {
      await ada.pressCell(1, 0);
      await ada.pressCell(2, 0);
      // A finger's first tap only shows what the order would do.
      if (device.hasTouch) await ada.pressCell(2, 0);
      await ada.press('End turn');
    };
    const chooser = ada.page.waitForEvent('filechooser');
    await ada.press('Load a saved game');
    await (await chooser).setFiles({ name: 'errand.toml', mimeType: 'text/plain', buffer: Buffer.from(ERRAND) });
    await ada.press('Start the mission');
    await ada.sees('Take the flagged building');
    await orderEast();
    await ada.press('Skip this fight');
    await ada.sees('Turn 2: Blue plans moves');
    await orderEast();
    await ada.sees('The campaign is won');
    await ada.checkScreen('alone-debriefing');
    assert.ok((await ada.page.evaluate('sounds')) >= 4);
    await ada.visit(daemon.url);
    await ada.press('Continue your campaign');
    await ada.sees('1. Milk');
    assert.match(await ada.page.textContent('#texts'), /Medal earned/);
  });
}

test('the start screen leads to the next mission of stored progress', async (t) => {
  const progress = readFileSync(join(ROOT, 'saves/formats/progress-1.json'), 'utf8');
  const before = `if (location.host) localStorage.setItem('wargame-1:/data/progress.json', ${JSON.stringify(`0\n${progress}`)})`;
  const ada = await Player.open(t, (await Daemon.start(t)).url, DESKTOP, { before });
  await ada.press('Continue: Hold the Mill');
  await ada.checkScreen('alone-third-mission');
});
