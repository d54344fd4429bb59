import { CIRCE_KEYWORDS, CONDITIONS, OTHER_KEYWORDS } from '../popeye/words.js';
import { keyOf, rowsOf } from './fold.js';

/** Names in use beside Popeye's own. Case, accents, spaces, hyphens and the word "chess" make no difference. */
const EVERYDAY = `
  Circe: цирце, кирке
  Circe RexInclusive: King-Circe, Total Circe, Königscirce, Circé royal
  AntiCirce: антицирце
  AntipodeanCirce: Antipodean, Antipodes Circe, Circé antipodes, Circé antipodien
  MarsCirce: Martian Circe, Circé martien, Circe marciano, марсианское цирце, Марс-цирце
  AntiMarsCirce: Anticircé martien
  MirrorCirce: Circé miroir, Circe espejo, зеркальное цирце
  ChameleonCirce: Circe camaleón, Kameleoncirce, хамелеон-цирце
  FileCirce: Circé vertical, Circé colonne, Liniencirce
  SymmetryCirce: Symmetrical Circe, symmetrisches Circe
  EquipollentsCirce: Equipollent Circe, Circé équipollent, Äquipollenzcirce
  CirceClone: Clone Circe, Kloncirce
  CirceDoubleAgents: Double Agents Circe, Circé agents doubles
  ParrainCirce: Patencirce
  ContraParrain: Circé contre-parrain, Contraparrain Circe
  PWC: Platzwechsel, Exchange Circe, Interchange Circe, Circe intercambio, обменное цирце
  SuperCirce: суперцирце
  PhantomChess: Phantoms, échecs fantômes, ajedrez fantasma, Fantoomschaak, фантом
  Take&MakeChess: T&M, тейк энд мейк
  Sentinelles: Sentinels, Sentinel, Sentinelle, Centinelas, Schildwachen, Schildwachten, сентинеллы, часовые
  Sentinelles PionAdvers: Enemy Sentinels, Adverse Sentinels, Sentinelles en pion adverse
  Sentinelles PionNeutre: Neutral Sentinels, Sentinelles en pion neutre
  Madrasi: Madrassi, мадраси
  Isardam: изардам, исардам
  KoeKo: Kölner Kontaktschach, Kölner Kontakt, Kontaktschach, Contact chess, кёко
  Patrouille: Patrol, ajedrez patrulla, патруль, патрульные шахматы
  Lortap: Anti-Patrol
  AndernachChess: андернах, андернахские шахматы
  AntiAndernachChess: антиандернах
  EinsteinChess: эйнштейн, эйнштейновские шахматы
  ReversalEinsteinChess: Reverse Einstein, Einstein inversé
  AnnanChess: Annanese, Southern chess, аннан
  HaanerChess: Haaner
  Masand: масанд, мазанд
  MonochromChess: Monochrome, Monochromatic, Monochrom, Monochroom, monocromático, монохромные шахматы
  BichromChess: Bichrome, Bichromatic, Bichroom, bicromático, бихромные шахматы
  GridChess: Gridboard, Gitterbrett, Roosterschaak, ajedrez de rejilla, решётка, решётчатые шахматы
  ChecklessChess: Prohibition chess, шахматы без шахов
  AlphabeticChess: Alphabetical, ABC, alphabétiques, Alfabetisch, alfabético, алфавитные шахматы
  Maximummer: Maxi, Maximumzüger, Langstezetter, maximal, максимуммер
  BlackMaximummer: Maximum noir, Black Maxi
  WhiteMaximummer: Maximum blanc, White Maxi
  WhiteMaximummer BlackMaximummer: Double Maximummer, Doppellängstzüger, Double Maximum, Maximum double,
    двойной максимуммер
  BlackMinimummer: Minimummer, Kürzestzüger, Minimum, Minimum noir, минимуммер
  WhiteMinimummer: Minimum blanc
  WhiteMinimummer BlackMinimummer: Double Minimummer, Doppelkürzestzüger, Double Minimum
  BlackMustCapture: Schwarz muss schlagen, Black captures if he can, les Noirs doivent prendre
  WhiteMustCapture: Weiß muss schlagen, White captures if he can, les Blancs doivent prendre
  WhiteMustCapture BlackMustCapture: Must capture, Schlagzwang, Prise obligatoire, Slagdwang
  BlackChecks: Black must check, Schachzwang
  UltraSchachZwang: Black moves only to check, ультрашахцванг
  NoCapture: No captures, Captureless, sans prise, sin capturas, без взятий
  TransmutedKings: Transmuting Kings, Transmuted King, Rois transmutants, Reyes transmutados,
    Transmuterende koningen, трансмутирующие короли
  ReflectiveKings: Reflecting Kings, Rois réflectifs
  KobulKings: Kobul, короли Кобул
  WhiteEdgeMover BlackEdgeMover: Edgemover, Randzüger
  Hole: Holes, Löcher, Trous, Agujero, Agujeros, Gaten, дыра, дыры
  PromOnly: Promotion only to, Umwandlung nur in
  AntiKings: Anti-King, антикороли
  FunctionaryChess: Fonctionnaires, Functionaries
  RepublicanChess: Republikaner, républicains, республиканские шахматы
  LosingChess: Giveaway chess, Räuberschach, поддавки
  VogtlaenderChess: Vogtländisches Schach, Vogtland
  DuellistChess: Duellists, Duelist, Duellant
  Disparate: Disparates
  Imitator: Imitateur, имитатор`;

