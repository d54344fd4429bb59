import { EVERYWHERE } from '../board/bitboard.js';
import {
  BLACK,
  belongsTo,
  colourOfSide,
  isNeutral,
  isRoyal,
  KING,
  type ManCode,
  NEUTRAL,
  opponentOf,
  pieceOf,
  ROYAL,
  type SideCode,
  WHITE,
  withPiece,
} from '../board/man.js';
import {
  choiceOf,
  fromOf,
  isCastling,
  isSpecial,
  type MoveCode,
  sideOf,
  toOf,
  victimOf,
  withChoice,
} from '../board/move.js';
import { FIRST_FREE_CELL } from '../board/position.js';
import { NO_SQUARE } from '../board/square.js';
import { rookFrom, rookTo } from '../rules/castling.js';
import type { Game } from '../rules/game.js';
import type { Promises, Upheaval } from '../rules/promises.js';
import type { Rulebook } from '../rules/rulebook.js';

/** What breaks a promise: a legal move, a move that the walks allow, or the position itself. */
export type Breach = { readonly played?: MoveCode; readonly forbidden?: MoveCode } | undefined;

/** Tests a promise in one position, on a game that does not rely on it. */
type PromiseTest = (game: Game, side: SideCode, legal: readonly MoveCode[], promised: Rulebook) => Breach;

const menOf = (game: Game, side: SideCode) => game.position.men[side].squares();
const captures = (game: Game, move: MoveCode): boolean =>
  game.position.cells[victimOf(move)] !== 0 && victimOf(move) !== fromOf(move);

const isKing = (man: ManCode): boolean => isRoyal(man) && pieceOf(man) === KING;

function isAttacked(game: Game, side: SideCode): boolean {
  const king = game.position.kings[side];
  return king !== NO_SQUARE && menOf(game, opponentOf(side)).some((from) => game.walksTo(opponentOf(side), from, king));
}

export function walkMoves(game: Game, side: SideCode): MoveCode[] {
  const start = game.moves.length;
  for (const from of menOf(game, side)) game.generator.addWalk(side, from, EVERYWHERE);
  game.generator.addCastlings(side, game.position.kings[side]);
  return game.moves.take(start);
}

/** Whether a move changes no more than it would in orthodox chess, but for the men whom the rules have announced. */
function isPlain(
  game: Game,
  move: MoveCode,
  { rebirthSquare, leaves, exceptsMovers, exceptsMemory }: Rulebook,
): boolean {
  const { cells } = game.position;
  const [side, from, to, square] = [sideOf(move), fromOf(move), toOf(move), victimOf(move)];
  const expected = cells.slice();
  const [mover, victim] = [cells[from], captures(game, move) ? cells[square] : 0];
  const left = leaves?.(game, side, from) ?? 0;
  game.make(move);
  const arrive = (man: ManCode, owner: SideCode, at: number) => {
    const promoted = game.army.promotions.map((piece) => withPiece(man, piece));
    expected[at] = game.promotes(man, owner, at) && promoted.includes(cells[at]) ? cells[at] : man;
  };
  expected[from] = expected[square] = 0;
  if (cells[from] === left) expected[from] = left;
  arrive(mover, side, to);
  const isPlainKing = mover === withPiece(ROYAL | colourOfSide(side), KING);
  if (exceptsMovers && !isPlainKing && cells[to] !== 0 && isRoyal(cells[to]) === isRoyal(mover))
    expected[to] = cells[to];
  if (isCastling(move)) [expected[rookTo(move)], expected[rookFrom(move)]] = [expected[rookFrom(move)], 0];
  const home = victim ? (rebirthSquare?.(victim, square, side) ?? NO_SQUARE) : NO_SQUARE;
  if (home !== NO_SQUARE && expected[home] === 0) arrive(victim, opponentOf(side), home);
  const mayDiffer = (cell: number) => cell >= 64 && (cell < FIRST_FREE_CELL || left !== 0 || exceptsMemory);
  const same = expected.every((content, cell) => content === cells[cell] || mayDiffer(cell));
  game.undo();
  return same;
}

