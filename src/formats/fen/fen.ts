import { opponentOf } from '../../board/man.js';
import { makeSquare, parseSquare, rankOf, type Square } from '../../board/square.js';
import { InputError } from '../../problem/error.js';
import type { PlacedMan, Side } from '../../problem/man.js';
import type { Diagram, Setting } from '../../problem/problem.js';
import { isPosition, parseStipulation } from '../../problem/stipulation.js';
import { starterOf, turnsOf } from '../../problem/turns.js';
import { manOn } from '../../problem/twins.js';
import { capitalised } from '../../problem/wording.js';
import { sideName } from '../../rules/describe.js';
import type { Draft } from '../draft.js';
import { parseForsyth } from '../popeye/forsyth.js';
import { pieceNamed, place } from '../popeye/men.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { quoted } from '../source.js';

/** The fields of a FEN after its board. */
export interface FenFields {
  readonly side?: Side;
  readonly castling?: string;
  readonly passed?: Square;
}

/** Matches at the start of a text that starts with a board. */
export const BOARD = /^\s*(?:[-+=.a-z\d(!)]{1,40}\/){5,12}[-+=.a-z\d(!)]{0,40}/i;
const FIELDS = /^\s+([wb])(?:\s+(-|[KQHA]{1,4})(?:\s+(-|[a-h][1-8])(?:\s+\d+\s+\d+(?![^\s;]))?)?)?(?![^\s;])/i;

const CASTLINGS = [
  { letter: 'K', colour: 'white', king: 4, rook: 7 },
  { letter: 'Q', colour: 'white', king: 4, rook: 0 },
  { letter: 'k', colour: 'black', king: 60, rook: 63 },
  { letter: 'q', colour: 'black', king: 60, rook: 56 },
] as const;

/** The castlings whose king and rook are at home. */
function castlingsAtHome(men: readonly PlacedMan[]) {
  const stands = (square: Square, piece: string, colour: Side) =>
    manOn(men, square)?.piece === piece && manOn(men, square)?.colour === colour;
  return CASTLINGS.filter(({ colour, king, rook }) => stands(king, 'K', colour) && stands(rook, 'R', colour));
}

/** The figures turned upside down, whose meaning is customary. Any other needs a legend. */
const FIGURES: Record<string, string> = { '(Q2)': 'G', '(R2)': 'RH', '(B2)': 'BH', '(S2)': 'N', '(N2)': 'N' };

/** The piece that an entry's legend puts on a square. */
type Legend = (square: Square) => string | undefined;

export function assume({ assumptions }: Draft, sentence: string): void {
  if (!assumptions.includes(sentence)) assumptions.push(sentence);
}

/** Puts the men of a FEN into a draft, and returns its other fields and the text after them. */
export function readFen(
  draft: Draft,
  text: string,
  vocabulary: Vocabulary,
  legend?: Legend,
): FenFields & { readonly rest: string } {
  const [start, board] = /^\s*([^\s;]*)/.exec(text) as RegExpExecArray;
  const isForsyth = /s/i.test(board.replace(/\...|\(!?.\d\)/g, ''));
  const pieceOf = (letters: string): string => {
    const figure = letters.toUpperCase();
    if (figure === 'N' && !isForsyth) return 'S';
    if (figure === 'N') assume(draft, 'The position has S for the knight, so N is read as a nightrider.');
    if (figure[0] !== '(') return pieceNamed(letters, vocabulary);
    const piece = vocabulary.catalogue.pieces.find(({ symbol }) => symbol === FIGURES[figure]);
    if (!piece) throw new InputError(`the turned figure ${quoted(letters)} stands for several pieces: name the piece`);
    assume(draft, `The turned figure ${figure} is read as a ${piece.name}.`);
    return piece.symbol;
  };
  const { men, size } = parseForsyth(board, (letters, square) => legend?.(square) ?? pieceOf(letters));
  if (size !== 64) throw new InputError(`the position ${quoted(board)} has ${size} squares, not 64`);
  for (const man of men) place(draft.men, man);
  const [fields = '', side, castling, passed = ''] = FIELDS.exec(text.slice(start.length)) ?? [];
  return {
    side: side ? (side.toLowerCase() === 'w' ? 'white' : 'black') : undefined,
    // Shredder's FEN names the rooks' files.
    castling: castling?.replace(/[HAha]/g, (file) => 'KQkq'['HAha'.indexOf(file)]),
    passed: parseSquare(passed),
    rest: text.slice(start.length + fields.length),
  };
}

