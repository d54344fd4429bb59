import {
  bySide,
  CAPTURING,
  colourOf,
  EN_PASSANT,
  fromOf,
  type Game,
  isCapture,
  lowestBit,
  type MoveCode,
  type MoveKind,
  moveCode,
  NO_SQUARE,
  ownStance,
  QUIETLY,
  type Rule,
  type RuleContext,
  type SideCode,
  sideOf,
  toOf,
  victimOf,
  withColour,
  withPiece,
} from '../../kit/index.js';
import { KingsInCheck } from './kings-in-check.js';

/** Those of some pieces by whose walk the king can make a move. */
function ableTo({ position, walker }: Game, move: MoveCode, captures: boolean, pieces: number): number {
  let able = 0;
  for (let rest = pieces; rest; rest &= rest - 1) {
    const stance = ownStance(sideOf(move), fromOf(move), lowestBit(rest), captures ? CAPTURING : QUIETLY);
    const target = position.cells[toOf(move)] === 0 && !walker.reachOf(stance, true).overleaps ? toOf : victimOf;
    let route = walker.reachOf(stance, captures).firstRoute(fromOf(move), captures ? target(move) : toOf(move));
    while (route !== undefined && !(route.arrival === toOf(move) && route.isOpen(walker.othersThan(stance))))
      route = route.next;
    if (route !== undefined) able |= rest & -rest;
  }
  return able;
}

function chooseAmong(game: Game, pieces: number): number {
  let count = 0;
  for (let rest = pieces; rest; rest &= rest - 1) count++;
  let rest = pieces;
  for (let skipped = game.choose(count); skipped > 0; skipped--) rest &= rest - 1;
  return lowestBit(rest);
}

function transmutingForGood(sides: readonly SideCode[], context: RuleContext): Rule {
  const kings = new KingsInCheck(sides, context);
  /** What the king becomes, from the choice that begins his move until its effects. */
  let becomes = -1;
  const transmutation: MoveKind = {
    make(game, move) {
      const [side, from] = [sideOf(move), fromOf(move)];
      const step = moveCode(side, from, toOf(move), victimOf(move));
      const captures = isCapture(game, step);
      const piece = chooseAmong(game, ableTo(game, step, captures, kings.attackersOf(game, side, from)));
      const isEnPassant = victimOf(move) !== toOf(move) && !game.army.walkAs(piece, side).captures.overleaps;
      becomes = piece;
      const possible = game.special.makePart(isEnPassant ? step | EN_PASSANT : step);
      becomes = -1;
      return possible;
    },
  };
  return {
    stance: kings.walkingAs(false).stance,
    changes: { moverChanges: true },
    moveKind: transmutation,
    generate(game, side, from, inner, targets) {
      const { moves } = game;
      const start = moves.length;
      inner(side, from, targets);
      if (kings.attackersOf(game, side, from) === 0) return;
      for (let index = start; index < moves.length; index++)
        moves.codes[index] = game.special.code(transmutation, moves.codes[index]);
    },
    offersChoice: (game, move) => game.special.kindOf(move) === transmutation,
    allowsMan(game, side, square) {
      const king = game.position.kings[side];
      return king === square || king === NO_SQUARE || kings.attackersOf(game, side, king) === 0;
    },
    effects: {
      promotion(game, move) {
        if (becomes < 0) return true;
        const { position, moverSquare } = game;
        position.put(moverSquare, withColour(withPiece(0, becomes), colourOf(position.cells[moverSquare])));
        becomes = -1;
        game.promoteIfDue(moverSquare, sideOf(move));
        return true;
      },
    },
  };
}

export const superTransmutingKing = bySide(
  { white: 'WhiteSuperTransmutingKing', black: 'BlackSuperTransmutingKing' },
  {
    definition: (who) =>
      `${who} has a king that, when in check, must himself move, as a checking man does. He then becomes that piece, and is king no more.`,
    create: transmutingForGood,
  },
);
