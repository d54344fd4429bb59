import { fileOf, makeSquare, rankOf, type Square } from '../board/square.js';
import type { Colour, Man } from '../problem/man.js';
import { type Effect, IMITATOR, type Move, NULL_MOVE } from '../problem/move.js';
import { type Language, letterOf } from './letters.js';

const COLOUR_LETTERS: Record<Language, Record<Colour, string>> = {
  english: { white: 'w', black: 'b', neutral: 'n' },
  german: { white: 'w', black: 's', neutral: 'n' },
  french: { white: 'b', black: 'n', neutral: 'n' },
};
/** The phases whose changes always name their square. */
const APART = ['removal', 'reprisal', 'inheritance', 'aftermath'];
const CASTLINGS = { short: '0-0', long: '0-0-0' };

/** Popeye's attributes, in the order in which it writes them. Those of plug-ins follow. */
const ATTRIBUTE_ORDER = `Royal Kamikaze Paralysing Chameleon Jigger Volage Functionary HalfNeutral HurdleColourChanging
  Protean Magic Uncapturable Patrol Frischauf Bul Dob Anda AndaInverse`.split(/\s+/);
/** A move shows these by the letter of the board on which it ends. */
const BOARDS = ['AliceA', 'AliceB'];

/** Popeye writes the capitals of each name, such as `hn` for HalfNeutral. A plug-in's attribute has one letter. */
export function attributeLetters({ attributes }: Man): string {
  if (!attributes) return '';
  const known = ATTRIBUTE_ORDER.filter((name) => attributes.includes(name)).map((name) => name.replace(/[a-z]/g, ''));
  const others = attributes
    .filter((name) => !ATTRIBUTE_ORDER.includes(name) && !BOARDS.includes(name))
    .map((name) => name[0]);
  return [...known, ...others].join('').toLowerCase();
}

/** `S`, `nP`, `rG`: a man whose colour goes without saying, unless it is neutral. */
function makeMan(man: Man, language: Language): string {
  return (man.colour === 'neutral' ? 'n' : '') + attributeLetters(man) + letterOf(man.piece, language);
}

/** `wS`, `nP`, `brG`. */
export function makeColouredMan(man: Man, language: Language = 'english'): string {
  return COLOUR_LETTERS[language][man.colour] + attributeLetters(man) + letterOf(man.piece, language);
}

const isPlainPawn = (man: Man): boolean => makeMan(man, 'english') === 'P';

function makeChange(man: Man, becomes: Man, language: Language): string {
  if (becomes.piece === IMITATOR) return `=${IMITATOR}`;
  const colour = becomes.colour === man.colour ? '' : `=${COLOUR_LETTERS[language][becomes.colour]}`;
  const isRenamed = !colour && attributeLetters(becomes) === attributeLetters(man);
  if (becomes.piece !== man.piece || isRenamed) return `=${makeMan(becomes, language)}${colour}`;
  return colour || `=${becomes.colour === 'neutral' ? 'n' : ''}${attributeLetters(becomes)}`;
}

export const captureOf = (move: Move): Effect | undefined => move.effects.find(({ phase }) => phase === 'capture');

/** The officer that the moving pawn becomes, with any attribute that it takes on as it promotes. */
export function promotionOf({ effects }: Move): Man | undefined {
  const changes = effects.filter(({ phase }) => phase === 'promotion');
  const change = changes.findLast(({ square }) => square === changes[0].square);
  return change?.type === 'change' ? change.becomes : undefined;
}

const boardOf = ({ attributes }: Man): string => (attributes?.includes('AliceB') ? 'B' : 'A');

/** The letter of the board to which an effect takes a man in Alice chess; otherwise empty. */
export const newBoardOf = (effect: Effect): string =>
  effect.type === 'change' && boardOf(effect.man) !== boardOf(effect.becomes) ? boardOf(effect.becomes) : '';

