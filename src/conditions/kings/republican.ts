import {
  ADDS_EFFECTS,
  Bitboard,
  BLACK,
  belongsTo,
  type Condition,
  type Ending,
  type Game,
  InputError,
  isRoyal,
  KING,
  type ManCode,
  NO_SQUARE,
  opponentOf,
  type SideCode,
  sideOf,
  WHITE,
} from '../../kit/index.js';

/** Finds the empty squares on which a side's king would stand mated. */
class MatingSquares {
  readonly found = new Bitboard();
  /** While it runs no king is put on the board, so that mate has its usual meaning. */
  isRunning = false;
  private readonly attacked = new Bitboard();
  private readonly flights = new Bitboard();

  /** An `isMated` hook: putting a king on the board is no way out. */
  readonly isMatedAsUsual: Ending = (_game, side, inner) => {
    const { isRunning } = this;
    this.isRunning = true;
    const isMated = inner(side);
    this.isRunning = isRunning;
    return isMated;
  };

  find(game: Game, side: SideCode, king: ManCode): void {
    const { found } = this;
    const { position } = game;
    this.listCandidates(game, side);
    this.isRunning = true;
    for (let square = found.first(); square !== NO_SQUARE; square = found.after(square)) {
      const start = position.journalLength;
      position.put(square, king);
      if (!game.endings.isMated(side)) found.remove(square);
      position.rewind(start);
    }
    this.isRunning = false;
  }

  /** Where the rules allow it, only the attacked squares whose empty neighbours are attacked too. */
  private listCandidates({ position, army, rules }: Game, side: SideCode): void {
    const { found, attacked, flights } = this;
    const { cells, occupied } = position;
    const { checkNeedsAttack, freeKingSteps } = rules.promises;
    found.fill().andNot(occupied);
    if (!checkNeedsAttack || rules.exceptsKings) return;
    const enemies = position.men[opponentOf(side)];
    attacked.clear();
    for (let from = enemies.first(); from !== NO_SQUARE; from = enemies.after(from))
      attacked.or(army.walkOf(cells[from], opponentOf(side)).captures.scan(from, occupied));
    found.and(attacked);
    if (!freeKingSteps || rules.effects.length > 1 || rules.widensEndings) return;
    const { ranges } = army.walkAs(KING, side);
    for (let square = found.first(); square !== NO_SQUARE; square = found.after(square))
      if (!flights.except(ranges[square], occupied).andNot(attacked).isEmpty()) found.remove(square);
  }
}

export const republican: Condition = {
  name: 'RepublicanChess',
  definition:
    'There need be no kings. After its move a side may put the other king on any empty square where he stands mated. With Type1 that ends the game. With Type2, the default, the other side may reply with any move that becomes legal by putting the first king where he stands mated.',
  sample: { kings: [], example: 'With white Ra1 Rb2, black Ph7: White may play Ra1-a8[+bKa5]' },
  parameters: { keywords: ['Type1', 'Type2'] },
  create({ parameters, army, diagram }) {
    if (new Set(parameters).size > 1) throw new InputError('RepublicanChess is of one type only');
    const endsGame = parameters.includes('Type1');
    const kings = (['white', 'black'] as const).map((colour) => army.encode({ colour, piece: 'K' }));
    const squares = new MatingSquares();
    const hadKing = [WHITE, BLACK].map((side) =>
      diagram.men.map((man) => army.encode(man)).some((man) => isRoyal(man) && belongsTo(man, side)),
    );
    const mayPlace = ({ position }: Game, side: SideCode) =>
      !squares.isRunning &&
      position.kings[opponentOf(side)] === NO_SQUARE &&
      !(endsGame && !hadKing[side] && position.kings[side] !== NO_SQUARE);
    return {
      promises: ADDS_EFFECTS,
      changes: { others: 1 },
      needsNoKings: true,
      isMated: endsGame && hadKing[WHITE] !== hadKing[BLACK] ? squares.isMatedAsUsual : undefined,
      offersChoice: (game, move) => mayPlace(game, sideOf(move)),
      effects: {
        aftermath(game, move) {
          if (!mayPlace(game, sideOf(move)) || game.choose(2) === 0) return true;
          const other = opponentOf(sideOf(move));
          const { found } = squares;
          squares.find(game, other, kings[other]);
          if (found.isEmpty()) return false;
          let square = found.first();
          for (let skipped = game.choose(found.count()); skipped > 0; skipped--) square = found.after(square);
          game.position.put(square, kings[other]);
          return true;
        },
      },
    };
  },
};
