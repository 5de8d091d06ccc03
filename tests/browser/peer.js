// A program that speaks the protocol over TCP, for the players whom a test need not see.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

import { atEnd, until } from './daemon.js';

export const PASSWORD = 'correct horse';

export class Peer {
  /** Says hello, with these keys. */
  static async open(test, daemon, keys = {}) {
    const peer = new Peer();
    peer.test = test;
    peer.daemon = daemon;
    peer.messages = [];
    peer.socket = connect(daemon.port, '127.0.0.1').setNoDelay();
    atEnd(test, async () => peer.socket.destroy());
    // A killed daemon resets its connections. Board text has no brace, and clicks may come before one.
    createInterface(peer.socket)
      .on('error', () => {})
      .on('line', (line) => line.includes('{"') && peer.messages.push(JSON.parse(line.slice(line.indexOf('{"')))));
    await once(peer.socket, 'connect');
    await peer.ok({ type: 'hello', version: 1, ...keys });
    return peer;
  }

  static async member(test, daemon, name) {
    const peer = await Peer.open(test, daemon);
    peer.session = (await peer.ok({ type: 'register', name, password: PASSWORD })).session;
    return peer;
  }

  /** Another connection of the same member. */
  again() {
    return Peer.open(this.test, this.daemon, { session: this.session });
  }

  /** Takes the next message that passes a test. */
  async next(passes) {
    const rank = await until(() => this.messages.findIndex(passes) + 1, () => `${passes} in ${JSON.stringify(this.messages)}`);
    return this.messages.splice(0, rank).at(-1);
  }

  ask(request) {
    this.socket.write(`${JSON.stringify(request)}\n`);
    return this.next(({ type }) => ['ok', 'error'].includes(type));
  }

  async ok(request) {
    const reply = await this.ask(request);
    assert.equal(reply.type, 'ok', JSON.stringify(reply));
    return reply;
  }

  async sit() {
    this.socket.write('C');
    await this.next(({ type }) => type === 'seated');
  }

  async resign() {
    this.socket.write('G');
    await this.ok({ type: 'pong' });
  }

  /** Starts a wargame with these keys against another member, on new connections. */
  async play(other, keys = {}) {
    const players = [await this.again(), await other.again()];
    const { table } = await players[0].ok({ type: 'create', game: 'wargame', ...keys });
    await players[0].sit();
    await players[1].ok({ type: 'join', table });
    await players[1].sit();
    return { table, players };
  }
}
