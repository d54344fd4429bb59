import {
  ADDS_TAME_EFFECTS,
  type Condition,
  choiceOf,
  EN_PASSANT_CELL,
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
  type Rule,
  type RuleContext,
  type SideCode,
  SPECIAL,
  sideOf,
  type TargetsOf,
  toOf,
  victimOf,
  withChoice,
} from '../../kit/index.js';

/** The flags of a move, such as that of castling, as a number below FLAGS. */
const FLAG = SPECIAL & -SPECIAL;
const FLAGS = SPECIAL / FLAG + 1;
const flagsOf = (move: MoveCode): number => (move & SPECIAL) / FLAG;
const wayFor = (side: SideCode, move: MoveCode): MoveCode => moveCode(side, fromOf(move), toOf(move), victimOf(move));

/** A side plays the moves of its opponent's men. Other rules take them for that side's, as they do a neutral's. */
class OpponentsMoves {
  /** The length of the journal while they are being listed. A trial on the way makes it longer. */
  private listingAt = -1;
  private readonly kind: MoveKind = {
    avertsEndings: true,
    isTame: true,
    add: (game, side, targetsOf) => this.add(game, side, targetsOf),
    make,
  };

  isListing({ position }: Game): boolean {
    return this.listingAt === position.journalLength;
  }

  ruleIn({ company }: RuleContext): Rule {
    const isAlone = company.length === 1;
    return {
      // What another rule gives to the victim's side goes here to the side that moves, so captures are tame only alone.
      promises: { ...ADDS_TAME_EFFECTS, freeQuietMoves: false, freeCaptures: false, tameCaptures: isAlone },
      moveKind: this.kind,
      generate: isAlone ? undefined : this.generate,
    };
  }

  /** Gives the moves to the other side before any rule judges them. */
  readonly generate: NonNullable<Rule['generate']> = (game, owner, from, inner, targets) => {
    const { moves } = game;
    const start = moves.length;
    inner(owner, from, targets);
    if (!this.isListing(game)) return;
    for (let index = start; index < moves.length; index++) {
      const move = moves.codes[index];
      moves.codes[index] = withChoice(wayFor(opponentOf(owner), move) | (move & SPECIAL), choiceOf(move));
    }
  };

  private add(game: Game, side: SideCode, targetsOf: TargetsOf): void {
    const { moves, position, special } = game;
    const { listingAt } = this;
    const men = position.men[opponentOf(side)];
    const start = moves.length;
    this.listingAt = position.journalLength;
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from))
      game.addMoves(opponentOf(side), from, targetsOf(from));
    this.listingAt = listingAt;
    for (let index = start; index < moves.length; index++) {
      const move = moves.codes[index];
      moves.codes[index] = special.code(this.kind, wayFor(side, move), flagsOf(move) + FLAGS * choiceOf(move));
    }
  }
}

function make(game: Game, move: MoveCode): boolean {
  const choice = game.special.takeChoice();
  const flags = (choice % FLAGS) * FLAG;
  const side = isCastling(flags) ? opponentOf(sideOf(move)) : sideOf(move);
  const part = withChoice(wayFor(side, move) | flags, Math.floor(choice / FLAGS));
  const mayStart = !isCastling(part) || mayPassThrough(game, part);
  const possible = game.special.makePart(part);
  game.position.remember(EN_PASSANT_CELL, 0);
  return possible && mayStart;
}

/** Either side moves any man. `note` is what a move leaves to `allows` for the next one, and is never 0. */
function sharingMen(
  context: RuleContext,
  note: (game: Game, move: MoveCode) => number,
  allows: (game: Game, move: MoveCode, noted: number) => boolean,
): Rule {
  const cell = context.reserveCells(1);
  return {
    ...new OpponentsMoves().ruleIn(context),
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
    const opponents = new OpponentsMoves();
    return {
      ...opponents.ruleIn(context),
      generate(game, side, from, inner, targets) {
        if (opponents.isListing(game)) opponents.generate(game, side, from, inner, targets);
      },
      allowsMove: (game) => opponents.isListing(game),
    };
  },
};
