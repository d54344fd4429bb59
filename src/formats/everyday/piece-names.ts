import type { Colour } from '../../problem/man.js';
import type { Catalogue } from '../../rules/condition.js';
import { ATTRIBUTES } from '../popeye/words.js';
import type { Named } from './condition-names.js';
import { keyedRows, keysOf, listed, rowsOf } from './fold.js';
import { type PieceName, printedPiece } from './printed-names.js';

/** By symbol, the names of pieces beside the catalogue's and those that are printed. */
const PIECES = `
  K: король, rey, koning, il re
  Q: reine, ферзь, dama, reina, koningin, la donna, la regina
  R: Türme, ладья, torre, toren
  B: слон, loper, alfiere
  S: конь, caballo, paard, cavallo, cavalli
  P: pionnen, пешка, пешек, peón, pedone, pedoni
  N: Nachtruiter, Nachtrijder, всадник, ночной всадник, jinete, jinete nocturno, noctámbulo, knightrider, nottambulo
  G: сверчок, сверчки, кузнечик, saltamontes, sprinkhaan, sprinkhanen, grillo, grilli
  L: саранча, langosta, treksprinkhaan
  LI: Löwe, лев, львы, лион, león, leeuw
  RH: sauterelle-tour, torenspringer
  BH: sauterelle-fou
  NH: sauteur noctambule
  KH: sauteur roi
  CG: contre-sauterelle
  CA: верблюд, camello, cammello, kameel, kamelen
  Z: зебра, cebra
  GI: жираф, jirafa, giraf
  AN: антилопа
  GN: гну, gnoe
  WE: vizier, визирь, visir
  FE: ferz, фёрс
  AM: амазонка, amazona
  EM: императрица, emperatriz, keizerin, chancellor
  PR: принцесса, princesa, prinses
  DR: дракон, draak
  SQ: белка, ardilla, eekhoorn
  RO: роза, rosa, roos
  KA: Känguruh, кенгуру, canguro, kangoeroe
  M: лось, alce, eland
  EA: орёл, орлы, águila, adelaar, arend
  SW: воробей, gorrión
  LE: лео
  PA: пао
  VA: вао
  MA: мао
  SI: siren, сирена, sirena, mermaid
  ND: nereid
  BP: Berolina, беролина, peón Berolina, Berolinapion
  B1: Abpraller, rebondisseur
  GY: griffin
  UU: ubi-ubi
  MP: Seebauer
  SC: scarab
  CT: cavalier trojan, Trojan horse
  RK: radial knight
  NO: norix
  EN: eagle nonstop equihopper
  QE: Equistopper anglais
  RB: fou réflecteur
  DO: Delfin
  BU: root-25-leaper, fiveleaper, Bucephalus
  ?: joker, unicorn, Einhorn, licorne, leaper, hopper, rider, Hüpfer, sauteur, fairy piece, Märchenfigur, Märchenstein,
    pièce féerique, сказочная фигура, pieza de fantasía, sprookjesstuk, upside down, inverted, kopfstehend, umgedreht,
    renversé, перевёрнутый, marine`;

/** Names that are also everyday words or people. */
const ORDINARY = `rose, rosa, roos, роза, leo, león, leeuw, Löwe, лев, лео, mao, moa, rao, nao, kao, dummy, dragon, amazon, princess,
  marguerite, faro, loco, senora, sting, fers, alfil, gral, élan, Adler, arend, Spatz, орёл, белка, friend, Freund, ami,
  cardinal, Hase, ship, Schiff, bateau, rider, hopper, joker, orphan, eagle, siren, Waise, quintessence, elephant, triton,
  fairy piece, Märchenfigur, Märchenstein, pièce féerique, сказочная фигура, pieza de fantasía, sprookjesstuk,
  upside down, inverted, kopfstehend, umgedreht, renversé, перевёрнутый, marine,
  bob, bouncer, rabbit, lapin, Greif, griffin, griffon, dauphin, Odysseus, Pfadfinder, Pfadfinderin, Quintessenz, Trojan horse,
  trojanisches Pferd, Kardinal`;

