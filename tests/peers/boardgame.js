// boardgame.io. Usage: boardgame.js PORT memory|file
// node-persist is pinned, since later releases hold each write for up to a second.
import { createRequire } from 'node:module';
import { HOST, mode, port } from './process.js';
import { move, newTerrain, newUnits } from './rules.js';

const { Server, FlatFile } = createRequire(import.meta.url)('boardgame.io/server');

/** @type {import('boardgame.io').Game<import('./rules.js').Board>} */
const game = {
  name: 'duel',
  setup: () => ({ terrain: newTerrain(), units: newUnits() }),
  moves: { m: ({ G, playerID }, ...args) => move(G, Number(playerID), args) },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};
const server = Server({ games: [game], origins: [], db: mode === 'file' ? new FlatFile({ dir: 'data' }) : undefined });
// There is no option for the host, but `port` reaches net.Server.listen unchanged.
await server.run({ port: { host: HOST, port } });
