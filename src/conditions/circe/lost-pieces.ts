import {
  ANY_PIECE,
  Bitboard,
  type Condition,
  EVERYWHERE,
  type Game,
  isRoyal,
  isSeen,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  type SideCode,
  type Square,
  sideOf,
} from '../../kit/index.js';

function canPlay(game: Game, side: SideCode): boolean {
  const { moves, rules } = game;
  // That asks man by man, and the one in check first.
  if (rules.ranks[side] === undefined && !rules.addsBySide) return game.endings.canMove(side);
  const start = game.generate(side);
  let found = false;
  for (let index = start; index < moves.length && !found; index++) found = game.isLegal(moves.codes[index]);
  moves.length = start;
  return found;
}

const parries = new Bitboard();

/** The same for a side in check, where moves are plain: another man must take the checker, or stand in its way. */
function canParry(game: Game, side: SideCode): boolean {
  const { position, army, moves, endings } = game;
  const [king, enemy] = [position.kings[side], opponentOf(side)];
  const checker = game.attackerOf(king, enemy);
  const route = army.walkOf(position.cells[checker], enemy).captures.openRoute(checker, king, position.occupied);
  if (route === undefined) return canPlay(game, side);
  const men = position.men[side];
  const start = moves.length;
  parries.copy(route.passed).add(checker);
  let found = endings.manCanMove(side, king, false);
  for (let from = men.first(); from !== NO_SQUARE && !found; from = men.after(from)) {
    moves.length = start;
    if (from !== king) game.addMoves(side, from, parries.has(from) ? EVERYWHERE : parries);
    found = endings.hasLegal(start, false);
  }
  moves.length = start;
  return found;
}

/** Whether a man would be mated if it were its side's king, and the king an ordinary man. */
function isLost(game: Game, side: SideCode, square: Square, movesArePlain: boolean): boolean {
  const { position, army, generator } = game;
  const royal = army.bitOf('Royal');
  const king = position.kings[side];
  const start = position.journalLength;
  if (king !== NO_SQUARE) position.put(king, position.cells[king] & ~royal);
  position.put(square, position.cells[square] | royal);
  // The man may save itself by capturing the enemy king.
  const { capturesKings } = generator;
  generator.capturesKings = true;
  const lost = game.inCheck(side) && !(movesArePlain ? canParry(game, side) : canPlay(game, side));
  generator.capturesKings = capturesKings;
  position.rewind(start);
  return lost;
}

export const lostPieces: Condition = {
  name: 'LostPieces',
  definition: 'After each move, every enemy man is removed that would be mated if it were the king.',
  // A pawn that is tried as a king follows the rule of royal pawns.
  brings: ['Royal'],
  create({ reserveCells, company }) {
    const isAlone = company.every(({ condition }) => ['LostPieces', 'Royal'].includes(condition.name));
    const mayBeLost = (game: Game, side: SideCode, square: Square) =>
      !isRoyal(game.position.cells[square]) &&
      (!isAlone || game.walker.bent || isSeen(game, square, opponentOf(side), ANY_PIECE));
    // The side that has moved last, plus one: it is that side's men who are lost when the other passes.
    const lastMover = reserveCells(1);
    const lost = new Bitboard();
    // The moves by which a man tries to escape cost no men themselves.
    let isTrying = false;
    const removeLost = (game: Game, side: SideCode) => {
      if (isTrying) return true;
      const { position } = game;
      const men = position.men[side];
      const isPlain = isAlone && !game.walker.bent && !game.rules.addsBySide && !game.army.overleaps;
      isTrying = true;
      lost.clear();
      for (let square = men.first(); square !== NO_SQUARE; square = men.after(square))
        if (mayBeLost(game, side, square) && isLost(game, side, square, isPlain)) lost.add(square);
      isTrying = false;
      for (let square = lost.first(); square !== NO_SQUARE; square = lost.after(square)) position.put(square, 0);
      return true;
    };
    return {
      promises: { ...ORTHODOX, plainQuietMoves: false, plainCaptures: false },
      changes: { moverChanges: true },
      effects: {
        aftermath(game, move) {
          game.position.remember(lastMover, sideOf(move) + 1);
          return removeLost(game, opponentOf(sideOf(move)));
        },
      },
      pass(game) {
        const mover = game.position.cells[lastMover];
        if (mover !== 0) removeLost(game, mover - 1);
      },
    };
  },
};