const EVERYDAY_ATTRIBUTES = `
  Royal: royaux, königlich, королевский, koninklijk
  Chameleon: хамелеон, camaleón, kameleon
  Kamikaze: камикадзе
  Paralysing: paralyzing, paralysant, парализующий, paralizante, verlammend
  Magic: magical, магический, mágico
  HalfNeutral: semi-neutral, semi-neutre, полунейтральный
  HurdleColourChanging: hurdle-color-changing, colour-changing, color-changing, bockfarbwechselnd, sautoir changeant
  Functionary: functionaries, Beamter, Beamte
  Protean: protéen, protéenne
  Uncapturable: invulnerable, unverwundbar
  Patrol: patrolling, patrouillierend, patrouilleur
  AndaInverse: inverse Anda, Invers-Anda
  Bul: Bulgarian, bulgarisch, bulgare`;

const COLOURS = `
  white: white, weiß, blanc, blanche, белый, blanca, blanco, wit, witte, bianco, bianca, bianchi
  black: black, schwarz, noir, чёрный, negra, negro, zwart, nero, nera, neri
  neutral: neutral, neutre, нейтральный, neutra, neutro, neutraal, neutrali`;

const RUSSIAN_ENDING = /(?<=[а-я]{3})(?:[ая]ми|ыми|ого|ому|[ое][мвию]|[ыи][иехм]|ая|ую|[аяуюеыиь])$/;
const ENDINGS = ['', 's', 'e', 'n', 'x', 'es', 'en', 'er', 'em'];

/** Names that are found in the plural and in any case. */
class Nouns<Value> {
  private readonly values = new Map<string, Value>();

  constructor(keyed: readonly (readonly [key: string, value: Value])[]) {
    for (const [key, value] of keyed) this.values.set(key.replace(RUSSIAN_ENDING, ''), value);
  }

  find(key: string): Value | undefined {
    for (const ending of ENDINGS) {
      const value = key.endsWith(ending) ? this.values.get(key.slice(0, key.length - ending.length)) : undefined;
      if (value !== undefined) return value;
    }
    return this.values.get(key.replace(RUSSIAN_ENDING, ''));
  }
}

const pieces = new WeakMap<Catalogue, Nouns<Named>>();

const printedNamesOf = (piece: PieceName): string[] => [printedPiece(piece, 'german'), printedPiece(piece, 'french')];

function pieceNouns(catalogue: Catalogue): Nouns<Named> {
  const ordinary = new Set(keysOf(listed(ORDINARY)));
  const rows = [
    ...catalogue.pieces.map((piece) => [piece.symbol, printedNamesOf(piece)] as const),
    ...rowsOf(PIECES),
    ...catalogue.pieces.map(({ symbol, name }) => [symbol, [name]] as const),
  ];
  return new Nouns(
    keyedRows(rows).map(([key, words]) => [key, { words, sureness: ordinary.has(key) ? 'ordinary' : 'term' }]),
  );
}

/** The piece with a key, whether or not fairymate has it. Its `words` are its symbol. */
export function pieceKeyed(key: string, catalogue: Catalogue): Named | undefined {
  const nouns = pieces.get(catalogue) ?? pieceNouns(catalogue);
  pieces.set(catalogue, nouns);
  return nouns.find(key);
}

let byPiece: Map<string, string[]> | undefined;

/** The names of a piece in other languages than the catalogue's. */
export function everydayNamesOfPiece(piece: PieceName): string[] {
  byPiece ??= new Map(rowsOf(PIECES));
  return [...printedNamesOf(piece), ...(byPiece.get(piece.symbol) ?? [])];
}

/** Stands for a fairy piece that a name does not tell. */
export const SOME_FAIRY_PIECE = '?';

const attributes = new WeakMap<Catalogue, Nouns<string>>();
let colours: Nouns<string> | undefined;

function attributeNouns(catalogue: Catalogue): Nouns<string> {
  const popeye = ATTRIBUTES.trim()
    .split(/\s+/)
    .map((word) => word.split('/'));
  return new Nouns(
    keyedRows([
      ...popeye.map((forms) => [forms[0], forms] as const),
      ...rowsOf(EVERYDAY_ATTRIBUTES),
      ...(catalogue.attributes ?? []).map(({ name }) => [name, [name]] as const),
    ]),
  );
}

export function attributeKeyed(key: string, catalogue: Catalogue): string | undefined {
  const nouns = attributes.get(catalogue) ?? attributeNouns(catalogue);
  attributes.set(catalogue, nouns);
  return nouns.find(key);
}

export function colourKeyed(key: string): Colour | undefined {
  colours ??= new Nouns(keyedRows(rowsOf(COLOURS)));
  return colours.find(key) as Colour | undefined;
}

export const isOrthodox = (symbol: string): boolean => /^[KQRBSP]$/.test(symbol);
