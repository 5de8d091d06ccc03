// Starts the real daemon with the client that `make web` has built, and other programs that a test needs beside it.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const ROOT = resolve(import.meta.dirname, '../..');
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
export const CLIENT = join(TARGET, 'web');
const PROGRAM = process.env.WARGAMED ?? join(TARGET, 'debug/wargamed');
const PATIENCE_MS = Number(process.env.WARGAME_PATIENCE_MS ?? 30_000);

/** Asks until the answer is truthy, and gives it. `describe` says what was awaited, should it never come. */
export async function until(ask, describe) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(25);
  }
  throw new Error(`timed out: ${await describe()}`);
}

const endings = new WeakMap();

/** Does this as the test ends, before whatever was asked for earlier, and even if another such step fails. */
export function atEnd(test, step) {
  if (!endings.has(test)) test.after(() => endings.get(test)());
  const earlier = endings.get(test);
  endings.set(test, () => step().finally(earlier));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(() => true, () => false).finally(() => socket.destroy());
}

const SCRATCH = mkdtempSync(join(tmpdir(), 'wargame-browser-'));
process.once('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A new folder that lasts as long as this process. */
export function scratchFolder() {
  return mkdtempSync(`${SCRATCH}/`);
}

/** Starts a program that ends with the test, and waits until it listens on this port. */
export async function startProgram(test, port, [program, ...flags], environment = {}) {
  const child = spawn(program, flags, { env: { ...process.env, ...environment }, stdio: ['ignore', 'pipe', 'pipe'] });
  const running = {
    log: '',
    async stop(signal = 'SIGTERM') {
      if (child.kill(signal)) await once(child, 'exit');
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (running.log += text));
  await once(child, 'spawn');
  atEnd(test, () => running.stop());
  await until(() => isListening(port), () => `${program} to listen. Its log:\n${running.log}`);
  return running;
}

export class Daemon {
  /** `web` and `club` are lines for the settings under those headings. */
  static async start(test, { web = '', club = '', port } = {}) {
    const daemon = new Daemon();
    daemon.test = test;
    daemon.folder = scratchFolder();
    daemon.port = port ?? (await freePort());
    daemon.url = `http://127.0.0.1:${daemon.port}/`;
    daemon.web = web;
    daemon.club = club;
    await daemon.run();
    return daemon;
  }

  /** Seats the daemon's own outside bot at the table of a link. */
  seatBot(link) {
    const bot = spawn(PROGRAM, ['bot', '--connect', link, '--level', 'easy'], { stdio: 'ignore' });
    atEnd(this.test, async () => bot.kill());
  }

  /** Runs `wargamed admin`, and gives its answer. */
  admin(...task) {
    return JSON.parse(execFileSync(PROGRAM, ['--data-dir', `${this.folder}/data`, 'admin', ...task, '--json']));
  }

  /** Starts it again on the same store. */
  async run(client = CLIENT) {
    const settings = join(this.folder, 'wargamed.toml');
    const general = `listen = "127.0.0.1:${this.port}"\ndata_dir = "${this.folder}/data"`;
    writeFileSync(settings, `${general}\n[web]\nclient = "${client}"\n${this.web}\n[club]\n${this.club}`);
    this.process = await startProgram(this.test, this.port, [PROGRAM, '--config', settings]);
  }
}
