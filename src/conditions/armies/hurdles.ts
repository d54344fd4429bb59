import {
  ADDS_EFFECTS,
  Bitboard,
  belongsTo,
  type Condition,
  changeColour,
  checksByTrial,
  EVERYWHERE,
  fromOf,
  type Game,
  InputError,
  isCapture,
  isCastling,
  type ManCode,
  type MoveCode,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  originOf,
  pieceOf,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  sideOf,
  toOf,
  victimOf,
  withPiece,
} from '../../kit/index.js';

/** The pieces that Popeye lets have these attributes. Each of their moves has one hurdle at most. */
const HOPPERS = 'G LI PA BE BH BL BM BW CG EA EQ G2 G3 GH KH KP LE M NA NE NH NL NO OR QE QF RE RH RL RM RW SW VA';
const NAMES = ['HurdleColourChanging', 'Bul', 'Dob'];

const squares = new Bitboard();

const chosen = (game: Game): Square => (squares.isEmpty() ? NO_SQUARE : squares.at(game.choose(squares.count())));

/** The square of the man that the move last played has hopped over. A moose may have the choice of two. */
function hurdleOf(game: Game, move: MoveCode): Square {
  const { walker, position } = game;
  const now = game.lookBack();
  const stance = walker.stanceOf(move);
  let route = walker.reachOf(stance, isCapture(game, move)).firstRoute(originOf(stance), victimOf(move));
  squares.clear();
  for (; route !== undefined; route = route.next)
    if (route.isOpen(walker.othersThan(stance))) squares.or(route.hurdles);
  position.rewind(now);
  return chosen(game);
}

function mayMove(game: Game, side: SideCode, square: Square): boolean {
  for (const allows of game.rules.manFilters) if (!allows(game, side, square)) return false;
  return true;
}

/** Pushes the hurdle's moves: as the hopper by its bare walk, or else as the rules bend its own. */
function addMoves(game: Game, side: SideCode, hurdle: Square, hopper: ManCode): void {
  const { position } = game;
  const now = position.journalLength;
  if (hopper !== 0) position.put(hurdle, withPiece(position.cells[hurdle], pieceOf(hopper)));
  if (mayMove(game, side, hurdle)) {
    if (hopper !== 0) game.generator.addWalk(side, hurdle, EVERYWHERE);
    else game.walker.addMoves(side, hurdle);
  }
  position.rewind(now);
}

/** Moves the hurdle without capture, and says whether it could. */
function driveOn(game: Game, hurdle: Square, mover: SideCode, hopper: ManCode): boolean {
  const { position, moves } = game;
  const man = position.cells[hurdle];
  const side = belongsTo(man, mover) ? mover : opponentOf(mover);
  const start = moves.length;
  addMoves(game, side, hurdle, hopper);
  squares.clear();
  for (let index = start; index < moves.length; index++) {
    const move = moves.codes[index];
    if (!isCapture(game, move)) squares.add(toOf(move));
  }
  moves.length = start;
  const to = chosen(game);
  if (to === NO_SQUARE) return false;
  game.shift(hurdle, to);
  game.promoteIfDue(to, side);
  if (belongsTo(man, opponentOf(side))) game.promoteIfDue(to, opponentOf(side));
  return true;
}

/** By piece: the attributes, or 0 for none, of which a pawn that promotes to it takes one. */
function kindsInDiagram({ diagram, army }: RuleContext, bits: readonly number[]): number[][] {
  const men = diagram.men.map((man) => army.encode(man));
  return army.pieces.map((_, piece) => {
    const like = men.filter((man) => pieceOf(man) === piece);
    const isPlain = like.some((man) => !bits.some((bit) => man & bit));
    return [...(isPlain ? [0] : []), ...bits.filter((bit) => like.some((man) => man & bit))];
  });
}

/** One rule serves all three attributes, as a hopper with two of them has but one hurdle. */
function actingOnHurdles(context: RuleContext): Rule {
  const bits = NAMES.map((name) => context.army.bitOf(name));
  const [changing, bul, dob] = bits;
  const any = changing | bul | dob;
  const kinds = kindsInDiagram(context, bits);
  return {
    promises: bul | dob ? { checkNeedsAttack: true, freeKingSteps: true } : ADDS_EFFECTS,
    ...(bul | dob && { checks: checksByTrial }),
    offersChoice: ({ position }, move) => (position.cells[fromOf(move)] & any) !== 0,
    effects: {
      colourChange(game, move) {
        const { mover, position } = game;
        const hurdle = mover & any && !isCastling(move) ? hurdleOf(game, move) : NO_SQUARE;
        if (hurdle === NO_SQUARE || position.cells[hurdle] === 0) return true;
        if (mover & changing) changeColour(game, hurdle);
        if (!(mover & (bul | dob))) return true;
        return driveOn(game, hurdle, sideOf(move), mover & bul ? mover : 0);
      },
    },
    afterPromotion(game, square) {
      const man = game.position.cells[square];
      const choices = kinds[pieceOf(man)];
      const bit = choices.length > 0 ? choices[game.choose(choices.length)] : 0;
      if (bit !== 0) game.position.put(square, man | bit);
    },
  };
}

function attribute(name: string, definition: string): Condition {
  return {
    name,
    definition,
    bearers: HOPPERS.split(' '),
    create(context) {
      const isBoth = ({ attributes = [] }: { attributes?: readonly string[] }) =>
        ['Bul', 'Dob'].every((one) => attributes.includes(one));
      if (context.diagram.men.some(isBoth)) throw new InputError('a hopper cannot be both Bul and Dob');
      const first = NAMES.find((other) => context.army.bitOf(other) !== 0);
      return name === first ? actingOnHurdles(context) : { promises: ORTHODOX };
    },
  };
}

export const hurdleColourChanging = attribute(
  'HurdleColourChanging',
  'The man that this hopper hops over changes colour, unless it is a king or neutral.',
);

export const bul = attribute(
  'Bul',
  'The man that this hopper hops over must then move without capture, as the hopper moves. If it cannot, the hop is illegal and gives no check.',
);

export const dob = attribute(
  'Dob',
  'The man that this hopper hops over must then make a move of its own without capture. If it cannot, the hop is illegal and gives no check.',
);
