import { distance } from 'fastest-levenshtein';
import { CIRCE_KEYWORDS, CONDITIONS, OTHER_KEYWORDS } from '../popeye/words.js';
import { keyedRows, keysOf, listed, rowsOf } from './fold.js';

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
  ParrainCirce: Patencirce, Circe padrino
  ContraParrain: Circé contre-parrain, Contraparrain Circe
  PWC: Exchange Circe, Interchange Circe, Circe intercambio, обменное цирце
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
  GridChess: Gridboard, Grid line, Grid lines, Gitterbrett, Gitterlinie, Roosterschaak, ajedrez de rejilla, решётка, решётчатые шахматы
  ChecklessChess: Prohibition chess, шахматы без шахов
  AlphabeticChess: Alphabetical, ABC, alphabétiques, Alfabetisch, alfabético, алфавитные шахматы
  Maximummer: Maxi, Maximumzüger, Langstezetter, максимуммер
  BlackMaximummer: Maximum noir, Black Maxi
  WhiteMaximummer: Maximum blanc, White Maxi
  WhiteMaximummer BlackMaximummer: Double Maximummer, Doppellängstzüger, Double Maximum, Maximum double,
    двойной максимуммер
  BlackMinimummer: Minimummer, Kürzestzüger, Minimum, Minimum noir, минимуммер
  WhiteMinimummer: Minimum blanc
  WhiteMinimummer BlackMinimummer: Double Minimummer, Doppelkürzestzüger, Double Minimum
  BlackMustCapture: Schwarz muss schlagen, Black captures if he can, les Noirs doivent prendre
  WhiteMustCapture: Weiß muss schlagen, White captures if he can, les Blancs doivent prendre
  WhiteMustCapture BlackMustCapture: Must capture, Schlagzwang, Schlagpflicht, Prise obligatoire, Slagdwang
  BlackChecks: Black must check, Schachzwang
  UltraSchachZwang: Black moves only to check, ультрашахцванг
  NoCapture: No captures, Captureless, sans prise, sin capturas, без взятий
  TransmutedKings: Transmuting Kings, Transmuting, Transmuted King, Rois transmutants, Reyes transmutados,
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
  Cannibales, Bosma, Kiev chess, Kyiv chess, Oshi-Zumo, Immune chess, Mutants,
  Rex Multiplex, Rex Solus chess, Siamese Kings, Rois siamois, Guerrilla, Polarised, Pocket knight, Actuated,
  Transmigration, Metamorphosis chess, Proca, Hoeg, Spiegelschach,
  Platzwechselschach, Vaulting King, Ultra-Maximummer, Kamikaze chess, Kamikazeschach, Échecs kamikazes`;

/** Names that are also people or places. */
const PROPER = `Andernach, Einstein, Annan, Breton, Haan, Haaner, Eiffel, Messigny, Masand, Kobul, Bosma, Hoeg, Proca, Möbius,
  Vogtland, андернах, эйнштейн, Marseillais`;

/** Names that are also everyday words or themes, as are most names without their "chess". */
const ORDINARY = `Alice, Anda, AMU, ABC, BGL, SAT, OWU, MAFF, Pepo, Tibet, Bolero, Football, Fussball, Dummy, Disparate,
  Disparates, Volage, Hole, Holes, Loch, Löcher, Trou, Trous, Gaten, Agujero, Agujeros, дыра, дыры, Maximum, Minimum, Maxi,
  Grille, решётка, Retour, Back home, nach Hause, Back to back, Face to face, Dos à dos, Dark side, Immun, Francfort,
  Chinoises, Lost pieces, verlorene Steine, Pièces perdues, Last capture, letzter Schlag, Dernière prise, Role exchange,
  Rollentausch, Échange rôle, Black checks, Noir échecs, Sans échecs, No capture, No captures, Ohneschlag, Captureless,
  Sans prise, Sans prises, Sin capturas, без взятий, Must capture, Bicolores, Influencer, Patrol, патруль, Phantoms,
  фантом, часовые, Monochrome, Monochrom, Monochromatic, Alphabetical, Antipodean, Fusil, Mutants, Guerrilla, Polarised,
  Rex Multiplex, Actuated, Single combat, Follow my leader, Degradierung, Punktspiegelung, Point reflection, Swapping kings, Fuddled,
  Series capture, Serienschlag, Power transfer, Black must check, Black must capture, White must capture,
  Schwarz muss schlagen, Weiß muss schlagen, Republikaner, Duellant, Duelist, Functionaries, Imitator`;

/** How surely a name means its rule when it stands in a sentence. */
export type Sureness = 'term' | 'proper' | 'ordinary';

export interface Named {
  /** Popeye's words for it, or its own name if Popeye has none. */
  readonly words: string;
  readonly sureness: Sureness;
}

const CHESS =
  /^(?:echecsd(?=[aeiou])|echecs|ajedrez|scacchi|шахматы)(?=...)|(?<=...)(?:chess|schach|echecs|schaak|шахматы)$/;
/** A key without its word for chess. */
export const bareKey = (key: string): string => key.replace(CHESS, '');

const SHORTEST_MISTYPED = 5;

function rowsWith(popeye: string, everyday: string): [string, string[]][] {
  const forms = popeye.trim().split(/\s+/);
  return [...forms.map((word): [string, string[]] => [word.split('/')[0], word.split('/')]), ...rowsOf(everyday)];
}

function indexOf(rows: [string, string[]][]): Map<string, Named> {
  const [proper, ordinary] = [PROPER, ORDINARY].map((names) => new Set(keysOf(listed(names))));
  const index = new Map<string, Named>();
  const enter = (key: string, words: string, isOrdinary: boolean) => {
    const sureness = proper.has(key) ? 'proper' : isOrdinary ? 'ordinary' : 'term';
    if (!index.has(key)) index.set(key, { words, sureness });
  };
  const keys = keyedRows(rows);
  for (const [key, words] of keys) enter(key, words, ordinary.has(key));
  for (const [key, words] of keys) {
    const bare = bareKey(key);
    // "Ohneschach" is a condition, and "ohne" is none.
    if (bare !== key && !/^(?:ohne|sans|noir|schlag|platzwechsel|spiegel)$/.test(bare))
      enter(bare, words, !/make|^anti/.test(bare));
  }
  return index;
}

let conditions: Map<string, Named> | undefined;
let keywords: Map<string, Named> | undefined;

function conditionIndex(): Map<string, Named> {
  conditions ??= indexOf([
    ...rowsWith(CONDITIONS, EVERYDAY),
    ...listed(ELSEWHERE).map((name): [string, string[]] => [name, [name]]),
  ]);
  return conditions;
}

/** The condition with a key, whether or not fairymate supports it. */
export function conditionKeyed(key: string): Named | undefined {
  const whole = conditionIndex().get(key);
  const bare = whole ? undefined : conditionIndex().get(bareKey(key));
  return bare ? { ...bare, sureness: 'term' } : whole;
}

/** Whether a key is one slip of the pen from a name that can only be a condition's. */
export function isMistypedCondition(key: string): boolean {
  if (key.length < SHORTEST_MISTYPED) return false;
  return [...conditionIndex()].some(
    ([name, { sureness }]) => sureness === 'term' && name[0] === key[0] && distance(name, key) === 1,
  );
}

export const isUnknownToPopeye = (words: string): boolean => listed(ELSEWHERE).includes(words);

/** Popeye's word for the keyword with a key. */
export function keywordKeyed(key: string): string | undefined {
  keywords ??= indexOf(rowsWith(CIRCE_KEYWORDS + OTHER_KEYWORDS, EVERYDAY_KEYWORDS));
  return keywords.get(key)?.words;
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
