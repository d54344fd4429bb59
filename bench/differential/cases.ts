import type { Random } from '../../src/plugin/random.js';

/** A problem, in parts that can be taken away one by one. */
export interface Case {
  readonly rules: readonly string[];
  readonly stipulation: string;
  readonly options: string;
  /** Such as `white Kamikaze Ra1`. */
  readonly men: readonly string[];
}

/** A rule is a condition, an attribute as `men Magic`, or a piece as `piece O`. Each `@` stands for a random square. */
const named = (kind: string, rules: readonly string[]) =>
  rules.flatMap((rule) => (rule.startsWith(`${kind} `) ? rule.slice(kind.length + 1) : []));

/** One of each family, and the attributes of men: these are tried in pairs. */
const FAMILIES = [
  ...`Circe, Circe RexInclusive, AntipodeanCirce, PWC, ParrainCirce, CirceAssassin, AntiCirce, MarsCirce, PhantomChess,
  NormalPawn, PromOnly S G, TransmutedKings, ReflectiveKings, AnnanChess, Take&MakeChess, GridChess, MonochromChess,
  BichromChess, BlackEdgeMover, Hole d4e5f1c7, Madrasi, Madrasi RexInclusive, EiffelChess, Patrouille, Lortap,
  NoCapture, Breton, EinsteinChess, ChameleonChess, KobulKings, AndernachChess, AntiAndernachChess, Sentinelles, Masand,
  HaanerChess, KoeKo, Isardam, BlackUltraSchachZwang, ChecklessChess, BlackMaximummer, WhiteMinimummer,
  WhiteMustCapture, AlphabeticChess`.split(/,\s+/),
  ...['men Royal', 'men Chameleon', 'men Kamikaze'],
];

/** The options of the Circe family, which are tried alone and in pairs after each of its members. */
const CIRCE_OPTIONS = `RexInclusive RexExclusive Clone Couscous Mirror Parrain ContraParrain LastMove File Rank Symmetry
  Diagram PWC Antipodes Equipollents Super Take&Make Diametral VerticalMirror Chameleon Einstein ReversalEinstein
  Turncoats Relaxed Strict Assassin Cheylan`.split(/\s+/);
const CIRCES = ['Circe', 'AntiCirce', 'MarsCirce', 'PhantomChess'];

const pairsOf = (words: readonly string[]) =>
  words.flatMap((one, index) => words.slice(index + 1).map((other) => [one, other]));

const VARIANTS = [
  ...`Circe Chameleon S Q R B S, WhiteTransmutedKing, BlackReflectiveKing,
  WhiteEdgeMover, NoWhiteCapture, NoBlackCapture, Breton Adverse,
  Breton Chromatic, Breton PY, Breton Adverse Chromatic, Breton Chromatic PY, Breton Adverse PY, ReversalEinsteinChess,
  ChameleonChess Q S R Q, Sentinelles PionAdvers, Sentinelles PionNeutre, Sentinelles MaximumWhite 2 MaximumBlack 1,
  Sentinelles MaximumTotal 3, Sentinelles PionAdvers MaximumWhite 2 MaximumTotal 4,
  KoeKo Neighbour S, Isardam TypeB, Isardam RexInclusive, UltraSchachZwang, WhiteUltraSchachZwang, Maximummer,
  WhiteMaximummer, BlackMinimummer, BlackMustCapture, WhiteAlphabeticChess, BlackAlphabeticChess`.split(/,\s+/),
  ...CIRCES.flatMap((name) => CIRCE_OPTIONS.map((option) => `${name} ${option}`)),
];

/** The sets of rules to try, by the name of the run. */
export const RUNS: Record<string, readonly (readonly string[])[]> = {
  singles: [...new Set([...FAMILIES, ...VARIANTS])].map((rule) => [rule]),
  pairs: pairsOf(FAMILIES),
  options: CIRCES.flatMap((name) => pairsOf(CIRCE_OPTIONS).map((options) => [`${name} ${options.join(' ')}`])),
  variants: VARIANTS.flatMap((variant) => FAMILIES.map((family) => [variant, family])),
};

