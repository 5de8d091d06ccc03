// Measures what a visit costs: the bytes, the wait on a slow phone, and the frames of a drag. `make bench-web` runs it.

import { Daemon } from './daemon.js';
import { DESKTOP, LARGE_DESKTOP, PHONE, Player, closeBrowser } from './player.js';
import { stepEast } from './situations.js';

const RUNS = 5;
const SLOW_NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const SLOW_PROCESSOR = { rate: 4 };
const DRAG_FRAMES = 180;

/** A browser that shows nothing yet, with the way to its developer tools. */
async function blank(trial, device) {
  const player = await Player.open(trial, null, device);
  const tools = await player.page.context().newCDPSession(player.page);
  await tools.send('Network.enable');
  return { player, tools };
}

/** Counts HTTP with its headers, and what comes over the WebSocket, until the first move has been ordered. */
async function bytesOfTwoVisits(trial, daemon) {
  const { player, tools } = await blank(trial, DESKTOP);
  let bytes = 0;
  tools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  tools.on('Network.webSocketFrameReceived', ({ response }) => (bytes += Buffer.from(response.payloadData, 'base64').length));
  const visit = async () => {
    bytes = 0;
    await player.visit(daemon.url);
    for (const label of ['Play the computer', 'Classic', 'Start']) await player.press(label);
    await player.sees('Your turn to move');
    await stepEast(player);
    return bytes / 1000;
  };
  return { 'first visit, kB': await visit(), 'second visit, kB': await visit() };
}

async function slowLobby(trial, daemon) {
  const { player, tools } = await blank(trial, PHONE);
  await tools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await tools.send('Emulation.setCPUThrottlingRate', SLOW_PROCESSOR);
  await player.page.goto(`${daemon.url}lobby`, { waitUntil: 'commit' });
  const shown = await player.page.waitForFunction(() => window.wargameProbe.includes('House table') && performance.now());
  return { 'a throttled phone has the lobby, s': (await shown.jsonValue()) / 1000 };
}

/** Runs in the page. The pointer moves once for each frame, so that the rate is the page's own. */
async function drag({ frames, x, y, reach, pointerType }) {
  const main = document.querySelector('main');
  const send = (type, clientX, clientY) =>
    main.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1, pointerType, clientX, clientY }));
  const paintings = () => JSON.parse(window.wargameProbe).paintings;
  const before = paintings();
  // Keeping the probe would cost time.
  delete window.wargameProbe;
  send('pointerdown', x, y);
  const start = performance.now();
  for (let frame = 1; frame <= frames; frame++) {
    if (frame === frames) window.wargameProbe = '{}';
    const share = 1 - Math.abs((frame % 60) / 30 - 1);
    send('pointermove', x + reach.x * share, y + reach.y * share);
    await new Promise(requestAnimationFrame);
  }
  return ((paintings() - before) * 1000) / (performance.now() - start);
}

function panning(device) {
  return async (trial, daemon) => {
    const player = await Player.open(trial, daemon.url, device);
    for (const label of ['Play the computer', 'Classic']) await player.press(label);
    if (!device.hasTouch) await player.press(/Long Front/);
    for (let maps = 0; maps < 10 && !(await player.sees('Start')).includes('Long Front'); maps++) await player.press('→');
    await player.press('Start');
    await player.until((shapes) => shapes.some((shape) => shape.columns === 48), 'the largest map');
    await player.sees('Your turn to move');
    for (let steps = 0; steps < 6 && !device.hasTouch; steps++) await player.press('+');
    const { visible, ...board } = await player.board();
    // A board that has come to its edge is not painted again, so the drag goes the way that has room.
    const room = (start, size) => {
      const before = visible[start] - board[start];
      const after = board[size] - visible[size] - before;
      return (before > after ? 1 : -1) * Math.min(Math.max(before, after, 0), 0.45 * visible[size]);
    };
    const reach = { x: room('x', 'w'), y: room('y', 'h') };
    const middle = { x: visible.x + visible.w / 2, y: visible.y + visible.h / 2 };
    const pointerType = device.hasTouch ? 'touch' : 'mouse';
    const rate = await player.page.evaluate(drag, { frames: DRAG_FRAMES, ...middle, reach, pointerType });
    return { [`panning at ${device.viewport.width}x${device.viewport.height}, frames a second`]: rate };
  };
}

const figures = {};
for (let run = 0; run < RUNS; run++) {
  for (const measure of [bytesOfTwoVisits, slowLobby, ...[PHONE, DESKTOP, LARGE_DESKTOP].map(panning)]) {
    let end;
    const trial = { after: (step) => (end = step) };
    try {
      const measured = await measure(trial, await Daemon.start(trial));
      for (const [name, value] of Object.entries(measured)) (figures[name] ??= []).push(value);
    } finally {
      await end();
    }
  }
}
await closeBrowser();
console.log('median (least to most)');
for (const [name, values] of Object.entries(figures)) {
  const sorted = values.sort((one, other) => one - other).map((value) => value.toFixed(1));
  console.log(`  ${name.padEnd(48)} ${sorted[RUNS >> 1]} (${sorted[0]} to ${sorted.at(-1)})`);
}
