import { parseSquare, type Square } from '../board/square.js';
import { IMITATOR } from '../problem/move.js';
import { HUNTER_BAR } from './hunters.js';

/** A move as an author writes it. What it means depends on the position and the language. */
export interface WrittenMove {
  readonly text: string;
  /** Where it stands in the solution. */
  readonly at: number;
  /** `any` is a random move, such as `~` or `S~`. In an `exchange` two men change places. One that is `named` moves no man. */
  readonly form: 'move' | 'any' | 'exchange' | 'named' | 'short' | 'long' | 'unreadable';
  /** What comes before the first square: the `Sb` of `Sbxd7`. */
  readonly head: string;
  /** The head that it may share with the alternative before it: the `Q` of `Qd6/d5`. */
  readonly sharedHead?: string;
  /** The last is the arrival square. */
  readonly squares: readonly Square[];
  /** The arrival file of a pawn's capture that names no rank: the d of `ed`. */
  readonly file?: string;
  readonly captures?: boolean;
  readonly promotion?: string;
  /** What further signs `=` say that the man becomes: the R of `a8=Q=R`. */
  readonly changes?: readonly string[];
  /** What stands in brackets after it, such as a rebirth. */
  readonly notes: readonly string[];
  /** It goes on after a side effect, as a series of captures may: `cxd6=S-b5`. */
  readonly hasParts?: boolean;
  readonly claim?: 'mate' | 'stalemate';
  readonly mark?: '!' | '?';
}

/** The last square that a note names, and what it says that the man there becomes, if anything. */
export function readEffectNote(note: string): { square: string; letters: string } {
  const [, square, letters] = /.*([a-h][1-8])=?([a-z]*)/i.exec(note) ?? [];
  return { square: square.toLowerCase(), letters };
}

type PartialMove = { -readonly [Key in keyof WrittenMove]: WrittenMove[Key] };

/** Latin, Greek and Cyrillic letters. Unicode properties would cost milliseconds at every start. */
export const L = 'A-Za-zÀ-ÖØ-ӿ';
export const DASH = '[-‐-―−]';
const SIGN = String.raw`(?:[x×*:]|\([x×*:]\)| [x×] )`;
const LINK = `(?:${SIGN}|${DASH}>?|→)`;
const LETTER = String.raw`[${L}♔-♟][\uFE0E\uFE0F]?`;
const HEAD = String.raw`(?:${LETTER}|\d)`;
export const WORD_END = String.raw`(?![${L}\d])`;
const SPACE = String.raw`[^\S\n]*`;
const PIECE = String.raw`(?!zzw?\b)(?:(?:[a-z\d]{1,3}${HUNTER_BAR}[a-z\d]{1,2})|(?:${LETTER}){1,4}|[a-z]{0,2}\d\d(?![.-])|(?<==)n?[A-Z]\d)(?![${L}\d~]|${LINK}[a-h][1-8])`;

export const sticky = (source: string, flags = 'i'): RegExp => new RegExp(source, `y${flags}`);

/** The match of a sticky pattern at an index. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const ROUTE = `(${HEAD}{0,8}?)((?:${LINK}?[a-h][1-8]){1,40})(?!\\d)`;
/** Small files are tried first, as `G2` and `B1` are also pieces. */
const ROUTES = [sticky(ROUTE, ''), sticky(ROUTE)];
/** Under Mars Circe the men may go home first: `[wKh8->e1]0-0`. */
const HOMECOMINGS = String.raw`(?:\[\w{1,12}->[a-h][1-8]\]){1,2}(?=0)`;
const BEFORE_CASTLING = sticky(` +${HOMECOMINGS}`);
const CASTLING = sticky(`(?:${HOMECOMINGS})?[0o]${DASH}?[0o](${DASH}?[0o])?(?:[AB]{2})?(?:[x*][a-h][1-8])?${WORD_END}`);
/** A promotion that comes before the move, as in `[a8=S]Rg6-g1`. */
const PREPARATION = sticky(String.raw`${SPACE}\[([a-h][1-8]=[${L}]{1,4})\](?=[${L}0])`, '');
const ANY = sticky(
  `(?:(${HEAD}{1,5})${LINK}?|([A-Z][a-h]?) )?(?:[~∼˜]|(?<![${L}])(?:any|else|other|random|ad lib|bel(?:iebig)?|sonst|joue|juega)${WORD_END}\\.?)`,
  '',
);
const EXCHANGE = sticky(
  String.raw`(${HEAD}{0,8}?)([a-h][1-8]) ?(?:<${DASH}{1,2}>|↔) ?${HEAD}{0,8}?([a-h][1-8])(?!\d)`,
  '',
);
const NAMED = sticky(String.raw`(?:(?<=\d\.{1,3} ?)pass|roleexchange)${WORD_END}`);
const PAWN_CAPTURE = sticky(`([a-h])${SIGN}?([a-h])${WORD_END}`);