/** Where Popeye contradicts itself, as docs/rules.md shows. These sets are left out. */
export const POPEYE_FAULTS = /MarsCirce RexExclusive|(Mars|Phantom).* \+ (Madrasi|Patrouille)/;

const ORTHODOX = 'Q R R B B S S P P P P'.split(' ');
const FAIRY = 'G G N L PA BP CA LI MA EQ SI RO M SP DU'.split(' ');
const STIPULATIONS = ['h~1', 'h~1', 'h~1', 'h~1', '~1', 'h#1', 'h=1', '#1', 'ser-#2', 'ser-=2'];
/** Here Popeye overlooks some attacks of one king on the other, and goes on to capture a king. */
const ONE_KING_ONLY = /Reflective|(White|Black)Transmuted|Transmuted.* \+ |\+ Transmuted/;
const CASTLERS = ['white Ke1', 'white Ra1', 'white Rh1', 'black Ke8', 'black Ra8', 'black Rh8'];

/** Men that stand close together, often near their home squares, where most rules have their fine points. */
export function randomCase(random: Random, rules: readonly string[]): Case {
  const fairies = random.chance(0.35) ? [random.pick(FAIRY), random.pick(FAIRY)] : [];
  const pieces = [
    ...ORTHODOX,
    ...fairies,
    ...fairies,
    ...named('piece', rules).flatMap((piece) => Array(8).fill(piece)),
  ];
  const neutrals = random.chance(0.3) ? 0.3 : 0;
  const [width, height] = [random.between(3, 8), random.between(4, 8)];
  const [left, bottom] = [random.below(9 - width), random.pick([0, 8 - height, random.below(9 - height)])];
  const men = random.chance(0.2) ? CASTLERS.filter(() => random.chance(0.75)) : [];
  const place = (man: string) => {
    for (;;) {
      const anywhere = random.chance(0.15);
      const file = 'abcdefgh'[anywhere ? random.below(8) : left + random.below(width)];
      const rank = 1 + (anywhere ? random.below(8) : bottom + random.below(height));
      const onBackRank =
        man.endsWith('P') && rank % 7 === 1 && (man.startsWith('black') === (rank === 1) || random.chance(0.8));
      if (onBackRank || men.some((other) => other.endsWith(file + rank))) continue;
      men.push(man + file + rank);
      return;
    }
  };
  const attributes = named('men', rules).filter((name) => name !== 'Royal');
  const marks = () => attributes.flatMap((name) => (random.chance(0.5) ? `${name} ` : [])).join('');
  const king = () => (rules.includes('men Royal') ? `Royal ${random.pick(pieces)}` : 'K');
  const lonely = ONE_KING_ONLY.test(rules.join(' + '));
  if (neutrals > 0 && men.length === 0 && random.chance(0.1)) place('neutral K');
  else
    for (const side of ['white', 'black'])
      if (!men.some((man) => man.startsWith(`${side} K`))) place(`${side} ${king()}`);
  if (lonely)
    men.splice(
      men.findIndex((man) => / (K|Royal )/.test(man)),
      1,
    );
  for (let count = random.between(3, 9); count > 0; count--) {
    place(`${random.chance(neutrals) ? 'neutral' : random.pick(['white', 'black'])} ${marks()}${random.pick(pieces)}`);
  }
  const square = () => 'abcdefgh'[left + random.below(width)] + (1 + bottom + random.below(height));
  return {
    rules: rules.map((rule) => rule.replaceAll('@', square)),
    men,
    stipulation: rules.join().includes('Super') ? '~1' : random.pick(STIPULATIONS),
    options: random.chance(0.5) ? 'HalfDuplex' : '',
  };
}

/** In Popeye's input language. */
export function textOf({ rules, stipulation, options, men }: Case): string {
  const conditions = rules.filter((rule) => !/^(men|piece) /.test(rule)).map((rule) => ` condition ${rule}`);
  return `stipulation ${stipulation}${conditions.join('')} pieces ${men.join(' ')} option NoWk NoBk ${options}`;
}
