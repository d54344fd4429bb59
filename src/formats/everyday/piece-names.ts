import type { Colour } from '../../problem/man.js';
import type { Catalogue } from '../../rules/rule.js';
import { ATTRIBUTES } from '../popeye/words.js';
import type { Named } from './condition-names.js';
import { keyOf, rowsOf } from './fold.js';

/** By symbol, the names of pieces beside those in the catalogue, and of the pieces that fairymate lacks. */
const PIECES = `
  K: König, roi, король, rey, koning
  Q: Dame, reine, ферзь, dama, reina, koningin
  R: Turm, Türme, tour, ладья, torre, toren
  B: Läufer, fou, слон, loper
  S: Springer, cavalier, конь, caballo, paard
  P: Bauer, pion, pionnen, пешка, пешек, peón
  N: Nachtreiter, noctambule, Nachtruiter, Nachtrijder, всадник, ночной всадник, jinete, jinete nocturno, noctámbulo, knightrider
  G: Grashüpfer, sauterelle, сверчок, сверчки, кузнечик, saltamontes, sprinkhaan, sprinkhanen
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
  CA: Kamel, chameau, верблюд, camello, kameel, kamelen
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
  O: orphan, Waise, orphelin
  F: friend, Freund, ami
  C: cardinal, Kardinal
  B1: bouncer
  RT: rabbit, Hase, lapin
  SH: ship, Schiff, bateau
  UU: ubi-ubi
  MP: marine pawn, pion marin
  ?: joker, unicorn, Einhorn, licorne, leaper, hopper, rider, Hüpfer, sauteur, fairy piece, Märchenfigur, Märchenstein,
    pièce féerique, сказочная фигура, pieza de fantasía, sprookjesstuk`;

/** Names that are also everyday words or people. */
const ORDINARY = `rose, rosa, roos, роза, leo, león, leeuw, Löwe, лев, лео, mao, moa, rao, nao, kao, dummy, dragon, amazon, princess,
  marguerite, faro, loco, senora, sting, fers, alfil, gral, élan, Adler, arend, Spatz, орёл, белка, friend, Freund, ami,
  cardinal, Hase, ship, Schiff, bateau, rider, hopper, joker, orphan, eagle, siren, Waise, quintessence, elephant, triton,
  fairy piece, Märchenfigur, Märchenstein, pièce féerique, сказочная фигура, pieza de fantasía, sprookjesstuk`;

const EVERYDAY_ATTRIBUTES = `
  Royal: royaux, königlich, королевский, koninklijk
  Chameleon: хамелеон, camaleón, kameleon
  Kamikaze: камикадзе
  Paralysing: paralyzing, paralysant, парализующий, paralizante, verlammend
  Magic: magical, магический, mágico`;

const COLOURS = `
  white: white, weiß, blanc, blanche, белый, blanca, blanco, wit, witte
  black: black, schwarz, noir, чёрный, negra, negro, zwart
  neutral: neutral, neutre, нейтральный, neutra, neutro, neutraal`;

const RUSSIAN_ENDING = /(?<=[а-я]{3})(?:[ая]ми|ыми|ого|ому|[ое][мвию]|[ыи][иехм]|ая|ую|[аяуюеыиь])$/;
const ENDINGS = ['', 's', 'e', 'n', 'x', 'es', 'en', 'er', 'em'];

/** Names that are found in the plural and in any case. */
class Nouns<Value> {
  private readonly values = new Map<string, Value>();

  constructor(rows: Iterable<readonly [Value, readonly string[]]>) {
    for (const [value, names] of rows) {
      for (const name of names) this.values.set(keyOf(name).replace(RUSSIAN_ENDING, ''), value);
    }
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
  const ordinary = new Set(ORDINARY.split(/,\s+/).map(keyOf));
  const rows = [...rowsOf(PIECES), ...catalogue.pieces.map(({ symbol, name }) => [symbol, [name]] as const)];
  return new Nouns(
    rows.flatMap(([words, names]) =>
      names.map((name) => [{ words, sureness: ordinary.has(keyOf(name)) ? 'ordinary' : 'term' }, [name]] as const),
    ),
  );
}

/** The piece with a key, whether or not fairymate has it. Its `words` are its symbol. */
export function pieceKeyed(key: string, catalogue: Catalogue): Named | undefined {
  const nouns = pieces.get(catalogue) ?? pieceNouns(catalogue);
  pieces.set(catalogue, nouns);
  return nouns.find(key);
}

/** Stands for a fairy piece that a name does not tell. */
export const SOME_FAIRY_PIECE = '?';

const attributes = new WeakMap<Catalogue, Nouns<string>>();
let colours: Nouns<string> | undefined;

function attributeNouns(catalogue: Catalogue): Nouns<string> {
  const popeye = ATTRIBUTES.trim()
    .split(/\s+/)
    .map((word) => word.split('/'));
  return new Nouns([
    ...popeye.map((forms) => [forms[0], forms] as const),
    ...rowsOf(EVERYDAY_ATTRIBUTES),
    ...(catalogue.attributes ?? []).map(({ name }) => [name, [name]] as const),
  ]);
}

export function attributeKeyed(key: string, catalogue: Catalogue): string | undefined {
  const nouns = attributes.get(catalogue) ?? attributeNouns(catalogue);
  attributes.set(catalogue, nouns);
  return nouns.find(key);
}

export function colourKeyed(key: string): Colour | undefined {
  colours ??= new Nouns(rowsOf(COLOURS));
  return colours.find(key) as Colour | undefined;
}

export const isOrthodox = (symbol: string): boolean => /^[KQRBSP]$/.test(symbol);