function lostCastlings(men: readonly PlacedMan[], castling: string | undefined): Square[] {
  return castlingsAtHome(men).flatMap(({ letter, rook }) => (castling?.includes(letter) === false ? [rook] : []));
}

/** For a position from a game: the side to move mates in so many moves or, if they are below 0, is mated. */
export function takeAsGame(draft: Draft, { side = 'white', castling, passed }: FenFields, moves: number): void {
  const noCastling = lostCastlings(draft.men, castling);
  draft.stipulation = parseStipulation(`#${moves < 0 ? 1 - moves : moves}`);
  draft.options = {
    ...draft.options,
    ...(moves < 0 && { postKeyPlay: true }),
    ...((side === 'black') === moves > 0 && { halfDuplex: true }),
    ...(noCastling.length > 0 && { noCastling }),
    ...(passed !== undefined && { enPassant: [passed] }),
    ...(castling !== undefined && { rightsGiven: true }),
  };
  if (moves < 0) draft.remarks.push(`${side} is to move and is mated in ${-moves}: read as the play after the key`);
}

/** Whether a man stands beside the pawn that passed a square, or a twin may put one there. */
function mayBeTaken({ men, twins }: Draft, passed: Square): boolean {
  const pawn = passed + (passed < 32 ? 8 : -8);
  return twins.length > 0 || men.some(({ square }) => rankOf(square) === rankOf(pawn) && Math.abs(square - pawn) === 1);
}

/** For a problem: exporters fill these fields by habit, so the conventions hold. Says so where that could matter. */
export function takeAsProblem(draft: Draft, { side, castling, passed }: FenFields): void {
  const { starter, options, men } = draft;
  // In a proof game the fields tell of the end of the play.
  if (!starter || (draft.stipulation && isPosition(draft.stipulation.goal))) return;
  if (side && side !== starter && !options.duplex)
    assume(
      draft,
      `${capitalised(starter)} starts, by the stipulation, though the FEN has ${capitalised(side)} to move.`,
    );
  const lost = lostCastlings(men, castling).filter((rook) => !mayNotCastle(draft, rook));
  if (lost.length > 0) {
    const squares = lost.map(makeSquare).join('');
    assume(draft, `The FEN's castling field is set aside: to forbid castling, give the option NoCastling ${squares}.`);
  }
  if (passed !== undefined && !options.enPassant?.includes(passed) && mayBeTaken(draft, passed)) {
    const square = makeSquare(passed);
    assume(
      draft,
      `The FEN's en passant field is set aside: to allow the capture, give the option EnPassant ${square}.`,
    );
  }
}

function mayNotCastle({ options }: Pick<Diagram, 'options'>, rook: Square): boolean {
  const king = rook < 8 ? 4 : 60;
  return options.noCastling?.some((square) => square === rook || square === king) === true;
}

function makeBoard(men: readonly PlacedMan[]): string {
  const cells = new Array<string>(64).fill('1');
  for (const { colour, piece, square } of men) {
    const letter = piece === 'S' ? 'N' : piece;
    cells[square ^ 56] = colour === 'white' ? letter : letter.toLowerCase();
  }
  return cells
    .join('')
    .replace(/.{8}(?!$)/g, '$&/')
    .replace(/1+/g, (empty) => String(empty.length));
}

/** The four fields that FEN and EPD share. Throws an InputError unless the setting is orthodox. */
export function makeFields(setting: Setting): string {
  const { men, conditions, options, ownPieces = [] } = setting;
  const isOrthodox = (piece: string) => /^[KQRBSP]$/.test(piece) && !ownPieces.some(({ symbol }) => symbol === piece);
  const fairy = [...men, ...(setting.start?.men ?? [])].find(
    (man) => !isOrthodox(man.piece) || man.colour === 'neutral' || man.attributes?.length,
  );
  const obstacle = conditions[0]?.name ?? (fairy && `the fairy man on ${makeSquare(fairy.square)}`);
  if (obstacle) throw new InputError(`FEN and PGN hold only orthodox chess, not ${obstacle}`);
  const isProofGame = isPosition(setting.stipulation.goal);
  const side = sideName(isProofGame ? opponentOf(turnsOf(setting).reacher) : starterOf(setting));
  const castling = castlingsAtHome(men).flatMap(({ letter, rook }) => (mayNotCastle(setting, rook) ? [] : letter));
  const [rank, forward] = side === 'white' ? [5, -8] : [2, 8];
  const passed = options.enPassant?.find(
    (square) => rankOf(square) === rank && manOn(men, square + forward)?.piece === 'P',
  );
  return [makeBoard(men), side[0], castling.join('') || '-', passed === undefined ? '-' : makeSquare(passed)].join(' ');
}