/** `isExempt` says of a man who is new on a square that he does not count as a gain of the side that has moved. */
function isTame(game: Game, move: MoveCode, isExempt: (man: ManCode) => boolean): boolean {
  const { cells } = game.position;
  const [side, from, to] = [sideOf(move), fromOf(move), toOf(move)];
  const before = cells.slice(0, 64);
  const promotes = game.promotes(before[from], side, to);
  game.make(move);
  const tame = before.every((man, square) => {
    const now = cells[square];
    if (now === man) return true;
    if (now === 0) return square === from || square === victimOf(move);
    if (isRoyal(now) && !isRoyal(square === to ? before[from] : man) && game.victim === 0) return false;
    if (!belongsTo(now, side) || isExempt(now)) return true;
    return square === to && (promotes || now === before[from]);
  });
  game.undo();
  return tame;
}

/** Whether every man that a capture puts on the board is one that the upheaval accounts for. */
function isWithin({ landings, victimReturns, capturerDeserts }: Upheaval, game: Game, move: MoveCode): boolean {
  const { cells } = game.position;
  const [side, from] = [sideOf(move), fromOf(move)];
  const before = cells.slice(0, 64);
  const walked = walkMoves(game, side).filter((walk) => fromOf(walk) === from && victimOf(walk) === victimOf(move));
  const arrivals = walked.map(toOf);
  const formsOn = (square: number, owner: SideCode) => (man: ManCode) =>
    game.promotes(man, owner, square) ? [man, ...game.army.promotions.map((piece) => withPiece(man, piece))] : [man];
  const capturers = arrivals.flatMap((square) => formsOn(square, side)(before[from]));
  game.make(move);
  const isAccountedFor = (man: ManCode, square: number) => {
    const landed = capturers.filter((form) => landings?.(pieceOf(form), side).includes(square));
    const arrived = arrivals.includes(square) ? capturers : [];
    const returns = victimReturns === 'anywhere' || (victimReturns === 'inExchange' && square === from);
    return [
      ...landed.flatMap(formsOn(square, side)),
      ...arrived.flatMap((form) => (capturerDeserts ? [form, form ^ NEUTRAL] : [form])),
      ...(returns ? formsOn(square, opponentOf(side))(game.victim) : []),
    ].includes(man);
  };
  const within = before.every(
    (man, square) => [0, man].includes(cells[square]) || isAccountedFor(cells[square], square),
  );
  game.undo();
  return within && walked.length > 0;
}

export function breachOfUpheaval(upheaval: Upheaval, game: Game, legal: readonly MoveCode[]): MoveCode | undefined {
  return legal.find((move) => captures(game, move) && !isWithin(upheaval, game, move));
}

const isPending = (game: Game, { pendingTests }: Rulebook): boolean => pendingTests.some((test) => test(game));

const strays = (game: Game, side: SideCode, { exceptsKings }: Rulebook): boolean =>
  exceptsKings && (isAttacked(game, side) || game.inCheck(side));

export function isExcepted(game: Game, move: MoveCode, promised: Rulebook): boolean {
  if (isRoyal(game.position.cells[fromOf(move)]) && strays(game, sideOf(move), promised)) return true;
  if (isCastling(move) && (promised.leaves || promised.exceptsMovers)) return true;
  if (isPending(game, promised) || !promised.exceptsChecks) return isPending(game, promised);
  const king = game.position.kings[opponentOf(sideOf(move))];
  const mover = game.position.cells[fromOf(move)];
  const promotes = game.promotes(mover, sideOf(move), toOf(move));
  game.make(move);
  const attacks = king !== NO_SQUARE && (promotes || game.walksTo(sideOf(move), toOf(move), king, mover));
  game.undo();
  return attacks;
}

/** Whether a move that is excepted keeps to what is said of it: where the victim returns, or that men only change colour. */
function isAsAnnounced({ upheaval, checksOnlyRecolour, promises }: Rulebook, game: Game, move: MoveCode): boolean {
  const waiting = upheaval?.waiting;
  const isJudged = waiting
    ? !checksOnlyRecolour
    : checksOnlyRecolour && promises.plainCaptures && promises.plainQuietMoves;
  if (!isJudged || isCastling(move) || captures(game, move)) return true;
  const { cells } = game.position;
  const before = cells.slice(0, 64);
  const home = waiting?.man(game) ? waiting.square(game, move) : NO_SQUARE;
  const kept = waiting ? -1 : ~NEUTRAL;
  game.make(move);
  const changed = before.map((man, square) =>
    [fromOf(move), toOf(move), home].includes(square) ? 0 : man ^ cells[square],
  );
  game.undo();
  return !promises.plainQuietMoves || changed.every((bits) => (bits & kept) === 0);
}

