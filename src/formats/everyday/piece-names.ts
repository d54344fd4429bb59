import type { Colour } from '../../problem/man.js';
import type { Catalogue } from '../../rules/condition.js';
import { ATTRIBUTES } from '../popeye/words.js';
import type { Named } from './condition-names.js';
import { keyedRows, keysOf, listed, rowsOf } from './fold.js';
import { printedPiece } from './printed-names.js';

/** By symbol, the names of pieces beside those in the catalogue. */
const PIECES = `
  K: König, roi, король, rey, koning, il re
  Q: Dame, reine, ферзь, dama, reina, koningin, la donna, la regina
  R: Turm, Türme, tour, ладья, torre, toren
  B: Läufer, fou, слон, loper, alfiere
  S: Springer, cavalier, конь, caballo, paard, cavallo, cavalli
  P: Bauer, pion, pionnen, пешка, пешек, peón, pedone, pedoni
  N: Nachtreiter, noctambule, Nachtruiter, Nachtrijder, всадник, ночной всадник, jinete, jinete nocturno, noctámbulo, knightrider, nottambulo
  G: Grashüpfer, sauterelle, сверчок, сверчки, кузнечик, saltamontes, sprinkhaan, sprinkhanen, grillo, grilli
  L: Heuschrecke, locuste, саранча, langosta, treksprinkhaan
  LI: Löwe, лев, львы, лион, león, leeuw
  RL: Turmlion, tour-lion
  BL: Läuferlion, fou-lion
  NL: Nachtreiterlion, noctambule-lion
  RH: Turmhüpfer, sauterelle-tour, tour-sauterelle, torenspringer
  BH: Läuferhüpfer, sauterelle-fou, fou-sauterelle
  NH: Nachtreiterhüpfer, sauteur noctambule, noctambule-sauteur
  KH: Königshüpfer, sauteur roi
  CG: Kontragrashüpfer, contra-sauterelle, contre-sauterelle
  DG: Doppelgrashüpfer, double sauterelle
  LR: Turmheuschrecke, tour-locuste
  LB: Läuferheuschrecke, fou-locuste
  CA: Kamel, chameau, верблюд, camello, cammello, kameel, kamelen
  CR: Kamelreiter, chameau noctambule
  Z: zèbre, зебра, cebra
  ZR: Zebrareiter, zèbre noctambule
  GI: girafe, жираф, jirafa, giraf
  AN: Antilope, антилопа
  GN: gnou, гну, gnoe
  WE: Wesir, vizir, vizier, визирь, visir
  FE: ferz, фёрс
  AM: Amazone, амазонка, amazona
  EM: Kaiserin, impératrice, императрица, emperatriz, keizerin, chancellor
  PR: Prinzessin, princesse, принцесса, princesa, prinses
  DR: Drache, дракон, draak
  ET: Elefant, éléphant
  SQ: Eichhörnchen, écureuil, белка, ardilla, eekhoorn
  EK: Erlkönig, roi des elfes
  EH: Randschwein
  AR: Erzbischof, archevêque
  RO: роза, rosa, roos
  KA: Känguru, Känguruh, kangourou, кенгуру, canguro, kangoeroe
  M: Elch, élan, лось, alce, eland
  EA: Adler, aigle, орёл, орлы, águila, adelaar, arend
  SW: Spatz, moineau, воробей, gorrión
  EQ: Equihüpfer, équisauteur anglais
  NE: équisauteur, Nonstop-Equihüpfer
  LE: лео
  PA: пао
  VA: вао
  MA: мао
  SI: siren, сирена, sirena, mermaid
  ND: nereid
  BP: Berolinabauer, pion Berolina, Berolina, беролина, peón Berolina, Berolinapion
  SP: Superbauer, superpion
  PP: Reversbauer, pion renversé
  CP: chinesischer Bauer, pion chinois
  O: Waise, orphelin
  F: Freund, ami
  C: Kardinal
  B1: Abpraller, rebondisseur
  B2: Turmbouncer, tour-bouncer
  B3: Läuferbouncer, fou-bouncer
  BK: Reflektorspringer, cavalier rebondissant
  BN: Reflektornachtreiter, noctambule rebondissant
  RT: Hase, lapin
  SH: Schiff, bateau
  MH: marines Schiff, bateau marin
  GY: griffin, Greif, griffon
  UU: ubi-ubi
  MP: mariner Bauer, Seebauer, pion marin
  MS: mariner Springer, cavalier marin
  SC: scarab, Skarabäus, scarabée
  CT: cavalier trojan, cavalier troyen, trojanisches Pferd, Trojan horse
  RK: radial knight, Radialspringer, cavalier radial
  TH: Baumhüpfer
  GE: großer Baumhüpfer
  LH: Blatthüpfer
  GF: großer Blatthüpfer
  HC: Kontrahamster, contre-hamster
  NO: norix
  EE: Adler-Equihüpfer, équisauteur aigle
  EN: eagle nonstop equihopper, Adler-Nonstop-Equihüpfer
  QE: Equistopper anglais, équistoppeur
  RR: Turm-Läufer-Jäger, chasseur tour-fou
  BR: Läufer-Turm-Jäger, chasseur fou-tour
  RB: reflektierender Läufer, fou réfléchissant, fou réflecteur
  BT: Pfadfinder
  GT: Pfadfinderin
  DO: Delphin, Delfin, dauphin
  SO: Skorpion
  SK: Scylla
  CY: Charybde
  WA: varan
  QQ: Odysseus
  QN: Quintessenz
  SS: Spiralspringer, cavalier spirale
  DS: Diagonalspiralspringer, cavalier spirale diagonal
  BS: Berolina-Superbauer, superpion Berolina
  DU: pièce impuissante
  BU: root-25-leaper, Fünfspringer, fiveleaper, Bucephalus
  RF: Wurzel-50-Springer
  GR: Gnureiter, gnou noctambule
  WR: Wesirreiter
  FR: Fersreiter
  AO: Maoreiter
  OA: Moareiter
  AH: Maohüpfer
  OH: Moahüpfer
  ML: Maoreiterlion
  MM: Moareiterlion
  CH: Kamelreiterhüpfer
  ZH: Zebrareiterhüpfer
  GH: Gnureiterhüpfer
  KP: Springerhüpfer, cavalier-sauteur
  RP: Rosenhüpfer, rose-sauteuse
  RN: Rosenlion
  LS: Rosenheuschrecke, rose-locuste
  LN: Nachtreiterheuschrecke, noctambule-locuste
  KL: Kängurulion, kangourou-lion
  G2: Grashüpfer-2, sauterelle-2
  G3: Grashüpfer-3, sauterelle-3
  DK: Doppelturmhüpfer, double sauterelle-tour
  DB: Doppelläuferhüpfer, double sauterelle-fou
  RM: Turmelch, élan-tour
  RE: Turmadler, aigle-tour
  RW: Turmspatz, moineau-tour
  BM: Läuferelch, élan-fou
  BE: Läuferadler, aigle-fou
  BW: Läuferspatz, moineau-fou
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

function pieceNouns(catalogue: Catalogue): Nouns<Named> {
  const ordinary = new Set(keysOf(listed(ORDINARY)));
  const printed = catalogue.pieces.map(
    (piece) => [piece.symbol, [printedPiece(piece, 'german'), printedPiece(piece, 'french')]] as const,
  );
  const rows = [
    ...printed,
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
export function everydayNamesOfPiece(symbol: string): string[] {
  byPiece ??= new Map(rowsOf(PIECES));
  return byPiece.get(symbol) ?? [];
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
