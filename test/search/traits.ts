import { makeSquare, parseSquare } from '../../src/board/square.js';
import type { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { InputError } from '../../src/problem/error.js';
import { makeStipulation, parseStipulation } from '../../src/problem/stipulation.js';
import { setUp } from '../../src/rules/set-up.js';
import { catalogue } from './unusual-rules.js';

// Each trait of a problem is drawn by itself, so that every combination of them comes up.

const words = (text: string) => text.trim().split(/\s+/);
const lists = (text: string) => text.split(',').map((list) => words(list).filter(Boolean));

/** Each way of capturing, most of all those for which every pruning is on. */
const CAPTURES = lists(`,,,, Circe, Circe, Circe, Circe RexInclusive, Circe RexInclusive, AntipodeanCirce,
  AntipodeanCirce RexInclusive, Circe Mirror, Circe Symmetry, Circe File RexInclusive, Circe Rank, Circe Strict, NextDoor,
  KingsNextDoor, AntiCirce, AntiCirce, AntiCirce Cheylan, AntiCirce Mirror, AntiCirce Antipodes, PWC,
  PWC RexInclusive, EquipollentsCirce, CouscousCirce, CirceClone, CirceAssassin, CirceTurncoats, ParrainCirce,
  Circe Take&Make,
  AndernachChess, AndernachChess, Take&MakeChess, Take&MakeChess, Breton, Breton Adverse, KobulKings, MarsCirce`);

/** Rules that leave the prunings on, and so must be drawn more often than the rest. */
const MILD_RULES = lists(`NormalPawn, BlackMaximummer, WhiteMinimummer, BlackMustCapture, AlphabeticChess, Madrasi,
  Patrouille, TransmutedKings, WhiteReflectiveKing, VaultingKings Transmuting, NoWhiteCapture, PromOnly G S, PromOnly L Q, Hole,
  Masand, Sentinelles, Sentinelles PionAdvers, GhostChess, FunctionaryChess, EinsteinChess, AntiAndernachChess,
  DuellistChess, HaanerChess`);

const ORTHODOX = words('Q R R B B S S P P P');
const FAIRIES = lists(',,,, G G, G N OP, LI PA NH, EQ M, L L, SI TR, SK MS, XL XL, XH XS, BP SP PP, MA RO DR');
const KINGS = lists('neutral, neutral, neutral, neutral, black, white,');

/** Tries again until nothing is refused. */
export function accepted(draw) {
  for (;;) {
    try {
      return draw();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

function otherRule(random: Random) {
  const [name, ...given] = random.chance(0.5) ? random.pick(MILD_RULES) : [random.pick(catalogue.conditions).name];
  const { parameters } = catalogue.conditions.find((known) => known.name === name);
  if (parameters?.squares) return [name, makeSquare(random.below(64)), makeSquare(random.below(64))];
  const hasKeyword = given.length === 0 && parameters?.keywords?.length && random.chance(0.5);
  return hasKeyword ? [name, random.pick(parameters.keywords)] : [name, ...given];
}

const combinable = new Map();

function combine(conditions) {
  try {
    const options = { noWhiteKing: true, noBlackKing: true };
    return !!setUp({ men: [], stipulation: parseStipulation('#1'), conditions, options }, 0, catalogue);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function randomConditions(random: Random) {
  const rules = [random.pick(CAPTURES), random.chance(0.3) ? otherRule(random) : []];
  const conditions = rules.flatMap(([name, ...parameters]) => (name ? { name, parameters } : []));
  if (!combinable.has(`${rules}`)) combinable.set(`${rules}`, combine(conditions));
  return combinable.get(`${rules}`) ? conditions : randomConditions(random);
}

/** A recipe for `randomPosition`, less its size and stipulation. */
export function randomTraits(random: Random) {
  const anyPiece = () => random.pick(catalogue.pieces.filter((piece) => !piece.royal)).symbol;
  const fairies = random.chance(0.1) ? [anyPiece(), anyPiece()] : random.pick(FAIRIES);
  return {
    catalogue,
    conditions: randomConditions(random),
    pieces: [...ORTHODOX, ...fairies, ...fairies],
    neutrals: random.pick([0, 0, 0.2, 0.4]),
    kings: random.chance(0.2) ? random.pick(KINGS) : undefined,
    king: random.chance(0.1) ? random.pick(['G', 'S', 'B', 'P', 'PO', 'L', anyPiece()]) : 'K',
    attribute: random.chance(0.2) ? random.pick(catalogue.attributes.slice(1)).name : undefined,
    pawnsAnywhere: random.chance(0.1),
  };
}

const CASTLERS = lists('white K e1, white R a1, white R h1, black K e8, black R a8, black R h8');

/** Puts some kings and rooks on their home squares. */
function withCastlers(random: Random, men) {
  return CASTLERS.filter(() => random.chance(0.6)).reduce((all, [colour, piece, name]) => {
    const square = parseSquare(name);
    const isReplaced = (man) => man.square === square || (piece === 'K' && man.piece === 'K' && man.colour === colour);
    return [...all.filter((man) => !isReplaced(man)), { colour, piece, square }];
  }, men);
}

/** A king who is reborn is hardly ever in check, unless a man is put on his rebirth square. */
function withKingsHomesTaken(random: Random, men, { rules, position }) {
  const homes = [0, 1].flatMap((side) => {
    const king = position.kings[side];
    return king >= 0 && random.chance(0.6) ? rules.rebirthSquare(position.cells[king], king, side ^ 1) : [];
  });
  const free = [...new Set(homes)].filter((square) => square >= 0 && position.cells[square] === 0);
  const man = (square) => ({ colour: random.pick(['white', 'black']), piece: random.pick([...'SBR']), square });
  return [...men, ...free.map(man)];
}

/** A setting with any traits. It may be one that cannot be played from. */
export function randomSetting(random: Random, size) {
  const { setting, game } = randomPosition(random, { ...randomTraits(random), ...size });
  const kingsReturn = game.rules.capturesKings && game.rules.rebirthSquare;
  const drawn = kingsReturn ? withKingsHomesTaken(random, setting.men, game) : setting.men;
  const men = random.chance(0.08) ? withCastlers(random, drawn) : drawn;
  const passers = men.filter(({ piece, square }) => piece === 'P' && square >> 3 >= 3 && square >> 3 <= 4);
  const passed = passers.map(({ square }) => (square < 32 ? square - 8 : square + 8));
  const enPassant = passed.filter((square) => men.every((man) => man.square !== square) && random.chance(0.5));
  return { ...setting, men, options: { ...setting.options, ...(enPassant.length > 0 && { enPassant }) } };
}

/** In Popeye's language, but for the options, which are by their names in the library. */
export function describe({ men, stipulation, conditions, options, swapped }) {
  const pieces = men.map(({ colour, attributes = [], piece, square }) =>
    [colour, ...attributes, piece + makeSquare(square)].join(' '),
  );
  const rules = conditions.map(({ name, parameters }) => ['condition', name, ...parameters].join(' '));
  const chosen = Object.entries({ ...options, swapped }).filter(([, value]) => value);
  const flags = JSON.stringify(Object.fromEntries(chosen));
  return ['stipulation', makeStipulation(stipulation), ...rules, 'pieces', ...pieces, flags].join(' ');
}