const SQUARE_NOTE = String.raw`[^()[\]\n.#!?]{0,30}[a-h][1-8][^()[\]\n.#!?]{0,30}`;
const SUFFIXES = Object.entries({
  enPassant: sticky(String.raw`${SPACE}\(?(?:e\.? ?p${WORD_END}\.?|en passant)\)?`),
  lengths: sticky(String.raw`${SPACE}\((?:\d[\d.]{0,9}|-(?=/))(?:/(?:\d[\d.]{0,9}|-))?\)`),
  mate: sticky(`${SPACE}(?:[#‡≠]+|(?:checkmate|mate|matt?|matto|мат)${WORD_END})`),
  stalemateWord: sticky(`${SPACE}(?:stalemate|patt?|ahogado|stallo|пат)${WORD_END}`),
  ownGoal: sticky(`(?:${DASH}| )?auto-?(?:[=#]|(?:stale)?mate|pat)|![=#]|${SPACE}(?:dia|a=>b|c81)${WORD_END}`),
  colour: sticky(String.raw`\([wbsn]\)(?![^\n]{0,40}?(?<!\w)1\.)`, ''),
  neutrality: sticky(String.raw`[[(]=[wbsn][a-z]{0,12}[\])]|=[wbsn]h${WORD_END}`, ''),
  check: sticky(String.raw`${SPACE}(?:[+†]+(?![a-z]\))|ch${WORD_END}|\(\+\))`),
  partner: sticky(String.raw`/([wbsn][a-z]{0,6}[A-Z][A-Z\d]?[a-h][1-8]${DASH}[a-h][1-8])`, ''),
  sequel: sticky(String.raw`(?:=[a-zA-Z][a-zA-Z\d]{0,4}?){0,3}[-*x]([a-h][1-8])(?!\d)`, ''),
  anyPromotion: sticky(`= ?(?:any${WORD_END}|~)`),
  promotion: sticky(String.raw`[=/]?(${PIECE})|\(=?(${PIECE})\)`),
  otherPromotion: sticky(`,(${PIECE})`),
  stalemate: sticky(`${SPACE}=+(?!>)`),
  capture: sticky(':(?![a-h][1-8])'),
  mark: sticky(String.raw`${SPACE}(?:([!?]+)|\$([1-6])(?!\d))`),
  label: sticky(String.raw`${SPACE}(?:\[[${L}]\]|\([${L}]\)(?!${SPACE}1\.(?![. ]*\.)))`),
  effect: sticky(String.raw`${SPACE}[[(]((?:[+-]|(?=[^()[\]]{1,12}(?:->|→)))${SQUARE_NOTE})[\])]`),
  rebirth: sticky(String.raw`(${SPACE})[[(](${SQUARE_NOTE})[\])]`),
});
/** After the end of a line, a small letter that leads to a first move names a twin, and labels no move. */
const NEXT_TWIN = sticky(String.raw` *\([a-z]\)[^\n]{0,40}?(?<!\w)1(?!\d)`, '');
/** Most moves end here, with no suffix to look for. */
const PLAIN_END = sticky(String.raw` (?:\d|[KQRBSN]x?[a-h][1-8])| ?\n`, '');

const MAKES_FIRST = /^-[a-h][1-8][x×*:][a-h][1-8]$/;

const squaresIn = (text: string): Square[] =>
  (text.match(/[a-h][1-8]/gi) ?? []).map((name) => parseSquare(name) as Square);

/** The move up to its arrival square. */
function readStem(text: string, at: number, fairy: boolean): PartialMove | undefined {
  const stem = (match: RegExpExecArray, parts: Partial<PartialMove>): PartialMove => {
    const head = (parts.head ?? '').replace(/\uFE0E|\uFE0F/g, '');
    return { text: match[0], at, form: 'move', squares: [], notes: [], ...parts, head };
  };
  const castling = matchAt(CASTLING, text, at);
  if (castling) return stem(castling, { form: castling[1] ? 'long' : 'short', captures: /[x*]/.test(castling[0]) });
  const any = matchAt(ANY, text, at);
  if (any) return stem(any, { form: 'any', head: any[1] ?? any[2] });
  const named = matchAt(NAMED, text, at);
  if (named) return stem(named, { form: 'named', head: named[0].toLowerCase() });
  const exchange = fairy && matchAt(EXCHANGE, text, at);
  if (exchange)
    return stem(exchange, { form: 'exchange', head: exchange[1], squares: squaresIn(exchange[2] + exchange[3]) });
  const route = matchAt(ROUTES[0], text, at) ?? matchAt(ROUTES[1], text, at);
  if (route) {
    // Under Make&Take `R-a8xf8` names the square from which the man captures, and not the one that it leaves.
    const squares = squaresIn(route[2]).slice(fairy && MAKES_FIRST.test(route[2]) ? 1 : 0);
    return stem(route, { head: route[1].replace(/x$/i, ''), squares, captures: /[x×*:]/i.test(route[0]) });
  }
  const pawn = matchAt(PAWN_CAPTURE, text, at);
  const files = pawn?.slice(1).map((file) => file.toLowerCase());
  if (!pawn || !files || Math.abs(files[0].charCodeAt(0) - files[1].charCodeAt(0)) !== 1) return undefined;
  return stem(pawn, { head: files[0], file: files[1], captures: true });
}