/** `Ie4,d4`: where the imitators have gone. One that a pawn has just become is not among them. */
function makeImitators({ imitators = [], effects }: Move): string {
  const moved = imitators.length - effects.filter(({ man }) => man.piece === IMITATOR).length;
  return moved > 0 ? IMITATOR + imitators.slice(0, moved).map(makeSquare).join() : '';
}

export const sideEffectsOf = ({ effects }: Move): Effect[] =>
  effects.filter(({ phase }) => phase !== 'capture' && phase !== 'movement');

/** Whether the effects from an index on lift a man, take another to its square, and put it down on that one's. */
function isExchange(effects: readonly Effect[], index: number): boolean {
  const [lifted, shifted, added] = effects.slice(index);
  const isReplaced = lifted.type === 'remove' && shifted?.type === 'shift' && shifted.to === lifted.square;
  return isReplaced && added?.type === 'add' && added.square === shifted.square && added.phase === lifted.phase;
}

/** Whether an effect befalls the man that the one before it, in the same phase, has put there. */
function hasArrived(effects: readonly Effect[], index: number): boolean {
  const last: Effect | undefined = effects[index - 1];
  if (last?.phase !== effects[index].phase || last.type === 'remove') return false;
  return effects[index].square === (last.type === 'shift' ? last.to : last.square);
}

/** Whether a man that has just arrived gives way again to the one that stood there, and so lies beneath it. */
function sinks(effects: readonly Effect[], index: number): boolean {
  const [effect, next] = effects.slice(index);
  if (!hasArrived(effects, index)) return false;
  // Two like men that change places seem to be one that stays.
  if (effect.type === 'shift') return effect.to === effect.square;
  return effect.type === 'remove' && next?.type === 'add' && next.square === effect.square;
}

/**
 * What follows the arrival square. A change stands with the man that it befalls, if that man was named last.
 * A man that is lost by a rebirth goes without saying, and so does a revolution of the board.
 */
function makeEffects(move: Move, language: Language, long: boolean): string {
  const [open, close] = long ? '[]' : '()';
  const imitators = makeImitators(move);
  let text = imitators && open + imitators + close;
  // In castling it is the rook that may change.
  const partner = partnerOf(move);
  const arrival = partner && partner.square !== move.to ? partner.to : move.to;
  let named = arrival;
  let closing = '';
  const start = (opening: string, square: Square) => {
    text += closing + open + opening;
    closing = close;
    named = square;
  };
  const effects = sideEffectsOf(move);
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index];
    const next: Effect | undefined = effects[index + 1];
    const square = makeSquare(effect.square);
    const placed = (long ? makeColouredMan : makeMan)(effect.man, language);
    const isRebirth = ['rebirth', 'capturerRebirth'].includes(effect.phase);
    if (isRebirth && sinks(effects, index)) {
      text += '->v';
      if (effect.type === 'remove') index++;
      continue;
    }
    // Popeye does not write that a traitor changes sides.
    if ((effect.type === 'remove' && isRebirth) || (effect.phase === 'treason' && long)) continue;
    if (effect.phase === 'preparation' || effect.phase === 'revolution' || effect.man.piece === IMITATOR) continue;
    if (effect.phase === 'transfer' && newBoardOf(effect)) text += newBoardOf(effect);
    else if (next && isExchange(effects, index)) {
      const [one, other] = [effect, next].map((each) => letterOf(each.man.piece, language) + makeSquare(each.square));
      start(`${one}<->${other}`, next.square);
      index += 2;
    } else if (
      effect.type === 'change' &&
      isRebirth &&
      next?.phase === effect.phase &&
      next.type === 'shift' &&
      !hasArrived(effects, index)
    ) {
      const { becomes } = effect;
      const reborn = becomes.attributes?.includes('Royal')
        ? makeMan(becomes, language)
        : letterOf(becomes.piece, language);
      start(`${placed}${square}->${reborn}${makeSquare(next.to)}`, next.to);
      index++;
    } else if (effect.type === 'change' && effect.phase === 'lastColourChange') {
      start(`=${COLOUR_LETTERS[language][effect.becomes.colour]}${attributeLetters(effect.becomes)}`, effect.square);
    } else if (effect.type === 'change') {
      // As in Popeye, most changes of the mover do not name its square again.
      const isMovers = [arrival, move.to].includes(effect.square);
      const isNamed = effect.square === named || (isMovers && !['promotion', 'metamorphosis'].includes(effect.phase));
      if (APART.includes(effect.phase) || !isNamed) start(square, effect.square);
      const bare = ['transformation', 'reprisal'].includes(effect.phase) && effect.becomes.piece !== effect.man.piece;
      const royal =
        effect.phase === 'reprisal' && effect.becomes.attributes?.includes('Royal')
          ? attributeLetters(effect.becomes)
          : '';
      text += bare
        ? `=${royal}${letterOf(effect.becomes.piece, language)}`
        : makeChange(effect.man, effect.becomes, language) + (effect.phase === 'neutrality' ? 'h' : '');
    } else if (effect.type === 'shift') {
      // Magazines write `Sxd6(Sb8)`, where the man that is reborn can only be the one that captures.
      const isPlain = !long && effect.phase === 'capturerRebirth' && effects.length === 1;
      start(`${placed}${isPlain ? '' : `${square}->`}${makeSquare(effect.to)}`, effect.to);
    } else start((effect.type === 'remove' ? '-' : long ? '+' : '') + placed + square, effect.square);
  }
  return text + closing + (move.remark ? ` (${move.remark})` : '');
}

