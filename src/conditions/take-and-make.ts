import { bitboards, lowest, onlyIn } from '../board/bitboard.js';
import { pieceOf, type SideCode } from '../board/man.js';
import { choiceOf, EN_PASSANT, fromOf, type MoveCode, moveCode, toOf, victimOf } from '../board/move.js';
import { OCCUPIED } from '../board/position.js';
import { scanned } from '../board/reach.js';
import { rankOf, SQUARES } from '../board/square.js';
import { walkIndex } from '../rules/army.js';
import type { Game } from '../rules/game.js';
import type { Condition } from '../rules/rule.js';
import { ORTHODOX } from '../rules/rulebook.js';
import { ownStance, QUIETLY } from '../rules/stance.js';
import { isCapture } from './shared/moves.js';

/** The men that stand in the way of the second part of a move. */
const others = bitboards(1);
const wanted = bitboards(1);

/** Adds a capture once for each square to which the victim's walk takes the capturer on. */
function addMakes(game: Game, side: SideCode, capture: MoveCode): void {
  const { army, generator, position, walker } = game;
  const { sets, cells } = position;
  const from = fromOf(capture);
  const victim = victimOf(capture);
  const man = cells[from];
  for (let half = 0; half < 2; half++)
    others[half] = sets[OCCUPIED + half] & ~onlyIn(from, half) & ~onlyIn(victim, half);
  army.walks[walkIndex(cells[victim], side ^ 1)].moves.scan(toOf(capture), others[0], others[1]);
  const stance = ownStance(side ^ 1, from, pieceOf(cells[victim]), QUIETLY);
  const barredRank = army.isPawn(man) ? 7 * side : -1;
  for (let half = 0; half < 2; half++) {
    for (let squares = scanned[half] & ~others[half]; squares; squares &= squares - 1) {
      const to = lowest(squares, half);
      if (
        rankOf(to) !== barredRank &&
        (!walker.bent || walker.allows(moveCode(side ^ 1, toOf(capture), to, to), stance))
      )
        generator.add(moveCode(side, from, to, victim) | (capture & EN_PASSANT), man, side);
    }
  }
}

export const takeAndMake: Condition = {
  name: 'Take&MakeChess',
  definition:
    'A capturer must go on at once with a move of its victim, without capture; if it cannot, it may not capture. A pawn promotes only where it ends, and may not end on its first rank. Checks are as usual.',
  excludes: `AntiCirce Sentinelles KoeKo GridChess MonochromChess BichromChess WhiteEdgeMover
    BlackEdgeMover NoCapture NoWhiteCapture NoBlackCapture`.split(/\s+/),
  create: () => ({
    promises: { ...ORTHODOX, plainCaptures: false, tameCaptures: true, freeCaptures: false },
    upheaval: { landings: () => SQUARES },
    generate(game, side, from, inner, targets) {
      const { moves, position } = game;
      const start = moves.length;
      // Any capture may go on to a target.
      for (let half = 0; half < 2; half++) wanted[half] = targets[half] | position.sets[2 * (side ^ 1) + half];
      inner(side, from, wanted);
      const end = moves.length;
      let kept = start;
      for (let index = start; index < end; index++) {
        const move = moves.codes[index];
        if (!isCapture(game, move)) moves.codes[kept++] = move;
        else if (choiceOf(move) === 0) addMakes(game, side, move);
      }
      moves.cut(kept, end);
    },
  }),
};
