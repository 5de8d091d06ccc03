// The ways to the situations that several tests start from.

import jsQR from 'jsqr';

import { PASSWORD } from './peer.js';
import { Player } from './player.js';

/** A script that gives a new browser these preferences, as the first release of the page stored them. */
export function preferring(settings, site = '/') {
  const key = `wargame-1:${site}data/preferences.toml`;
  return `if (location.host) localStorage['${key}'] ??= ${JSON.stringify(`0\n${settings}\n`)}`;
}

/** Under these a turn is not played out, and is ended at will. The wargame is the classic one. */
const BRISK_SETTINGS = "speed = 'instant'\nwarn_of_unused_attacks = false\nend_empty_turns_myself = true\nruleset = 'classic'";
export const BRISK = preferring(BRISK_SETTINGS);

/** Makes a table for the game of this rank on the start screen, and gives its link. */
export async function invite(host, name, game = 0) {
  await host.press('Play with friends', game);
  await host.type('Your name', name);
  await host.press('Start');
  await host.sees('Copy the link');
  return host.page.url();
}

/** Follows a link to a seat. */
export async function accept(guest, name) {
  await guest.type('Your name', name);
  await guest.press('Continue');
  return guest.press('Accept and play');
}

/** Ada has invited Bob to the wargame on Millpond, and it is the second turn: she moves, after he has attacked. */
export async function adaMoves(test, url, device, options = {}) {
  const before = preferring(BRISK_SETTINGS, new URL(url).pathname);
  const ada = await Player.open(test, url, device, { before, ...options });
  const link = await invite(ada, 'Ada');
  const bob = await accept(await Player.open(test, link, device, { before, ...options }), 'Bob');
  await ada.press('End turn');
  await bob.press('End turn');
  await bob.sees('Turn 2');
  await bob.press('End turn');
  await ada.sees('Your turn to move');
  return { ada, bob, link };
}

/** On Millpond, orders one of Blue's units a step to the east. A finger must confirm that. */
export async function stepEast(player) {
  await player.pressCell(2, 3);
  await player.pressCell(3, 3);
  if (player.device.hasTouch) await player.pressCell(3, 3);
  await hasPlan(player);
}

/** Waits until a unit shows that it has an order. */
export function hasPlan(player) {
  return player.until((shapes) => shapes.some((shape) => shape.sprite === 'marks/ordered'), 'a unit with an order');
}

/** From a page of the club, makes an account. Gives its recovery code. */
export async function signUp(player, name) {
  await player.press('Create an account');
  await player.type('Your name', name);
  await player.type('New password', PASSWORD);
  await player.press('Create an account');
  const [code] = (await player.sees(/(\w{4}-){5}\w{4}/)).match(/(\w{4}-){5}\w{4}/);
  await player.press('Done');
  return code;
}

/** A script that gives a new browser the session of a member who has signed up by the protocol. */
export function signedInAs({ daemon, session }) {
  const key = `wargame-1:/data/sessions/127.0.0.1_${daemon.port}`;
  return `${BRISK};if (location.host) localStorage['${key}'] ??= ${JSON.stringify(`0\n{"format":1,"session":"${session}"}`)}`;
}

/** Reads a QR code off the canvas's own pixels. */
export async function scan(player) {
  const { rect } = (await player.probe()).shapes.find((shape) => shape.code);
  const { pixels, side } = await player.page.evaluate(({ x, y, w }) => {
    const side = w * devicePixelRatio;
    const pen = document.querySelector('canvas').getContext('2d');
    return { side, pixels: [...pen.getImageData(x * devicePixelRatio, y * devicePixelRatio, side, side).data] };
  }, rect);
  return jsQR(Uint8ClampedArray.from(pixels), side, side)?.data;
}

export async function resign(player) {
  for (const label of ['Menu', 'Resign…', 'Resign']) await player.press(label);
}
