import { InputError } from '../../problem/error.js';
import { MAX_NESTING } from '../limits.js';
import { type PgnMove, pgnParser } from '../on-demand.cjs';
import { type Locate, quoted, typewritten } from '../source.js';

/** Not PGN, but some programs write it. */
const PASS = '--';
/** More than any problem's solution, and few enough for pgn-parser to be quick. */
const MAX_MOVES = 60_000;
const MARKS: Record<string, string> = { $1: '!', $2: '?', $3: '!', $4: '?', $5: '!?', $6: '?' };

const PIECE = '(?:Kt|[A-Z♔-♟])[\\uFE0E\\uFE0F]?';
/** What movetext is made of, in the standard and in books. No spaces are needed between the parts. */
const TOKENS = {
  result: '1-0|0-1|1/2-1/2|1/2|½-½|1:0|0:1|\\*',
  castling: '[O0o]-[O0o](?:-[O0o])?',
  pass: '--|Z0|0000|@@@@|null|pass',
  // Move numbers, en passant, other NAGs, evaluations, and the signs for a novelty and a diagram.
  idle:
    '\\s+|\\d+|[.…,]+|\\(?e\\.? ?p\\b\\.?(?<=\\(.{2,5})\\)|e\\.? ?p\\b\\.?|\\$(?![1-6](?!\\d))\\d+|\\+/?(?:-+|=)|[-=]/?\\+{1,2}|=/?[∞&]|' +
    '[=±∓⩲⩱∞□○⊙⨀⌓Δ∆→↑⇆⇄©~]|(?:T?N|[Zz]{2}|[Zz]ugzwang)\\b(?![:*×-][a-h])|[([]D[)\\]]',
  move: `(?:${PIECE})?(?:[a-h]?[1-8]?[-x:×*]?[a-h][1-8])(?:[=/]?${PIECE}(?![a-hx][1-8a-h]|[1-8][a-hx])|=[a-z]|\\(${PIECE}\\))?:?`,
  mate: '[#‡≠♯]|(?:check)?matt?e?\\b|X\\b',
  check: '[+†]',
  mark: '[!?‼⁇⁈⁉]+|\\$[1-6]',
  bracket: '[()]',
};
type TokenKind = keyof typeof TOKENS;
const KINDS = Object.keys(TOKENS) as TokenKind[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${TOKENS[kind]})`).join('|'), 'uy');

export interface TextMove {
  /** As it was written, without signs. */
  text: string;
  sign: '' | '+' | '#';
  mark: string;
  /** The lines that could be played in its place. */
  variations: readonly (readonly TextMove[])[];
}

/** The moves in the order of the text, the text without all that pgn-parser does not take, and where the result ends. */
function scan(movetext: string, locate: Locate) {
  const text = typewritten(movetext);
  const moves: TextMove[] = [];
  const words: string[] = [];
  const open: number[] = [];
  let offset = 0;
  while (offset < text.length) {
    TOKEN.lastIndex = offset;
    const [token, ...groups] = TOKEN.exec(text) ?? [];
    const kind = KINDS[groups.findIndex(Boolean)];
    const last = words.at(-1) === PASS ? moves.at(-1) : undefined;
    if (!token || (token === ')' && open.length === 0) || (token === '(' && (words.at(-1) ?? '(') === '(')) {
      const start = offset - (/[^\s.()]{0,20}$/.exec(text.slice(Math.max(offset - 20, 0), offset))?.[0].length ?? 0);
      throw new InputError(`not a move in PGN: ${quoted(text.slice(start, start + 60).split(/\s/)[0])}`, locate(start));
    }
    if (token === '(' && open.push(offset) > MAX_NESTING)
      throw new InputError(`variations are nested more than ${MAX_NESTING} deep`, locate(offset));
    if (token === ')') open.pop();
    offset += token.length;
    if (kind === 'result' && open.length === 0) break;
    if (kind === 'move' || kind === 'castling' || kind === 'pass') {
      const written = kind === 'pass' ? PASS : kind === 'castling' ? token.replace(/[0o]/g, 'O') : token;
      moves.push({ text: written, sign: '', mark: '', variations: [] });
      // The parser knows only English letters and no fairy piece, so it is given the shape of the game alone.
      words.push(PASS);
    } else if (token === ')' && words.at(-1) === '(') words.pop();
    else if (kind === 'bracket') words.push(token);
    else if (last && kind === 'mate') last.sign = '#';
    else if (last && kind === 'check') last.sign ||= '+';
    else if (last && kind === 'mark') last.mark ||= MARKS[token] ?? token.normalize('NFKC');
    if (moves.length > MAX_MOVES) throw new InputError('there are too many moves', locate(0));
  }
  if (open.length > 0) throw new InputError('this variation is never closed', locate(open[0]));
  return { moves, shape: `${words.join(' ')} *`, end: offset };
}

/** The moves of a game with their variations, and the offset after its result. Its comments must be blanked. */
export function parseMovetext(movetext: string, locate: Locate): { line: readonly TextMove[]; end: number } {
  const { moves, shape, end } = scan(movetext, locate);
  let next = 0;
  const lineOf = (parsed: readonly PgnMove[]): TextMove[] =>
    parsed.map(({ ravs = [] }) => ({ ...moves[next++], variations: ravs.map((rav) => lineOf(rav.moves)) }));
  return { line: moves.length > 0 ? lineOf(pgnParser().parse(shape)[0].moves) : [], end };
}

/** What a solution's moves mean by their places. */
interface MoveRoles {
  /** The first move is a reply: `1...`. */
  readonly startsLate: boolean;
  readonly isSeries: boolean;
  /** The play is a fight for mate, where a first move that leads to none is shown as a try. */
  readonly hasTries: boolean;
}

/**
 * Writes a game's moves as a solution, a move a line, indented as Popeye does. A pass before the first move opens
 * set play, and a later one a threat.
 */
export function makeSolutionText(main: readonly TextMove[], { startsLate, isSeries, hasTries }: MoveRoles): string {
  const lines: string[] = [];
  const markOf = (line: readonly TextMove[], index: number, ply: number): string => {
    const { mark } = line[index];
    // A game's `!?` praises a move, and a problem's makes it a try.
    if (mark === '!?' && (line === main || ply > 0)) return '';
    const isTry = hasTries && ply === 0 && line !== main && line.at(-1)?.sign !== '#';
    return mark || (isTry ? '?' : '');
  };
  const visit = (line: readonly TextMove[], first: number) => {
    line.forEach(({ text, sign }, index) => {
      const ply = first + index;
      const number = `${(ply >> 1) + 1}${ply % 2 ? '...' : '.'}`;
      const indent = ' '.repeat(Math.min(2 * ply, 80));
      if (text !== PASS) lines.push(indent + number + text + sign + markOf(line, index, ply));
      else if (ply % 2 && !isSeries && lines.length > 0) lines.push('threat:');
    });
    // Deepest first, so that each variation follows the move that it answers.
    for (let index = line.length - 1; index >= 0; index--) {
      for (const variation of line[index].variations) visit(variation, first + index);
    }
  };
  visit(main, startsLate ? 1 : 0);
  return lines.join('\n');
}
