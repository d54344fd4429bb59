import {
  Bitboard,
  BLACK,
  type Condition,
  checksByTrial,
  distance,
  FORBIDS_MOVES_AND_CHECKS,
  fileOf,
  fromOf,
  type Game,
  hasRule,
  InputError,
  type Markings,
  type MoveCode,
  NO_SQUARE,
  rankOf,
  SQUARES,
  type Square,
  shifted,
  squaresIn,
  toOf,
  WHITE,
} from '../../kit/index.js';
import { bounded } from './bounds.js';

/** The files and ranks after which the regular grids have a line. */
const REGULAR: Record<string, string> = {
  '': 'bdf246',
  VerticalShift: 'bdf1357',
  HorizontalShift: 'aceg246',
  DiagonalShift: 'aceg1357',
};

/** The words that follow a keyword. */
const WORDS: Record<string, RegExp> = {
  Orthogonal: /^[a-h1-8]{1,16}$/i,
  Irregular: /^(?:[a-h][1-8]){1,64}$/i,
  GridLine: /^[hv][a-h][1-8][1-8]$/i,
};

const KEYWORDS = ['VerticalShift', 'HorizontalShift', 'DiagonalShift', 'Orthogonal', 'Irregular', 'GridLine'];

function takes(word: string, before: readonly string[]): boolean {
  const keyword = before.findLast((earlier) => KEYWORDS.includes(earlier)) ?? '';
  return (keyword !== 'Orthogonal' || before.at(-1) === keyword) && WORDS[keyword]?.test(word) === true;
}

function orthogonalCells(lines: string): number[] {
  const count = (names: string, end: number) => [...names.slice(0, end)].filter((name) => lines.includes(name)).length;
  const columns = count('abcdefgh', 7) + 1;
  return SQUARES.map((square) => columns * count('12345678', rankOf(square)) + count('abcdefgh', fileOf(square)));
}

function irregularCells(groups: readonly string[]): number[] {
  const cells = groups.map((group) => squaresIn(group.match(/../g) ?? []));
  return SQUARES.map((square) => cells.findLastIndex((cell) => cell.includes(square)) + 1);
}

/** By square: the number of its cell. Of several ways to part the board, the last counts. */
function cellsOf(parameters: readonly string[]): number[] {
  const at = parameters.findLastIndex((word) => KEYWORDS.includes(word) && word !== 'GridLine');
  const keyword = parameters[at] ?? '';
  const words = parameters.slice(at + 1).filter((word) => WORDS[keyword]?.test(word));
  if (keyword === 'Irregular') return irregularCells(words);
  return orthogonalCells(REGULAR[keyword] ?? words.join('').toLowerCase());
}

/** Whether the straight way between the centres of two squares meets a line such as `Ha24`, if only at its end. */
function meets(line: string, from: Square, to: Square): boolean {
  const [along, across] = /^h/i.test(line) ? [fileOf, rankOf] : [rankOf, fileOf];
  const [corner] = squaresIn([line.slice(1, 3)]);
  const level = across(corner) - 0.5;
  if (across(from) < level === across(to) < level) return false;
  const place = along(from) + ((along(to) - along(from)) * (level - across(from))) / (across(to) - across(from));
  const past = place - (along(corner) - 0.5);
  return past >= 0 && past <= Number(line[3]);
}

/** The cells of a grid, and whether a line parts two squares. */
function gridOf(parameters: readonly string[]): { cells: number[]; parts(from: Square, to: Square): boolean } {
  const cells = cellsOf(parameters);
  const lines = parameters.filter((word) => WORDS.GridLine.test(word));
  return { cells, parts: (from, to) => cells[from] !== cells[to] || lines.some((line) => meets(line, from, to)) };
}

function markings(parameters: readonly string[]): Markings {
  const { cells, parts } = gridOf(parameters);
  const gridLines = SQUARES.flatMap((square) =>
    [shifted(square, 1, 0), shifted(square, 0, 1)]
      .filter((neighbour) => neighbour !== NO_SQUARE && parts(square, neighbour))
      .map((neighbour) => [square, neighbour] as const),
  );
  return { gridLines, gridCells: cells };
}

export const grid: Condition = {
  name: 'GridChess',
  definition:
    'Lines part the board into sixteen cells of four squares. A move or a check must cross a line. The options shift the grid or give another.',
  parameters: { keywords: KEYWORDS, takes },
  markings,
  create({ parameters }) {
    const stray = parameters.find((word, at) => !KEYWORDS.includes(word) && !takes(word, parameters.slice(0, at)));
    if (stray) throw new InputError(`GridChess cannot take ${stray} here (example: GridChess Orthogonal bdf246)`);
    const { parts } = gridOf(parameters);
    const parted = new Uint8Array(64 * 64);
    for (const from of SQUARES) for (const to of SQUARES) parted[64 * from + to] = Number(parts(from, to));
    const crosses = (from: Square, to: Square) => parted[64 * from + to] === 1;
    // In the usual grid a castling king always crosses a line.
    const allowsCastling = parameters.length > 0 ? (move: MoveCode) => crosses(fromOf(move), toOf(move)) : undefined;
    return { ...bounded(crosses, allowsCastling), changes: { allowsStep: crosses } };
  },
};

export const contactGrid: Condition = {
  name: 'ContactGridChess',
  definition:
    'As Grid chess, and a move must also end next to a man that stands across a line. A man checks only if it would do so on taking the king, and is reborn only where it has such contact.',
  brings: ['GridChess'],
  create({ company }) {
    const { parts } = gridOf(company.find(({ condition }) => condition.name === grid.name)?.parameters ?? []);
    const contacts = SQUARES.map((square) =>
      Bitboard.of(SQUARES.filter((other) => distance(square, other) === 1 && parts(square, other))),
    );
    const hasContact = ({ position: { men } }: Game, square: Square) =>
      contacts[square].meets(men[WHITE]) || contacts[square].meets(men[BLACK]);
    return {
      promises: { ...FORBIDS_MOVES_AND_CHECKS, plainCaptures: !hasRule(company, 'Circe') },
      checks: checksByTrial,
      allowsRebirth: hasContact,
      allowsPosition: (game) => game.arrival === NO_SQUARE || hasContact(game, game.arrival),
    };
  },
};
