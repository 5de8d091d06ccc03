// Colyseus. Usage: colyseus.js PORT patch|message
//   patch:   its state is synchronised, at the default rate of 50 ms
//   message: each move is broadcast at once, and no state is
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { HOST, mode, port } from './process.js';
import { move, newTerrain, newUnits } from './rules.js';

const Unit = schema(
  { owner: t.uint8(), x: t.uint8(), y: t.uint8(), hp: t.uint8(), attack: t.uint8(), speed: t.uint8() },
  'Unit',
);
const Board = schema({ terrain: t.array('uint8'), units: t.array(Unit), turn: t.uint32() }, 'Board');

class Duel extends Room {
  /** @type {import('@colyseus/core').Client[]} */
  seats = [];

  onCreate() {
    const board = mode === 'patch' ? this.synchronised() : this.plain();
    this.onMessage('m', (client, /** @type {number[]} */ args) => {
      const player = board.turn % 2;
      if (client !== this.seats[player]) return; // That stalls the load, which fails the trial.
      move(board, player, args);
      board.turn++;
      if (mode !== 'patch') this.broadcast('m', args);
    });
  }

  synchronised() {
    const board = new Board({ turn: 0 });
    this.state = board;
    board.terrain.push(...newTerrain());
    board.units.push(...newUnits().map((unit) => new Unit(unit)));
    return board;
  }

  plain() {
    this.patchRate = 3_600_000; // 0 would start a 60 Hz clock for each room.
    return { terrain: newTerrain(), units: newUnits(), turn: 0 };
  }

  /** @param {import('@colyseus/core').Client} client */
  onJoin(client) {
    if (this.seats.length < 2) this.seats.push(client);
  }
}

// As often as the daemon pings. By default it would drop the connections that rest while another server is measured.
const transport = new WebSocketTransport({ pingInterval: 10_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('duel', Duel);
await server.listen(port, HOST);
