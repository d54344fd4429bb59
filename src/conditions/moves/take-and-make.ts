import {
  Bitboard,
  type Condition,
  checksByTrial,
  choiceOf,
  EN_PASSANT,
  fromOf,
  type Game,
  isCapture,
  type MoveCode,
  moveCode,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  pieceOf,
  rankOf,
  type SideCode,
  SQUARES,
  toOf,
  victimOf,
} from '../../kit/index.js';
import { findMakes } from './makes.js';

/** The men that stand in the way of the second part of a move. */
const others = new Bitboard();
const makes = new Bitboard();
const wanted = new Bitboard();

/** Adds a capture once for each square to which the victim's walk takes the capturer on. */
function addMakes(game: Game, side: SideCode, capture: MoveCode, barsFirstRank: boolean): void {
  const { army, generator, position } = game;
  const { cells } = position;
  const from = fromOf(capture);
  const victim = victimOf(capture);
  const man = cells[from];
  others.copy(position.occupied).remove(from).remove(victim);
  findMakes(game, opponentOf(side), pieceOf(cells[victim]), from, toOf(capture), others, makes);
  const barredRank = barsFirstRank && army.isPawn(man) ? 7 * side : -1;
  for (let to = makes.first(); to !== NO_SQUARE; to = makes.after(to)) {
    if (rankOf(to) === barredRank) continue;
    generator.add(moveCode(side, from, to, victim) | (capture & EN_PASSANT), man, side);
  }
}

export const takeAndMake: Condition = {
  name: 'Take&MakeChess',
  definition:
    'A capturer must go on at once with a move of its victim, without capture; if it cannot, it may not capture. A pawn promotes only where it ends, and may not end on its first rank. Checks are as usual, but with Absolute a man checks only if it could go on after taking the king.',
  parameters: { keywords: ['Absolute'] },
  create({ parameters, company }) {
    const barsFirstRank = !company.some(({ condition }) => condition.name === 'NormalPawn');
    return {
      promises: {
        ...ORTHODOX,
        attackGivesCheck: parameters.length === 0,
        plainCaptures: false,
        tameCaptures: true,
        freeCaptures: false,
      },
      ...(parameters.length > 0 && { replacesCaptures: true, checks: checksByTrial }),
      upheaval: { landings: () => SQUARES },
      changes: { moverChanges: true, takesOnlyVictim: true },
      generate(game, side, from, inner, targets) {
        const { moves, position } = game;
        const start = moves.length;
        // Any capture may go on to a target.
        inner(side, from, wanted.copy(targets).or(position.men[opponentOf(side)]));
        const end = moves.length;
        let kept = start;
        for (let index = start; index < end; index++) {
          const move = moves.codes[index];
          if (!isCapture(game, move)) moves.codes[kept++] = move;
          else if (choiceOf(move) === 0) addMakes(game, side, move, barsFirstRank);
        }
        moves.cut(kept, end);
      },
    };
  },
};