/** A move that makes an effect pending without a capture, or does more than the exceptions say. */
export function breachOfExceptions(promised: Rulebook, game: Game, legal: readonly MoveCode[]): MoveCode | undefined {
  const { position } = game;
  const wasPending = isPending(game, promised);
  const men = position.occupied.count();
  const isBounded = promised.upheaval?.victimReturns === 'later';
  return legal.find((move) => {
    game.make(move);
    const isNew = game.victim === 0 && isPending(game, promised) && (!wasPending || isBounded);
    const addsMore = isBounded && position.occupied.count() > men + Number(wasPending);
    game.undo();
    return isNew || addsMore || !isAsAnnounced(promised, game, move);
  });
}

function plain(capturing: boolean): PromiseTest {
  return (game, side, legal, promised) => {
    const walks = new Set(walkMoves(game, side));
    const isOdd = (move: MoveCode) => !walks.has(withChoice(move, 0)) || !isPlain(game, move, promised);
    const played = legal.find((move) => captures(game, move) === capturing && isOdd(move));
    return played === undefined ? undefined : { played };
  };
}

/** A free move is illegal only if it leaves the king in check, or would cost a king that cannot return. */
function free(concerns: (game: Game, move: MoveCode) => boolean, escaping = false): PromiseTest {
  return (game, side) => {
    const isFree = (move: MoveCode) => (escaping ? game.isEscape(move) : game.isLegal(move));
    const legal = game.moves.take(game.generateUnranked(side)).filter(isFree);
    const isSafe = (move: MoveCode) => {
      const takesKing = victimOf(move) === game.position.kings[opponentOf(side)];
      const safe = game.make(move) ? !game.inCheck(side) : !takesKing;
      game.undo();
      return safe;
    };
    const isForbidden = (move: MoveCode) =>
      !legal.includes(move) && choiceOf(move) === 0 && !isCastling(move) && isSafe(move);
    const forbidden = walkMoves(game, side).find((move) => concerns(game, move) && isForbidden(move));
    return forbidden === undefined ? undefined : { forbidden };
  };
}

/** Tests each king, now and after every move, as most checks are seen only when a move is refused for them. */
function ofChecks(breaks: (checked: boolean, attacked: boolean) => boolean): PromiseTest {
  return (game, side, _legal, promised) => {
    const isBroken = () =>
      [WHITE, BLACK].some(
        (king) => !strays(game, opponentOf(king), promised) && breaks(game.inCheck(king), isAttacked(game, king)),
      );
    if (isBroken()) return {};
    const played = game.moves.take(game.generate(side)).find((move) => {
      const broken = game.make(move) && isBroken();
      game.undo();
      return broken;
    });
    return played === undefined ? undefined : { played };
  };
}

export const PROMISE_TESTS: { readonly [Name in keyof Required<Promises>]: PromiseTest } = {
  checkNeedsAttack: ofChecks((checked, attacked) => checked && !attacked),
  attackGivesCheck: ofChecks((checked, attacked) => attacked && !checked),
  plainQuietMoves: plain(false),
  tameQuietMoves: (game, _side, legal) => {
    const isPromised = (move: MoveCode) => (isSpecial(move) ? game.special.kindOf(move)?.isTame : !isCastling(move));
    const movesKing = (move: MoveCode) => fromOf(move) === game.position.kings[opponentOf(sideOf(move))];
    const played = legal.find(
      (move) => !captures(game, move) && isPromised(move) && !movesKing(move) && !isTame(game, move, isNeutral),
    );
    return played === undefined ? undefined : { played };
  },
  freeQuietMoves: free((game, move) => !captures(game, move)),
  freeKingSteps: free((game, move) => !captures(game, move) && isKing(game.position.cells[fromOf(move)])),
  freeEscapes: free(
    (game, move) => !captures(game, move) && isKing(game.position.cells[fromOf(move)]) && game.inCheck(sideOf(move)),
    true,
  ),
  plainCaptures: plain(true),
  tameCaptures: (game, side, legal) => {
    const tookNeutral = () => belongsTo(game.victim, side);
    const played = legal.find((move) => captures(game, move) && !isTame(game, move, tookNeutral));
    return played === undefined ? undefined : { played };
  },
  freeCaptures: free(captures),
};
