// The game that both peers serve: a 20x15 board with 12 units a side, on which the players take turns to move one.
import process from 'node:process';

/** @typedef {{ owner: number, x: number, y: number, hp: number, attack: number, speed: number }} Unit */
/** @typedef {{ terrain: { at(index: number): number | undefined }, units: Pick<Unit[], 'at' | 'some'> }} Board */

const WIDTH = 20, HEIGHT = 15, UNITS_EACH = 12, WALL = 2;

/** @returns {number[]} */
export const newTerrain = () =>
  Array.from({ length: WIDTH * HEIGHT }, (_, i) => (i % WIDTH === 10 && i % 3 === 0 ? WALL : i % 2));

/** @returns {Unit[]} */
export const newUnits = () =>
  Array.from({ length: 2 * UNITS_EACH }, (_, i) => {
    const owner = Math.floor(i / UNITS_EACH);
    return { owner, x: owner ? 17 : 2, y: i % UNITS_EACH, hp: 10, attack: 3, speed: 2 };
  });

/**
 * Checks and makes a move. The load is legal, so a refusal voids the trial.
 * @param {Board} board
 * @param {number} player
 * @param {number[]} move the unit, its column and its row
 */
export function move({ terrain, units }, player, [id, x, y]) {
  const unit = units.at(id);
  const legal =
    unit?.owner === player &&
    Number.isInteger(x) && x >= 0 && x < WIDTH &&
    Number.isInteger(y) && y >= 0 && y < HEIGHT &&
    terrain.at(y * WIDTH + x) !== WALL &&
    Math.abs(unit.x - x) + Math.abs(unit.y - y) <= unit.speed &&
    !units.some((other) => other.x === x && other.y === y);
  if (!legal) process.exit(3);
  unit.x = x;
  unit.y = y;
}
