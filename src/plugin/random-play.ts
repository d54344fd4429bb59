import { Bitboard, bitboards } from '../board/bitboard.js';
import { KEY_SEEDS, keyWord } from '../board/keys.js';
import { BLACK, belongsTo, isRoyal, type SideCode, WHITE } from '../board/man.js';
import { fromOf, type MoveCode, toOf, victimOf } from '../board/move.js';
import type { Position } from '../board/position.js';
import { makeSquare, NO_SQUARE, SQUARES } from '../board/square.js';
import type { Game } from '../rules/game.js';
import type { Promises } from '../rules/promises.js';
import { breachOfChanges } from './changes.js';
import { breachOfExceptions, breachOfUpheaval, isExcepted, PROMISE_TESTS, walkMoves } from './promises.js';
import type { Random } from './random.js';

const PLIES = 12;

const nameOf = (move: MoveCode): string => `${makeSquare(fromOf(move))}-${makeSquare(toOf(move))}`;

/** Whether the bitboards, the kings and the key are those that the cells imply. */
function isConsistent(position: Position): boolean {
  const { cells, keys, kings } = position;
  const [occupied, ...men] = bitboards(3);
  const royals = [NO_SQUARE, NO_SQUARE];
  const key = Int32Array.of(0, 0, 0);
  cells.forEach((content, cell) => {
    if (content === 0) return;
    KEY_SEEDS.forEach((seed, word) => {
      key[word] ^= keyWord(cell, content, seed);
    });
    if (cell >= 64) return;
    occupied.add(cell);
    for (const side of [WHITE, BLACK].filter((owner) => belongsTo(content, owner))) {
      men[side].add(cell);
      if (isRoyal(content)) royals[side] = cell;
    }
  });
  const at = position.key();
  const sameSets = JSON.stringify([occupied, men]) === JSON.stringify([position.occupied, position.men]);
  return sameSets && `${[royals, key]}` === `${[kings, keys.subarray(at, at + 3)]}`;
}

/** The search asks for the moves of one man to some squares, and must miss none. */
function missedByTarget(game: Game, side: SideCode, legal: readonly MoveCode[], random: Random): MoveCode | undefined {
  const targets = Bitboard.of(SQUARES.filter(() => random.chance(0.25)));
  const [start, wanted] = [game.moves.length, targets.squares()];
  for (const from of game.position.men[side].squares()) game.generateFrom(side, from, targets);
  game.special.add(side, true, () => targets);
  const found = game.moves.take(start);
  return legal.find(
    (move) => (wanted.includes(toOf(move)) || wanted.includes(victimOf(move))) && !found.includes(move),
  );
}

/** The moves of a game that is given the cells of another, and none of its past. */
function movesAfresh(fresh: Game, { cells }: Position, side: SideCode): MoveCode[] {
  const { position } = fresh;
  const start = position.journalLength;
  for (let square = 0; square < 64; square++) position.put(square, 0);
  for (const [cell, content] of cells.entries()) {
    if (cell < 64) position.put(cell, content);
    else position.remember(cell, content);
  }
  const moves = fresh.legalMoves(side);
  position.rewind(start);
  return moves;
}

function faultOf(game: Game, side: SideCode, legal: readonly MoveCode[], twin: Game): string | undefined {
  if (!isConsistent(game.position)) return 'the key or the bitboards disagree with the men: use position.put';
  const twice = legal.find((move, index) => legal.indexOf(move) !== index);
  if (twice !== undefined) return `${nameOf(twice)} is listed twice`;
  const promised = legal.filter((move) => !isExcepted(game, move, twin.rules));
  for (const [name, test] of Object.entries(PROMISE_TESTS)) {
    const breach = twin.rules.promises[name as keyof Promises] && test(game, side, promised, twin.rules);
    if (!breach) continue;
    if (breach.forbidden !== undefined) return `the promise ${name} is false: ${nameOf(breach.forbidden)} is forbidden`;
    return `the promise ${name} is false${breach.played === undefined ? '' : ` after ${nameOf(breach.played)}`}`;
  }
  const { upheaval, promises } = twin.rules;
  const excess = upheaval && !promises.plainCaptures ? breachOfUpheaval(upheaval, game, promised) : undefined;
  if (excess !== undefined) return `the upheaval leaves out what ${nameOf(excess)} does`;
  const unexpected = breachOfExceptions(twin.rules, game, legal);
  if (unexpected !== undefined) return `the exceptions leave out what ${nameOf(unexpected)} does`;
  const { changes } = twin.rules;
  const surplus = changes && breachOfChanges(changes, game, legal, walkMoves(game, side));
  if (surplus !== undefined) return `the changes leave out what ${nameOf(surplus)} does`;
  const same = `${movesAfresh(twin, game.position, side).sort()}` === `${legal.toSorted()}`;
  return same ? undefined : 'the moves depend on more than the position: keep memory in reserved cells';
}

/**
 * Plays at random, captures by preference, and returns the first fault with the play that leads to it.
 * `game` makes no promise, so that a false one cannot hide itself; `twin` is the same game with its promises.
 */
export function playAtRandom(game: Game, twin: Game, starter: SideCode, random: Random): string | undefined {
  const { position } = game;
  const line: string[] = [];
  const snapshot = () => `${position.cells}|${position.journalLength}|${game.moves.length}`;
  for (let side = starter; line.length < PLIES; side ^= 1) {
    const before = snapshot();
    const legal = game.legalMoves(side);
    let fault = snapshot() === before ? faultOf(game, side, legal, twin) : 'trying the moves changed the position';
    const missed = missedByTarget(game, side, legal, random);
    if (missed !== undefined) fault ??= `${nameOf(missed)} is missed when only some targets are asked for`;
    if (fault)
      return `${fault} (${side === WHITE ? 'White' : 'Black'} to move${line.length > 0 ? ` after ${line.join(' ')}` : ''})`;
    if (legal.length === 0) break;
    const captures = legal.filter((move) => position.cells[victimOf(move)] !== 0);
    const move = random.pick(captures.length > 0 && random.chance(0.3) ? captures : legal);
    game.play(move);
    line.push(nameOf(move));
  }
  return undefined;
}