/** Popeye writes `e8=Q=c` for a pawn that becomes a chameleon. */
const CHAMELEON = 'c';

/** Reads one suffix into the move or its promotions, and returns its length. */
function readSuffix(text: string, at: number, move: PartialMove, promotions: string[], fairy: boolean): number {
  if (matchAt(PLAIN_END, text, at) || matchAt(PREPARATION, text, at)) return 0;
  if (fairy && matchAt(BEFORE_CASTLING, text, at)) return 0;
  for (const [name, pattern] of SUFFIXES) {
    const match = matchAt(pattern, text, at);
    if (!match || (name === 'label' && move.claim && matchAt(NEXT_TWIN, text, at))) continue;
    if ((name === 'lengths' || name === 'neutrality') && !fairy) continue;
    if (name === 'sequel' && !(move.captures && !move.claim && !move.mark)) continue;
    // Only a king takes a partner along: after another man the slash parts two moves.
    if (name === 'partner' && !(fairy && /^[a-z]*(?:[KR]$|r[A-Z])/.test(move.head))) continue;
    if (name === 'mate') move.claim = 'mate';
    else if (name.startsWith('stalemate')) move.claim = 'stalemate';
    else if (name === 'capture' || name === 'enPassant') move.captures = true;
    else if (name === 'mark') move.mark = /[?2456]/.test(match[0]) ? '?' : '!';
    else if (name === 'sequel')
      Object.assign(move, { squares: [...move.squares, ...squaresIn(match[1])], hasParts: true });
    else if (name === 'effect' || name === 'partner') move.notes = [...move.notes, match[1]];
    else if (name === 'rebirth') {
      if (!fairy || (match[1] && !move.captures && !match[2].startsWith(IMITATOR))) continue;
      move.notes = [...move.notes, match[2]];
    } else if (name === 'promotion' || name === 'otherPromotion') {
      if (name === 'otherPromotion' && promotions.length === 0) continue;
      // `h8=B(bB)` tells of a change of colour.
      if (promotions.length > 0 && /^[wbsn][A-Z]/.test(match[2] ?? '')) return match[0].length;
      // A second `=` tells of another change, such as that of colour, and not of another choice.
      if (promotions.length === 0 || match[0][0] !== '=') promotions.push(match[1] ?? match[2]);
      else if (match[1] === CHAMELEON) promotions.push(CHAMELEON + promotions.pop());
      else if (!/^[wbsn]h?$/.test(match[1])) move.changes = [...(move.changes ?? []), match[1]];
    }
    return match[0].length;
  }
  return 0;
}

const MAX_SUFFIXES = 40;

/**
 * The move that stands at an index, once for each promotion that it lists; none if no move stands there.
 * In fairy chess a square in brackets tells of a side effect, and elsewhere of another move.
 */
export function readWrittenMoves(text: string, at: number, fairy: boolean): WrittenMove[] {
  const preparation = text[at] === '[' ? matchAt(PREPARATION, text, at) : null;
  const stem = readStem(text, at + (preparation?.[0].length ?? 0), fairy);
  if (!stem) return [];
  const move = preparation ? { ...stem, at, text: preparation[0] + stem.text, notes: [preparation[1]] } : stem;
  const promotions: string[] = [];
  let end = at + move.text.length;
  for (let count = 0, length = 1; length > 0 && count < MAX_SUFFIXES; count++) {
    length = readSuffix(text, end, move, promotions, fairy);
    end += length;
  }
  if (/[a-z\d]{2}/i.test(text.slice(end - 1, end + 1))) return [];
  move.text = text.slice(at, end).replaceAll(HUNTER_BAR, '/');
  return promotions.length === 0 || move.hasParts ? [move] : promotions.map((promotion) => ({ ...move, promotion }));
}
