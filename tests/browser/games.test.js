// Whole games, from the start screen to the result, with a mouse and with a finger.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Daemon, ROOT, until } from './daemon.js';
import { DESKTOP, PHONE, Player, closeBrowser } from './player.js';
import { BRISK, stepEast } from './situations.js';

after(closeBrowser);

/** The daemon of the tests is hardly optimised, and shares its cores. */
const REVIEW_MS = 180_000;

const CARDS = readFileSync(join(ROOT, 'etc/wonders/first-edition.toml'), 'utf8').match(/(?<=^name = \{ en = ")[^"]*/gm);

/** Plays until a text shows. `act` is given the text that shows, and must wait for nothing. */
async function playUntil(player, end, act) {
  const MOST_STEPS = 3000;
  for (let step = 0; step < MOST_STEPS; step++) {
    const text = await player.text();
    if (end.test(text)) return text;
    await act(text);
    await player.nextFrame();
  }
  assert.fail(`the game goes on for ever: ${await player.text()}`);
}

/** Presses the first of these buttons that is there, and says whether one was. */
async function pressAny(player, ...labels) {
  for (const label of labels) {
    if ((await player.buttons(label)).length > 0) return player.press(label);
  }
  return false;
}

/** Waits for a review, and says whether it has a turning point. */
async function hasTurningPoint(player) {
  const hasAnswer = () => /Played: |finds no move|There is no review/.test(window.wargameProbe);
  await player.page.waitForFunction(hasAnswer, undefined, { timeout: REVIEW_MS });
  const text = await player.text();
  assert.doesNotMatch(text, /There is no review/);
  return text.includes('Played: ');
}

/** Has the game that is over reviewed, and steps through it meanwhile. A game against the computer is never the same
 * twice, and need have no turning point. */
async function review(player, check) {
  await player.press('Review my game');
  await player.press('Next →');
  await check('replay');
  const canTry = await hasTurningPoint(player);
  await check('review');
  if (!canTry) return;
  const table = player.page.url();
  for (let tries = 0; tries < 2; tries++) {
    await player.press('Try it from here');
    await until(() => /\/t\//.test(player.page.url()) && player.page.url() !== table, () => 'another table');
    await player.press('OK');
    await player.page.goBack();
    await player.sees('Played: ');
  }
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the wargame is played to its end on a ${name}, and then watched again`, async (t) => {
    const daemon = await Daemon.start(t);
    const ada = await Player.open(t, daemon.url, device, { before: BRISK });
    await ada.press('Play the computer');
    await ada.press('Start');
    await ada.press('End turn');
    await ada.sees('Your turn to move');
    await stepEast(ada);
    await ada.checkScreen('a-move');
    const END = /The game ended on turn/;
    const lastTurn = async () => (await ada.announcements()).findLast((line) => /^Turn \d+: /.test(line));
    await playUntil(ada, END, async () => {
      if ((await ada.buttons('End turn')).length === 0) return;
      const turn = await lastTurn();
      await ada.press('Hint');
      await ada.sees(/The computer would/);
      await pressAny(ada, 'Follow the hint');
      await ada.press('End turn');
      await until(async () => (await lastTurn()) !== turn || END.test(await ada.text()), () => `${turn} to end`);
    });
    await ada.checkScreen('wargame-result');
    assert.match((await ada.announcements()).join('\n'), END);
    await review(ada, (name) => ada.checkScreen(`wargame-${name}`));
  });

  test(`a stored game's turning point is tried on a ${name}, and the menu leads back to it`, async (t) => {
    const daemon = await Daemon.start(t);
    const ada = await Player.open(t, daemon.url, device, { before: BRISK });
    const picker = ada.page.waitForEvent('filechooser');
    await ada.press('Watch a replay');
    await (await picker).setFiles(join(ROOT, 'saves/formats/replay-1.replay'));
    await ada.press('Review');
    assert.ok(await hasTurningPoint(ada));
    await ada.checkScreen('turning-point');
    await ada.press('Try it from here');
    await ada.sees('The computer’s choice: ');
    await ada.checkScreen('try');
    await ada.press('OK');
    await ada.sees('Follow the hint');
    await ada.checkScreen('try-hint');
    for (const label of ['Menu', 'Back to the review']) await ada.press(label);
    await ada.sees('Played: ');
  });

  test(`Seven Wonders for seven is played to its end on a ${name}`, async (t) => {
    const daemon = await Daemon.start(t);
    const ada = await Player.open(t, daemon.url, device, { before: BRISK });
    await ada.press('Play the computer', 1);
    for (let seats = 3; seats < 7; seats++) await ada.press('+');
    await ada.sees('7 players');
    await ada.press('Start');
    // On a desktop, a crowded city may shorten a card's name, which pointing then shows.
    const check = async (screen) => {
      const faults = await ada.faultsOfScreen(screen);
      assert.deepEqual(faults.filter((fault) => device.hasTouch || !CARDS.includes(fault.split('cut short: ')[1])), []);
    };
    const checked = new Set();
    let choices = 0;
    await playUntil(ada, /Final scores|You win!/, async (text) => {
      const moment = text.match(/conflicts of age|Whom do you pay|Sell for|Age III +· +Turn 6/)?.[0];
      if (moment && !checked.has(moment)) await check(`wonders-${moment.replace(/\W+/g, '-')}`);
      checked.add(moment);
      if (await pressAny(ada, 'Continue', / to Computer \d$/, 'Take nothing', 'Copy this guild')) return;
      if (await pressAny(ada, /^Build for /, /^Sell for/)) return void choices++;
      const card = (await ada.buttons()).find(({ description }) => /Costs/.test(description));
      if (card && !text.includes('Waiting for')) await ada.press(card.label);
    });
    assert.ok(choices >= 18, `${choices} choices`);
    await check('wonders-result');
    await review(ada, (name) => check(`wonders-${name}`));
  });

  test(`Duel is learnt, and played on to its end with the coach, on a ${name}`, async (t) => {
    const daemon = await Daemon.start(t);
    const ada = await Player.open(t, daemon.url, device, { before: BRISK });
    await ada.press('Learn', 2);
    const build = async (...cards) => {
      for (const card of cards) await (await ada.press(card)).press(/^Build for /);
    };
    await ada.sees('1 / 15');
    await ada.checkScreen('duel-guide');
    await build('Quarry', 'Baths', 'Stable', 'Press', 'Workshop');
    await ada.press('Clay Reserve');
    await ada.checkScreen('duel-card');
    for (const label of [/^Discard for/, 'Stone Reserve', 'Wonder…']) await ada.press(label);
    await ada.checkScreen('duel-wonders');
    await build('The Temple of Artemis', 'Palisade', 'Scriptorium', 'Tavern', 'Garrison', 'Aqueduct', 'Library');
    await ada.sees('14 / 15');
    await ada.checkScreen('duel-tokens');
    for (const label of ['Agriculture', 'Take Agriculture', 'Play on with the coach']) await ada.press(label);
    await ada.sees(/(Build|Discard) [^:]+: [a-z0-9]/);
    await ada.checkScreen('duel-coach');
    await ada.press('Log');
    await ada.sees('Took Agriculture');
    await ada.checkScreen('duel-log');
    await ada.press('Close');

    const checked = new Set();
    await playUntil(ada, /Final scores|You win!/, async (text) => {
      const moment = text.match(/Who begins|Age III +· +Card 1?[1-4] /)?.[0].replace(/\d /, '');
      if (moment && !checked.has(moment)) await ada.checkScreen(`duel-${moment.replace(/\W+/g, '-')}`);
      checked.add(moment);
      if (await pressAny(ada, / begins$/, /^Take /, /^Build for /, /^Discard for/)) return;
      const card = (await ada.buttons()).find(({ description }) => /Taking it uncovers|^Take\b/.test(description));
      if (card) await ada.press(card.label);
      else await ada.page.keyboard.press('1');
    });
    await ada.checkScreen('duel-result');
    await review(ada, (name) => ada.checkScreen(`duel-${name}`));
  });
}