const EVERYDAY_KEYWORDS = `
  RexInclusive: RI, Rex incl, Rex inkl, Rex inclusiv, Rex inklusiv, Rex inclusivo, Rex inclusief, kings included,
    including kings, rois inclus, roi inclus, рекс инклюзив, включая королей
  RexExclusive: Rex excl, Rex exclusiv, Rex exklusiv, kings excluded
  Calvet: type Calvet, Typ Calvet, Calvet type, tipo Calvet, Кальве
  Cheylan: type Cheylan, Typ Cheylan, Cheylan type, tipo Cheylan, Шейлан
  PionAdvers: pion adverse, en pion adverse
  PionNeutre: en pion neutre`;

/** Conditions that other programs or the magazines have, and Popeye has not. */
const ELSEWHERE = `Anti-Take&Make, Anti-Make&Take, Rifle chess, Fusil, Schießschach, Kriegspiel, Chess960, Fischer Random,
  Cylinder, Cylindrical, Zylinder, Zylinderbrett, Cylindre, Cilindro, Cilinder, цилиндр, Torus, Anchor ring, Möbius,
  Marseillais, Progressive chess, Atomic chess, Crazyhouse, Bughouse, Dynamo chess, Magnet chess, Gravity chess,
  Anti-Madrasi, Anti-Sentinelles, Anti-Annan, Anti-Breton, Anti-Masand, Anti-Isardam, Anti-Maximummer, Equalmummer,
  Single Combat, Follow my leader, Oscillating Kings, Fuddled, Dister, Knightmate, Relay chess, Cannibals, Kannibalen,
  Cannibales, Bosma, Kiev chess, Kyiv chess, Oshi-Zumo, Immune chess, Immunity, Multicaptures, Extinction, Mutants,
  Rex Multiplex, Rex Solus chess, Siamese Kings, Rois siamois, Guerrilla, Polarised, Pocket knight, Actuated,
  Turncoats, Transmigration, Metamorphosis chess, Castling chess, Consequent, Konsequent, Proca, Hoeg, Spiegelschach,
  Platzwechselschach, Antipoden, Couscous, Parrain, Equipollents, Vaulting King, Ultrapatrouille, Ultra-Maximummer`;

const CHESS = /^(?:echecs|ajedrez|шахматы)(?=...)|(?<=...)(?:chess|schach|echecs|schaak|шахматы)$/;

export const ELSEWHERE_NAMES = (): string[] => ELSEWHERE.split(/,\s+/);

/** A key without its word for chess. */
export const bareKey = (key: string): string => key.replace(CHESS, '');

function rowsWith(popeye: string, everyday: string): [string, string[]][] {
  const forms = popeye.trim().split(/\s+/);
  return [...forms.map((word): [string, string[]] => [word.split('/')[0], word.split('/')]), ...rowsOf(everyday)];
}

function indexOf(rows: [string, string[]][]): Map<string, string> {
  const keys = rows.flatMap(([words, names]) => names.map((name) => [keyOf(name), words] as const));
  // "Ohneschach" is one word, and "ohne" alone names nothing.
  const bare = keys
    .map(([key, words]) => [bareKey(key), words] as const)
    .filter(([key]) => !/^(?:ohne|sans)$/.test(key));
  return new Map([...bare.reverse(), ...keys.reverse()]);
}

let conditions: Map<string, string> | undefined;
let keywords: Map<string, string> | undefined;

/** Popeye's words for the condition with a key, whether or not fairymate supports it. */
export function conditionKeyed(key: string): string | undefined {
  conditions ??= indexOf(rowsWith(CONDITIONS, EVERYDAY));
  return conditions.get(key) ?? conditions.get(bareKey(key));
}

/** Popeye's word for the keyword with a key. */
export function keywordKeyed(key: string): string | undefined {
  keywords ??= indexOf(rowsWith(CIRCE_KEYWORDS + OTHER_KEYWORDS, EVERYDAY_KEYWORDS));
  return keywords.get(key);
}

let byCondition: Map<string, string[]> | undefined;

/** All names of a condition, in every language. Compare them with what a user types by `keyOf`. */
export function everydayNamesOf(condition: string): string[] {
  if (!byCondition) {
    byCondition = new Map();
    for (const [words, names] of rowsWith(CONDITIONS, EVERYDAY)) {
      for (const word of words.toLowerCase().split(' '))
        byCondition.set(word, [...(byCondition.get(word) ?? []), ...names]);
    }
  }
  return [...new Set([condition, ...(byCondition.get(condition.toLowerCase()) ?? [])])];
}