/** `[-wPd7]`: the men that are removed while no move is made. */
export const makeRemovals = (effects: readonly Effect[], language: Language): string =>
  effects
    .flatMap(({ type, man, square }) =>
      type === 'remove' ? `[-${makeColouredMan(man, language)}${makeSquare(square)}]` : [],
    )
    .join('');

/** What stands before a move, as the `[a8=S]` of a pawn that promotes first. */
function makePreparation({ effects }: Move, language: Language): string {
  const changes = effects.flatMap((effect) =>
    effect.phase === 'preparation' && effect.type === 'change'
      ? `[${makeSquare(effect.square)}=${letterOf(effect.becomes.piece, language)}]`
      : [],
  );
  return changes.join('');
}

/** The second man of a move of two. */
export const partnerOf = ({ effects, parts }: Move) =>
  parts
    ? undefined
    : effects.filter((effect) => effect.type === 'shift').filter(({ phase }) => phase === 'movement')[1];

/** A move of two men other than orthodox castling: `Ra8<->Rg5`, and `Kc2-e2/bPh2-d2` or, short, `Ke2(Pd2)`. */
function makePair(move: Move, language: Language, long: boolean): string | undefined {
  const partner = partnerOf(move);
  if (!partner || move.castling) return undefined;
  const [from, to] = [makeSquare(move.from), makeSquare(move.to)];
  // Under Make&Take a man may castle as the king whom it then takes.
  if (captureOf(move)) return `${CASTLINGS[partner.square > move.from ? 'short' : 'long']}${long ? '*' : 'x'}${to}`;
  const [man, other] = [move.man, partner.man].map(({ piece }) => letterOf(piece, language));
  if (partner.square === move.to)
    return man === other || ![move.side, 'neutral'].includes(partner.man.colour)
      ? `${man}${from}<->${other}${to}`
      : `${other}${to}<->${man}${from}`;
  if (!long) return `${makeMan(move.man, language)}${to}(${makeMan(partner.man, language)}${makeSquare(partner.to)})`;
  const way = `${makeSquare(partner.square)}-${makeSquare(partner.to)}`;
  return `${man}${from}-${to}/${makeColouredMan(partner.man, language)}${way}`;
}

/** The parts of a series of captures after the first, each without its man and departure. */
function makeSequels([, ...sequels]: readonly Move[], language: Language, long: boolean): string {
  const wayOf = (part: Move) => {
    const capture = captureOf(part);
    if (!long) return (capture ? 'x' : '-') + makeSquare(part.to);
    // Popeye names only the victim of a locust here.
    return capture && !part.enPassant ? `*${makeSquare(capture.square)}` : makeLongWay(part);
  };
  const texts = sequels.map((part) => wayOf(part) + makeEffects(part, language, long));
  return texts.join('');
}

