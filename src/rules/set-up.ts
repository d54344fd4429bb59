import { NOWHERE, type Squares } from '../board/bitboard.js';
import { belongsTo, isRoyal, opponentOf, pieceOf, type SideCode } from '../board/man.js';
import { CASTLING_CELL, EN_PASSANT_CELL } from '../board/position.js';
import { makeSquare, NO_SQUARE, type Square, shifted } from '../board/square.js';
import { InputError } from '../problem/error.js';
import type { Diagram, Setting } from '../problem/problem.js';
import { isPosition } from '../problem/stipulation.js';
import { castlingRight } from './castling.js';
import { compileRules } from './compile.js';
import type { Catalogue } from './condition.js';
import { sideName } from './describe.js';
import { enPassantCell } from './en-passant.js';
import { FinalPosition } from './final-position.js';
import { Game } from './game.js';
import { Rulebook } from './rulebook.js';
import { startOf } from './start.js';

function placeMen({ position, army, rules }: Game, { men, options }: Diagram): void {
  let rights = 0;
  for (const man of men) {
    const code = army.encode(man);
    if (position.cells[man.square]) throw new InputError(`two men stand on ${makeSquare(man.square)}`);
    for (const side of [0, 1]) {
      if (isRoyal(code) && belongsTo(code, side) && position.kings[side] !== NO_SQUARE) {
        throw new InputError(`there are two ${sideName(side)} kings`);
      }
    }
    position.put(man.square, code);
    if (!options.noCastling?.includes(man.square)) rights |= castlingRight(code, man.square);
  }
  position.remember(CASTLING_CELL, rights);
  [options.noWhiteKing, options.noBlackKing].forEach((excused, side) => {
    if (position.kings[side] !== NO_SQUARE || excused || rules.needsNoKings) return;
    const option = side === 0 ? 'NoWk' : 'NoBk';
    throw new InputError(`there is no ${sideName(side)} king (if that is meant, add the option ${option})`);
  });
}

/** The en passant cell if a pawn of the other side can just have passed this square, and any `named` before it; else 0. */
function doubleStepOver(
  { position, army }: Game,
  passed: Square,
  named: readonly Square[],
  capturer: SideCode,
): number {
  // Both ways along the file, as a reverse pawn runs backwards.
  for (const [files, forward] of [0, -1, 1].flatMap((across) => [
    [across, 1],
    [across, -1],
  ])) {
    const [from, to] = [shifted(passed, -files, -forward), shifted(passed, files, forward)];
    const pawn = position.cells[to];
    if (from === NO_SQUARE || to === NO_SQUARE || !belongsTo(pawn, opponentOf(capturer))) continue;
    const steps = army.walkOf(pawn, opponentOf(capturer)).moves.openRoute(from, to, NOWHERE);
    if (steps && (army.enPassantPawns >> pieceOf(pawn)) & 1)
      return enPassantCell(named.includes(from) ? from : passed, to, capturer);
  }
  return 0;
}

/** A game that stands at a diagram, with pieces for all of `men`. */
function gameAt(diagram: Diagram, men: Diagram['men'], catalogue: Catalogue, followed?: Squares) {
  const { army, rules, shownCells, origins } = compileRules(diagram, catalogue, men, followed);
  const { moves, introduction } = diagram.stipulation;
  const rulebook = new Rulebook(rules, catalogue.ignoresPromises);
  const game = new Game(army, rulebook, catalogue.goals, 2 * moves + introduction);
  game.origins = origins;
  placeMen(game, diagram);
  for (const rule of rules) rule.prepare?.(game);
  return { game, shownCells };
}

function proofGameOf(diagram: Diagram, catalogue: Catalogue, followed?: Squares): Game {
  const start = startOf(diagram, catalogue);
  const men = [...start.men, ...diagram.men];
  const { game } = gameAt(start, men, catalogue, followed);
  // A fairy rule may cost a side its king on the way.
  const excuses = diagram.conditions.length > 0 && { noWhiteKing: true, noBlackKing: true };
  const end = gameAt({ ...diagram, options: { ...diagram.options, ...excuses } }, men, catalogue);
  game.finalPosition = new FinalPosition(end.game, end.shownCells);
  return game;
}

/**
 * Sets up a diagram under its rules, with `starter` to move. Throws an InputError if it cannot be played from.
 * `game.origins` knows the men that start on `followed`, which by default are those that the goal asks about.
 */
export function setUp(diagram: Diagram | Setting, starter: SideCode, catalogue: Catalogue, followed?: Squares): Game {
  const isProofGame = isPosition(diagram.stipulation.goal);
  const game = isProofGame
    ? proofGameOf(diagram, catalogue, followed)
    : gameAt(diagram, diagram.men, catalogue, followed).game;
  const named = diagram.options.enPassant ?? [];
  const [enPassant = 0] = named.flatMap((passed) => doubleStepOver(game, passed, named, starter) || []);
  game.position.remember(EN_PASSANT_CELL, enPassant);
  return game;
}
