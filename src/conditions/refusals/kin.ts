import { ALL_IN, FAR_CASTLING, ofSides, TRANSMUTED, VAULTING } from './partners.js';

/** By the name of a kind of rule: the names of its partners. A pair stands under one of its two names. */
export type Pairs = Record<string, string>;

const ULTRA = `Maximummer|${ofSides('Maximummer|Minimummer|MustCapture')} Ultra`;

/** The differential run pairs one rule of each kind. By its name in the tables of pairs: the term for the whole kind. */
const KIN: Record<string, string> = {
  KingCirce: 'Circe RexInclusive',
  FreeSquareCirce: 'Circe Antipodes|Symmetry|HorizontalSymmetry|PWC|Equipollents|Super|Take&Make',
  ParrainCirce: 'Circe Parrain|ContraParrain|LastMove|WaitCapture',
  CirceAssassin: 'Circe|AntiCirce Assassin',
  CageCirce: 'Circe|AntiCirce Cage',
  VolcanicCirce: 'Circe|AntiCirce Volcanic|Parachute',
  AnnanChess: 'AnnanChess|NannaChess',
  FaceToFace: 'FaceToFace|BackToBack|CheekToCheek',
  Bolero: 'Bolero|BoleroInverse',
  TransmutedKings: TRANSMUTED,
  ReflectiveKings: `ReflectiveKings|${ofSides('ReflectiveKing')}`,
  VaultingKings: VAULTING,
  SuperTransmutingKing: ofSides('SuperTransmutingKing'),
  CastlingChess: FAR_CASTLING,
  AllInChess: ALL_IN,
  EdgeMover: ofSides('EdgeMover'),
  PromSquares: ofSides('PromSquares'),
  NoPromotion: 'NoWhitePromotion|NoBlackPromotion',
  RoyalSquare: ofSides('RoyalSquare'),
  SingleBox1: 'SingleBox !Type2|Type3',
  SingleBox2: 'SingleBox Type2',
  SingleBox3: 'SingleBox Type3',
  KingMadrasi: 'Madrasi RexInclusive',
  ProteanChess: 'ProteanChess|Protean',
  NoCapture: 'NoCapture|NoWhiteCapture|NoBlackCapture',
  UltraSchachZwang: `UltraSchachZwang|${ofSides('UltraSchachZwang')}`,
  Maximummer: `Maximummer|${ofSides('Maximummer')}`,
  Minimummer: ofSides('Minimummer'),
  UltraMummer: ULTRA,
  MustCapture: ofSides('MustCapture'),
  AlphabeticChess: `AlphabeticChess|${ofSides('AlphabeticChess')}`,
  ForcedSquare: ofSides('ForcedSquare'),
  ConsequentForcedSquare: ofSides('ConsequentForcedSquare'),
  FollowMyLeader: ofSides('FollowMyLeader'),
  SynchronMover: ofSides('SynchronMover|AntiSynchronMover'),
  Dister: ofSides('MaxDister|MinDister'),
  OscillatingKings: ofSides('OscillatingKings'),
  Leofamily: 'Leofamily|ArgentinianChess|CavalierMajeur',
  ...Object.fromEntries(['O', 'F', 'UU', 'RK', 'MP'].map((symbol) => [symbol, `piece ${symbol}`])),
};

/** The terms for names with spaces between them. */
export const kinOf = (names: string): string =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => KIN[name] ?? name)
    .join(', ');
