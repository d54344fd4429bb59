import { fromOf, isCastling, isEnPassant, sideOf, toOf, victimOf } from '../../src/board/move.js';
import { SQUARES } from '../../src/board/square.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import type { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { parseStipulation } from '../../src/problem/stipulation.js';
import { setUp } from '../../src/rules/set-up.js';
import { startOf } from '../../src/rules/start.js';
import { Context } from '../../src/search/context.js';
import { proofBoundsOf } from '../../src/search/proof/bounds.js';

const menOf = ({ position, army }) =>
  SQUARES.filter((square) => position.cells[square] & 3).map((square) => ({
    ...army.decode(position.cells[square]),
    square,
  }));

/** Prefers what the bounds reason about: captures, castling, promotions, returns, and men who go on. */
function chosen(random: Random, game, legal: number[]): number {
  const earlier = [...game.line.subarray(0, game.ply)];
  const kinds = [
    (move) => game.position.cells[victimOf(move)] !== 0,
    (move) => game.position.cells[victimOf(move)] !== 0,
    (move) => earlier.some((one) => fromOf(one) === toOf(move)),
    (move) => earlier.some((one) => toOf(one) === fromOf(move)),
    (move) => game.army.isPawn(game.position.cells[fromOf(move)]),
    (move) => !game.army.isPawn(game.position.cells[fromOf(move)]),
  ];
  const rare = legal.filter((move) => isCastling(move) || isEnPassant(move));
  const preferred = rare.length > 0 && random.chance(0.6) ? rare : legal.filter(random.pick(kinds));
  return random.pick(preferred.length > 0 ? preferred : legal);
}

/** A random game, and the `a=>b` problem of its last plies. With `men` it starts from a random position. */
export function plantedGame(random: Random, { conditions = [], plies, opening = 0, ...recipe }) {
  const blank = { men: [], stipulation: parseStipulation('dia1'), conditions, options: {}, swapped: false };
  const first = recipe.men
    ? randomPosition(random, { catalogue, conditions, ...recipe }).setting.men
    : startOf(blank, catalogue).men;
  const gameFrom = (men) => setUp({ ...blank, men, stipulation: parseStipulation('h#60') }, 0, catalogue);
  const playOn = (game, count) => {
    for (let ply = 0; ply < count; ply++) {
      const legal = game.legalMoves(ply & 1);
      if (legal.length === 0) return undefined;
      game.play(chosen(random, game, legal));
    }
    return menOf(game);
  };
  const start = playOn(gameFrom(first), 2 * opening);
  const game = start && gameFrom(start);
  const men = game && playOn(game, plies);
  if (!men) return undefined;
  const stipulation = parseStipulation(`a=>b${plies / 2}`);
  const setting = { ...blank, men, start: { men: start }, stipulation, options: { whiteToPlay: true } };
  return { setting, line: [...game.line.subarray(0, plies)] };
}

/** The first ply of a planted game at which a pruning says that the rest cannot be played, or -1. */
export function plyCutOff({ setting, line }): number {
  const context = new Context(setting, { catalogue });
  const { game } = context;
  const { quick, slow, filters } = proofBoundsOf(context);
  return line.findIndex((move, ply) => {
    const [white, black] = [0, 1].map((side) => line.slice(ply).filter((one) => sideOf(one) === side).length);
    const isCut = [...quick, ...slow].some((bound) => bound.excludes(white, black));
    const side = sideOf(move);
    const start = game.generate(side);
    for (const filter of filters) filter.dropMoves(start, side, [white, black][side], [black, white][side]);
    const isDropped = !game.moves.take(start).includes(move);
    game.make(move);
    return isCut || isDropped;
  });
}
