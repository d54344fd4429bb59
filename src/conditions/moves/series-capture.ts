import {
  ADDS_TAME_EFFECTS,
  belongsTo,
  type Condition,
  capturesOn,
  choiceOf,
  EVERYWHERE,
  fromOf,
  type Game,
  InputError,
  isCapture,
  isCastling,
  isSpecial,
  type MoveCode,
  type MoveKind,
  moveCode,
  NO_SQUARE,
  opponentOf,
  type SideCode,
  type Square,
  sideOf,
  toOf,
  victimOf,
} from '../../kit/index.js';

// A series is coded by its departure, its first victim and its last square. Its choice has a digit for each capture,
// which numbers it among those that the man has then. The last digit is the choice of the closing move, if any.

/** Victims that are reborn may be taken for ever. */
const MAX_CAPTURES = 32;

const isLeg = (_game: Game, move: MoveCode): boolean => !isSpecial(move) && !isCastling(move);

/** Pushes the moves of the man on a square, the captures first, and returns where these end. */
function addLegs(game: Game, side: SideCode, from: Square): number {
  const { moves } = game;
  const { codes } = moves;
  let captures = moves.length;
  game.addMoves(side, from, EVERYWHERE);
  moves.keep(captures, isLeg, game);
  for (let index = captures; index < moves.length; index++) {
    const move = codes[index];
    if (!isCapture(game, move)) continue;
    codes[index] = codes[captures];
    codes[captures++] = move;
  }
  return captures;
}

/** How many values of a digit end the series: one for each choice of the quiet moves from `start` on. */
function endings({ moves }: Game, start: number): number {
  let highest = 0;
  for (let index = start; index < moves.length; index++) highest = Math.max(highest, choiceOf(moves.codes[index]));
  return highest + 1;
}

/** Pushes a man's captures on one square. */
function addOpenings(game: Game, side: SideCode, from: Square, victim: Square): void {
  const start = game.moves.length;
  game.moves.length = addLegs(game, side, from);
  game.moves.keep(start, capturesOn, victim);
}

/** Pushes every series in which this capture comes as number `length`. `weight` is that of the next digit. */
function addSequels(
  game: Game,
  capture: MoveCode,
  first: MoveCode,
  length: number,
  digits: number,
  weight: number,
): void {
  const { moves, position, special } = game;
  const side = sideOf(capture);
  if (length > MAX_CAPTURES) throw new InputError(`these rules allow over ${MAX_CAPTURES} captures in one move`);
  if (!game.play(capture)) return;
  const square = game.arrival;
  const add = (to: Square, choice: number) =>
    moves.push(special.code(series, moveCode(side, fromOf(first), to, victimOf(first)), digits + weight * choice));
  if (length > 1) add(square === NO_SQUARE ? toOf(capture) : square, 0);
  if (square !== NO_SQUARE && belongsTo(position.cells[square], side) && !game.inCheck(opponentOf(side))) {
    const start = moves.length;
    const quiet = addLegs(game, side, square);
    const [end, ends] = [moves.length, endings(game, quiet)];
    for (let index = quiet; index < end; index++)
      if (toOf(moves.codes[index]) !== square) add(toOf(moves.codes[index]), choiceOf(moves.codes[index]));
    for (let index = start; index < quiet; index++)
      addSequels(
        game,
        moves.codes[index],
        first,
        length + 1,
        digits + weight * (ends + index - start),
        weight * (quiet - start),
      );
    moves.cut(start, end);
  }
  game.undo();
}

function addSeries(game: Game, side: SideCode, from: Square): void {
  const { moves } = game;
  const { codes } = moves;
  const start = moves.length;
  const end = addLegs(game, side, from);
  moves.length = end;
  for (let index = start; index < end; index++) {
    let [earlier, alike] = [0, 0];
    for (let other = start; other < end; other++) {
      if (victimOf(codes[other]) !== victimOf(codes[index])) continue;
      if (other < index) earlier++;
      alike++;
    }
    addSequels(game, codes[index], codes[index], 1, earlier, alike);
  }
  moves.cut(start, end);
}

/** Makes the capture that the lowest digit picks among the moves from `start` to `end`, and returns the other digits. */
function makeCapture({ moves, special }: Game, start: number, end: number, digits: number): number {
  const capture = moves.codes[start + (digits % (end - start))];
  moves.length = start;
  special.makePart(capture);
  return Math.floor(digits / (end - start));
}

const series: MoveKind = {
  add(game, side) {
    const men = game.position.men[side];
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) addSeries(game, side, from);
  },
  make(game, move) {
    const { moves, special } = game;
    const side = sideOf(move);
    const start = moves.length;
    const choice = special.takeChoice();
    addOpenings(game, side, fromOf(move), victimOf(move));
    let digits = makeCapture(game, start, moves.length, choice);
    while (digits > 0 || (game.moverSquare !== NO_SQUARE && game.moverSquare !== toOf(move))) {
      const quiet = addLegs(game, side, game.moverSquare);
      const ends = endings(game, quiet);
      if (digits < ends) {
        let index = quiet;
        while (toOf(moves.codes[index]) !== toOf(move) || choiceOf(moves.codes[index]) !== digits) index++;
        moves.length = start;
        return special.makePart(moves.codes[index]);
      }
      digits = makeCapture(game, start, quiet, digits - ends);
    }
    return true;
  },
};

export const seriesCapture: Condition = {
  name: 'SeriesCapture',
  definition:
    'A man that has captured may move again at once, unless it has given check. The series ends at the latest with a move that does not capture.',
  create: ({ company }) => ({
    promises: ADDS_TAME_EFFECTS,
    // What other rules do in one move, they do here after each capture.
    changes: company.length === 1 ? { moverChanges: true } : undefined,
    moveKind: series,
  }),
};
