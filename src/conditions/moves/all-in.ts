import {
  ADDS_TAME_EFFECTS,
  type Condition,
  choiceOf,
  EN_PASSANT_CELL,
  EVERYWHERE,
  fromOf,
  type Game,
  isCapture,
  isCastling,
  type MoveCode,
  type MoveKind,
  mayPassThrough,
  moveCode,
  NO_SQUARE,
  opponentOf,
  type Promises,
  type Rule,
  type RuleContext,
  type SideCode,
  SPECIAL,
  sideOf,
  toOf,
  victimOf,
  withChoice,
} from '../../kit/index.js';

/** The flags of a move, such as that of castling, as a number below FLAGS. */
const FLAG = SPECIAL & -SPECIAL;
const FLAGS = SPECIAL / FLAG + 1;
const flagsOf = (move: MoveCode): number => (move & SPECIAL) / FLAG;
const forOtherSide = (move: MoveCode): MoveCode =>
  moveCode(opponentOf(sideOf(move)), fromOf(move), toOf(move), victimOf(move));

/** A side plays a move of its opponent's, which has all the effects that it would have for him. */
function movesOfOpponent(addOwnersMoves: (game: Game, owner: SideCode, from: number) => void): MoveKind {
  const kind: MoveKind = {
    avertsEndings: true,
    isTame: true,
    add(game, side) {
      const { moves, position } = game;
      const men = position.men[opponentOf(side)];
      const start = moves.length;
      for (let from = men.first(); from !== NO_SQUARE; from = men.after(from))
        addOwnersMoves(game, opponentOf(side), from);
      for (let index = start; index < moves.length; index++) {
        const move = moves.codes[index];
        moves.codes[index] = game.special.code(kind, forOtherSide(move), flagsOf(move) + FLAGS * choiceOf(move));
      }
    },
    make(game, move) {
      const choice = game.special.takeChoice();
      const owners = withChoice(forOtherSide(move) | ((choice % FLAGS) * FLAG), Math.floor(choice / FLAGS));
      const mayStart = !isCastling(owners) || mayPassThrough(game, owners);
      const possible = game.special.makePart(owners);
      game.position.remember(EN_PASSANT_CELL, 0);
      return possible && mayStart;
    },
  };
  return kind;
}

const addAll = (game: Game, owner: SideCode, from: number) => game.addMoves(owner, from, EVERYWHERE);

/** What another rule gives to the victim's side goes here to the side that moves, so captures are tame only alone. */
const promisesIn = ({ company }: RuleContext): Promises => ({
  ...ADDS_TAME_EFFECTS,
  freeQuietMoves: false,
  freeCaptures: false,
  tameCaptures: company.length === 1,
});

/** Either side moves any man. `note` is what a move leaves to `allows` for the next one, and is never 0. */
function sharingMen(
  context: RuleContext,
  note: (game: Game, move: MoveCode) => number,
  allows: (game: Game, move: MoveCode, noted: number) => boolean,
): Rule {
  const cell = context.reserveCells(1);
  return {
    promises: promisesIn(context),
    moveKind: movesOfOpponent(addAll),
    allowsMove: (game, move) => allows(game, move, game.position.cells[cell]),
    effects: {
      revolution(game, move) {
        game.position.remember(cell, note(game, move));
        return true;
      },
    },
    pass: ({ position }) => position.remember(cell, 0),
  };
}

export const allIn: Condition = {
  name: 'AllInChess',
  definition: 'Each side may move the men of either colour, but may not take back the last move.',
  create: (context) =>
    sharingMen(
      context,
      ({ position, victim, mover }, move) =>
        victim === 0 && !isCastling(move) && position.cells[toOf(move)] === mover
          ? (toOf(move) << 6) | fromOf(move)
          : 0,
      (game, move, back) => back === 0 || back !== ((fromOf(move) << 6) | toOf(move)) || isCapture(game, move),
    ),
};

export const mainlyIn: Condition = {
  name: 'MainlyInChess',
  definition: 'Each side may move the men of either colour, but not the man that has just moved.',
  create: (context) =>
    sharingMen(
      context,
      ({ moverSquare }) => (moverSquare === NO_SQUARE ? 0 : moverSquare + 1),
      (_game, move, resting) => resting !== fromOf(move) + 1,
    ),
};

export const halfIn: Condition = {
  name: 'HalfInChess',
  definition: "Each side moves only its opponent's men.",
  create(context) {
    let isForOpponent = false;
    return {
      promises: promisesIn(context),
      moveKind: movesOfOpponent((game, owner, from) => {
        isForOpponent = true;
        addAll(game, owner, from);
        isForOpponent = false;
      }),
      generate(_game, side, from, inner, targets) {
        if (isForOpponent) inner(side, from, targets);
      },
      allowsMove: () => isForOpponent,
    };
  },
};
