import {
  BLACK,
  type Condition,
  colourOf,
  colourOfSide,
  fromOf,
  type Game,
  InputError,
  type ManCode,
  NEUTRAL,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  PAWN,
  pieceOf,
  type SideCode,
  type Square,
  sideOf,
  WHITE,
  withPiece,
} from '../../kit/index.js';

const LIMITS = ['MaximumWhite', 'MaximumBlack', 'MaximumTotal'];

function pawnsOf({ position }: Game, side: SideCode, pawn: number): number {
  let count = 0;
  const men = position.men[side];
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    if (pieceOf(position.cells[square]) === pawn) count++;
  }
  return count;
}

function limitOf(parameters: readonly string[], keyword: string, usual: number): number {
  if (!parameters.includes(keyword)) return usual;
  const limit = Number(parameters[parameters.indexOf(keyword) + 1]);
  if (Number.isNaN(limit)) throw new InputError(`Sentinelles ${keyword} needs a number`);
  return limit;
}

export const sentinelles: Condition = {
  name: 'Sentinelles',
  definition:
    'A man other than a pawn that leaves a square on ranks 2 to 7 leaves a pawn of its side there, while that side has fewer than eight. With PionAdvers the pawn is of the other side; with PionNeutre a neutral leaves a neutral pawn. With Berolina it is a Berolina pawn. The maxima set other limits, and with ParaSentinelles a side gains no pawn while it has more than the other.',
  parameters: { keywords: ['PionAdvers', 'PionNeutre', 'ParaSentinelles', 'Berolina', ...LIMITS], numbers: true },
  extraPieces: (parameters) => (parameters.includes('Berolina') ? ['BP'] : []),
  create({ army, parameters: given }) {
    // Olive's dialog always writes a number, which is 0 where no maximum is chosen.
    const parameters = given.filter((word, index) => word !== '0' || LIMITS.includes(given[index - 1]));
    const adverse = parameters.includes('PionAdvers');
    const neutral = parameters.includes('PionNeutre');
    const stray = parameters.find((word, index) => /^\d/.test(word) && !LIMITS.includes(parameters[index - 1]));
    if (stray) throw new InputError(`the number ${stray} after Sentinelles must follow one of ${LIMITS.join(', ')}`);
    const limits = LIMITS.map((keyword, index) => limitOf(parameters, keyword, index > BLACK ? 16 : 8));
    const pawn = parameters.includes('Berolina') ? army.indexOf('BP') : PAWN;
    const para = parameters.includes('ParaSentinelles');
    const promotes = (square: Square, side: SideCode) => army.walkAs(pawn, side).promotionSquares.has(square);
    const hasRoom = (game: Game, side: SideCode) => {
      if (!para && game.position.occupied.count() < Math.min(limits[side], limits[2])) return true;
      const own = pawnsOf(game, side, pawn);
      const other = pawnsOf(game, opponentOf(side), pawn);
      if (own >= limits[side] || own + other >= limits[2]) return false;
      return !para || own <= other + (game.victim !== 0 && pieceOf(game.victim) === pawn ? 1 : 0);
    };
    const sentinelOf = (mover: ManCode, side: SideCode, from: Square): ManCode => {
      if (promotes(from, WHITE) || promotes(from, BLACK) || army.isPawn(mover)) return 0;
      const isNeutralToo = neutral && !adverse && colourOf(mover) === NEUTRAL;
      return withPiece(isNeutralToo ? NEUTRAL : colourOfSide(adverse ? opponentOf(side) : side), pawn);
    };
    return {
      promises: { ...ORTHODOX, plainCaptures: false },
      exceptions: { leaves: ({ position }, side, from) => sentinelOf(position.cells[from], side, from) },
      changes: { others: 1 },
      effects: {
        aftermath(game, move) {
          const from = fromOf(move);
          const sentinel = game.position.cells[from] === 0 ? sentinelOf(game.mover, sideOf(move), from) : 0;
          if (sentinel !== 0 && (colourOf(sentinel) === NEUTRAL || hasRoom(game, colourOf(sentinel) - 1)))
            game.position.put(from, sentinel);
          return true;
        },
      },
    };
  },
};
