import {
  fromOf,
  type Game,
  isCapture,
  isNeutral,
  type ManCode,
  type MoveCode,
  NO_SQUARE,
  Origins,
  opponentOf,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  sideOf,
  type Upheaval,
  victimOf,
} from '../../kit/index.js';
import { lastCaptureIn } from './last-capture.js';
import type { Rebirth } from './rebirth.js';

/** Deals with a victim of `side` that was taken on `taken`, and is due on `square` as `man`. Says whether the move is legal. */
export type Fate = (game: Game, move: MoveCode, man: ManCode, square: Square, side: SideCode, taken: Square) => boolean;

/** The rule by which a victim meets its fate in a phase: of the move that captures it or, with a `time`, of a later one. */
export function whenVictimIsDue(
  context: RuleContext,
  rebirth: Rebirth,
  phase: 'removal' | 'reprisal' | 'rebirth',
  fate: Fate,
): Rule {
  const { couscous, time, clone } = rebirth.variant;
  const isConcerned = (victim: ManCode) => victim !== 0 && rebirth.homes.concerns(victim);
  const meet = (game: Game, move: MoveCode, victim: ManCode, taken: Square, side: SideCode) => {
    const { position, moverSquare } = game;
    const capturer = !couscous || moverSquare === NO_SQUARE ? game.mover : position.cells[moverSquare];
    const man = rebirth.reborn(victim, game.mover, false);
    const square = couscous
      ? rebirth.square(game, move, capturer, taken, opponentOf(side), fromOf(move))
      : rebirth.square(game, move, man, taken, side, time ? Origins.LAST_VICTIM : taken);
    return fate(game, move, man, square, side, taken);
  };
  if (!time) {
    const effect = (game: Game, move: MoveCode) =>
      !isConcerned(game.victim) || meet(game, move, game.victim, victimOf(move), opponentOf(sideOf(move)));
    return { effects: { [phase]: effect } };
  }

  const waiting = context.reserveCells(2);
  const wait = ({ position }: Game, victim: ManCode, taken: Square, side: SideCode) => {
    position.remember(waiting, isConcerned(victim) ? victim : 0);
    position.remember(waiting + 1, position.cells[waiting] && taken | (side << 6));
  };
  const last = lastCaptureIn(context);
  const rule: Rule = {
    offersChoice(game, move) {
      const victim = game.position.cells[waiting];
      if (victim === 0 || (time === 'WaitCapture' && !isCapture(game, move))) return false;
      return rebirth.chosen || clone !== undefined || game.army.isPawn(rebirth.reborn(victim, 0, false));
    },
    bringsNeutrals: last !== undefined && isNeutral(last.man),
    prepare: last && ((game) => wait(game, last.man, last.square, last.side)),
    effects: {
      [phase](game: Game, move: MoveCode) {
        if (time === 'WaitCapture' && game.victim === 0) return true;
        const victim = game.position.cells[waiting];
        const where = game.position.cells[waiting + 1];
        wait(game, game.victim, victimOf(move), opponentOf(sideOf(move)));
        return victim === 0 || meet(game, move, victim, where & 63, where >> 6);
      },
    },
  };
  if (time === 'WaitCapture') return rule;
  const isPending = ({ position }: Game) => position.cells[waiting] !== 0;
  const foreseen: Upheaval['waiting'] = {
    man: ({ position }) => position.cells[waiting],
    square(game, move) {
      const where = game.position.cells[waiting + 1];
      return rebirth.square(game, move, game.position.cells[waiting], where & 63, where >> 6, Origins.LAST_VICTIM);
    },
  };
  const isForeseen = !rebirth.chosen && !couscous;
  return {
    ...rule,
    ...(phase === 'rebirth' &&
      rebirth.onlyShifts && { upheaval: { victimReturns: 'later', waiting: isForeseen ? foreseen : undefined } }),
    delaysRebirth: true,
    exceptions: { isPending },
    pass: (game) => wait(game, 0, 0, 0),
  };
}
