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
  ownStance,
  pieceOf,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  type Stance,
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

/** Sets `squares` to the hurdles by which a man in a stance can reach a target. A moose may have two. */
function findHurdles({ walker }: Game, stance: Stance, target: Square, captures: boolean): void {
  const others = walker.othersThan(stance);
  squares.clear();
  for (let route = walker.reachOf(stance, captures).firstRoute(originOf(stance), target); route; route = route.next) {
    if (route.isOpen(others)) squares.or(route.hurdles);
  }
}

/** Whether no other rule bends a hop or adds to it. The late promotion is one of the effects. */
const actsAlone = ({ walker, rules }: Game): boolean => !walker.bent && rules.effects.length <= 2;

function mayHaveTwoHurdles(game: Game, move: MoveCode): boolean {
  const walk = game.army.walkOf(game.position.cells[fromOf(move)], sideOf(move));
  const route = (isCapture(game, move) ? walk.captures : walk.moves).firstRoute(fromOf(move), victimOf(move));
  return !actsAlone(game) || route === undefined || route.next !== undefined || route.hurdles.count() > 1;
}

/** The square of the man that the move last played has hopped over. */
function hurdleOf(game: Game, move: MoveCode): Square {
  const captures = game.victim !== 0;
  if (actsAlone(game)) {
    findHurdles(game, ownStance(sideOf(move), fromOf(move), pieceOf(game.mover), 0), victimOf(move), captures);
  } else {
    const now = game.lookBack();
    findHurdles(game, game.walker.stanceOf(move), victimOf(move), captures);
    game.position.rewind(now);
  }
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

const driverOf = (man: ManCode, mover: SideCode): SideCode => (belongsTo(man, mover) ? mover : opponentOf(mover));

/** Sets `squares` to those to which the hurdle can go without capture. */
function findWaysOn(game: Game, hurdle: Square, mover: SideCode, hopper: ManCode): void {
  const { position, moves } = game;
  const start = moves.length;
  addMoves(game, driverOf(position.cells[hurdle], mover), hurdle, hopper);
  squares.clear();
  for (let index = start; index < moves.length; index++) {
    const move = moves.codes[index];
    if (!isCapture(game, move)) squares.add(toOf(move));
  }
  moves.length = start;
}

/** Moves the hurdle, and says whether it could. */
function driveOn(game: Game, hurdle: Square, mover: SideCode, hopper: ManCode): boolean {
  const man = game.position.cells[hurdle];
  const side = driverOf(man, mover);
  findWaysOn(game, hurdle, mover, hopper);
  const to = chosen(game);
  if (to === NO_SQUARE) return false;
  game.shift(hurdle, to);
  game.promoteIfDue(to, side);
  if (belongsTo(man, opponentOf(side))) game.promoteIfDue(to, opponentOf(side));
  return true;
}

const hurdles = new Bitboard();

/** Whether a hurdle could move on, were the king taken. It is much quicker than trying every outcome of the capture. */
function couldTake(game: Game, side: SideCode, from: Square, king: Square, hopper: ManCode): boolean {
  const { position } = game;
  const now = position.journalLength;
  findHurdles(game, ownStance(side, from, pieceOf(position.cells[from]), 0), king, true);
  hurdles.copy(squares);
  game.shift(from, king);
  squares.clear();
  for (let hurdle = hurdles.first(); hurdle !== NO_SQUARE && squares.isEmpty(); hurdle = hurdles.after(hurdle)) {
    findWaysOn(game, hurdle, side, hopper);
  }
  position.rewind(now);
  return !squares.isEmpty();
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
  const checks: Rule['checks'] = (game, side, from, king, inner) => {
    const man = game.position.cells[from];
    if (!(man & (bul | dob))) return inner(side, from, king);
    if (!actsAlone(game) || man & changing) return checksByTrial(game, side, from, king, inner);
    return inner(side, from, king) && couldTake(game, side, from, king, man & bul ? man : 0);
  };
  return {
    promises: bul | dob ? { checkNeedsAttack: true, freeKingSteps: true } : ADDS_EFFECTS,
    ...(bul | dob && { checks }),
    offersChoice(game, move) {
      const man = game.position.cells[fromOf(move)];
      return (man & (bul | dob)) !== 0 || ((man & changing) !== 0 && mayHaveTwoHurdles(game, move));
    },
    effects: {
      sequel(game, move) {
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