/** What follows the departure square: `-e4`, `*d6 ep.`, `*c5-d4`. */
function makeLongWay(move: Move): string {
  const captured = captureOf(move)?.square;
  // Under Take&Make a pawn may take en passant and come back to its victim's square.
  const enPassant = move.enPassant && captured !== move.to;
  const victim = enPassant ? move.to : captured;
  const capture = victim === undefined ? '' : `*${makeSquare(victim)}`;
  const arrival = victim === move.to ? '' : `-${makeSquare(move.to)}`;
  return capture + arrival + (enPassant ? ' ep.' : '');
}

/** `[wKe2->e1][wRh3->h1]`: how king and rook go to their home squares before they castle. */
function makeWaysHome({ effects, via, from, to, castling }: Move, language: Language): string {
  const homes = [via ?? from, castling === 'short' ? to + 1 : to - 2];
  const way = ({ man, square }: Effect, index: number) =>
    square === homes[index]
      ? ''
      : `[${makeColouredMan(man, language)}${makeSquare(square)}->${makeSquare(homes[index])}]`;
  return effects
    .filter(({ phase }) => phase === 'movement')
    .slice(0, 2)
    .map(way)
    .join('');
}

/** A move as Popeye writes it, without the sign of check or goal: `Sd5*c3[+wSb1]`, `e7-e8=Q`, `e5*d6 ep.`. */
export function makeLongMove(move: Move, language: Language = 'english'): string {
  if (move.name) return ` ${move.name}`;
  if (move.parts) return makeLongMove(move.parts[0], language) + makeSequels(move.parts, language, true);
  const effects = makeEffects(move, language, true);
  const pair = makePair(move, language, true);
  if (pair) return pair + effects;
  const before = makePreparation(move, language);
  const [from, via] = [makeSquare(move.from), move.via === undefined ? '' : makeSquare(move.via)];
  if (move.castling) return before + makeWaysHome(move, language) + CASTLINGS[move.castling] + effects;
  const man = isPlainPawn(move.man) ? '' : makeMan(move.man, language);
  return before + man + from + (via && `-${via}`) + makeLongWay(move) + effects;
}

/** As much of the departure square as tells the move from those of like men. */
function makeDeparture(move: Move, rivals: readonly Square[]): string {
  const [file, rank] = makeSquare(move.from);
  const pawnCaptures = isPlainPawn(move.man) && captureOf(move) !== undefined;
  if (rivals.length === 0) return pawnCaptures ? file : '';
  if (rivals.every((from) => fileOf(from) !== fileOf(move.from))) return file;
  return !pawnCaptures && rivals.every((from) => rankOf(from) !== rankOf(move.from)) ? rank : file + rank;
}

/**
 * A move as magazines print it, without the sign of check or goal: `Sbxc3(Sb1)`, `e8=Q`, `exd6 e.p.`.
 * `rivals` are the squares of the like men that could go to the same square: `rivalsOf` finds them.
 */
export function makeShortMove(move: Move, rivals: readonly Square[], language: Language = 'english'): string {
  if (move.name) return move.name === NULL_MOVE ? 'pass' : move.name;
  if (move.parts) return makeShortMove(move.parts[0], rivals, language) + makeSequels(move.parts, language, false);
  const effects = makeEffects(move, language, false);
  const pair = makePair(move, language, false);
  if (pair) return pair + effects;
  const before = makePreparation(move, language);
  if (move.castling) return before + CASTLINGS[move.castling] + effects;
  const man = isPlainPawn(move.man) ? '' : makeMan(move.man, language);
  const arrival = (captureOf(move) ? 'x' : '') + makeSquare(move.to);
  return before + man + makeDeparture(move, rivals) + arrival + (move.enPassant ? ' e.p.' : '') + effects;
}
