import { colourOf, NEUTRAL, PAWN, pieceOf } from '../board/man.js';
import { fromOf, isCastling, type MoveCode, toOf, victimOf } from '../board/move.js';
import { makeSquare, type Square } from '../board/square.js';
import { squaresIn } from '../problem/condition-squares.js';
import type { Man, Side } from '../problem/man.js';
import { type Effect, IMITATOR, type Move } from '../problem/move.js';
import { isShort } from '../rules/castling.js';
import { describeMove, sideCode } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import type { Spelling } from './spelling.js';
import {
  captureOf,
  makeLongMove,
  makeShortMove,
  newBoardOf,
  partnerOf,
  promotionOf,
  sideEffectsOf,
} from './write-move.js';
import { readEffectNote, type WrittenMove } from './written-move.js';

/** Those that pass a test, or all if none does. */
export function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.length > 1 ? items.filter(test) : items;
  return passing.length > 0 ? passing : items;
}

const touches = (effect: Effect, name: string): boolean =>
  makeSquare(effect.square) === name || (effect.type === 'shift' && makeSquare(effect.to) === name);

/** In Alice chess the letter of a board may follow that of the officer. */
function readingsOf(promotion: string, { effects }: Move): string[] {
  const board = effects.map(newBoardOf).find(Boolean);
  return board && promotion.endsWith(board) ? [promotion, promotion.slice(0, -1)] : [promotion];
}

const MOVERS_CHANGES = ['earlyChange', 'promotion', 'metamorphosis', 'transformation'];

/** The letters of the promotion, which come second if the man has only just become a pawn: `Sxa8=P=Q`. */
const promotionIn = ({ promotion, changes }: WrittenMove, { effects }: Move): string | undefined =>
  (effects.some(({ phase }) => phase === 'earlyChange') && changes?.[0]) || promotion;

const ONLY_SIGNS = /^[\s+#=!?]*$/;

/** Matches written moves with those of a game. */
export class Matcher {
  constructor(
    private readonly game: Game,
    readonly spelling: Spelling,
  ) {}

  /** The moves, legal or not, that a written one may stand for. `path` holds where the man has stood before. */
  candidates(written: WrittenMove, side: Side, path: readonly Square[] = []): MoveCode[] {
    const { game } = this;
    const { sharedHead, head, form } = written;
    if (sharedHead) {
      return [head, sharedHead].flatMap((one) =>
        this.candidates({ ...written, head: one, sharedHead: '' }, side, path),
      );
    }
    const start = game.generate(sideCode(side));
    game.moves.keep(start, (move, code) => this.fits(move, code, path), written);
    const codes = game.moves.take(start);
    // Where `Sd4` fits a neutral knight and the side's own, it is the side's own; and `e4` is the plain pawn's move.
    const isPlain = (code: MoveCode) => {
      const man = game.position.cells[fromOf(code)];
      const isFairyPawn = game.army.isPawn(man) && pieceOf(man) !== PAWN;
      return colourOf(man) !== NEUTRAL && !isFairyPawn && game.isLegal(code);
    };
    return form === 'move' ? preferring(codes, isPlain) : codes;
  }

  private fits(written: WrittenMove, code: MoveCode, path: readonly Square[]): boolean {
    const { form, head, squares, captures } = written;
    if (form === 'short' || form === 'long') {
      if (isCastling(code)) return !captures && isShort(code) === (form === 'short');
      return !this.game.followsWalks && this.isSpecial(written, code);
    }
    if (form === 'named' || form === 'exchange') return this.isSpecial(written, code);
    if (form === 'move' && !goesAs(written, code, path)) return false;
    // A random move, or one that is given by its two squares, may be any man's.
    if (head === '' && (form === 'any' || squares.length > 1)) return true;
    // A pawn that promotes before it moves is written as the officer.
    if (written.text.startsWith(`[${makeSquare(fromOf(code))}=`))
      return head.startsWith(readEffectNote(written.notes[0]).letters);
    const { army, position } = this.game;
    const man = position.cells[fromOf(code)];
    if (form === 'move' && army.isPawn(man) && !captures && squares.length < 2 && path.length === 0) {
      // With no sign of capture, `e4` is a step and `de4` a capture.
      const isCapture = position.cells[victimOf(code)] !== 0;
      const namesFile =
        head.toLowerCase() === makeSquare(fromOf(code))[0] && !this.spelling.namesOfficer(head, army.decode(man));
      if (isCapture ? head === '' : namesFile && this.game.followsWalks) return false;
    }
    return this.spelling.names(head, army.decode(man), [fromOf(code), ...path]);
  }

  /** Whether a move is the one with that name, that exchange of places, or a rule's own kind of castling. */
  private isSpecial(written: WrittenMove, code: MoveCode): boolean {
    const { form, head, squares } = written;
    if (form === 'exchange' && !squares.every((square) => square === fromOf(code) || square === toOf(code)))
      return false;
    const move = describeMove(this.game, code);
    if (form === 'named') return move.name !== undefined && makeShortMove(move, []).toLowerCase() === head;
    if (form === 'exchange') return partnerOf(move)?.square === move.to;
    return move.castling === form || this.isSpeltOut(written, move);
  }

  /** Whether a move is written just as fairymate writes it, in the long notation or the short. */
  isSpeltOut({ text }: WrittenMove, move: Move): boolean {
    const { language } = this.spelling;
    // Like men on its rank, on its file or on both make the short notation name more of the departure.
    const [beside, behind] = [move.from ^ 1, move.from ^ 8];
    const short = [[], [beside], [behind], [beside, behind]].map((rivals) => makeShortMove(move, rivals, language));
    return [makeLongMove(move, language), ...short].some(
      (own) => text.startsWith(own) && ONLY_SIGNS.test(text.slice(own.length)),
    );
  }

  private namesOfficer(letters: string, officer: Man): boolean {
    return officer.piece === IMITATOR
      ? letters.toUpperCase() === IMITATOR
      : this.spelling.namesOfficer(letters, officer);
  }

  /** Whether a move promotes as written. A promotion that is left out fits every choice. */
  promotesAs(written: WrittenMove, move: Move): boolean {
    const promotion = promotionIn(written, move);
    const officer = promotionOf(move);
    return !promotion || !officer || readingsOf(promotion, move).some((letters) => this.namesOfficer(letters, officer));
  }

  /** The same, where a promotion must also show the officer's attributes. */
  promotesJustAs(written: WrittenMove, move: Move): boolean {
    const promotion = promotionIn(written, move);
    const officer = promotionOf(move);
    return (
      !promotion ||
      !officer ||
      officer.piece === IMITATOR ||
      readingsOf(promotion, move).some((letters) => this.spelling.namesFully(letters, officer))
    );
  }

  /** Whether the man changes its walk just as often as is written, and to those pieces. */
  changesAs({ promotion, changes = [] }: WrittenMove, { effects }: Move): boolean {
    const written = promotion ? [promotion, ...changes] : [];
    const men = effects.flatMap((effect) =>
      effect.type === 'change' && MOVERS_CHANGES.includes(effect.phase) && effect.becomes.piece !== effect.man.piece
        ? effect.becomes
        : [],
    );
    return men.length === written.length && men.every((man, index) => this.spelling.namesOfficer(written[index], man));
  }

  /** Whether the side effects that the author notes are those of the move. */
  agrees(written: WrittenMove, move: Move): boolean {
    return this.hasEffects(written.notes, move) || this.isSpeltOut(written, move);
  }

  private hasEffects(notes: readonly string[], move: Move): boolean {
    const effects = [...sideEffectsOf(move), ...[partnerOf(move) ?? []].flat()];
    return notes.every((note) => {
      const { imitators } = move;
      if (imitators && note.startsWith(IMITATOR))
        return squaresIn(note.match(/[a-h][1-8]/g) ?? []).every((square) => imitators.includes(square));
      const { square, letters } = readEffectNote(note);
      const there = effects.filter((effect) => touches(effect, square));
      const change = there.find((effect) => effect.type === 'change' && effect.becomes.piece !== effect.man.piece);
      const becomesAs = !letters || change?.type !== 'change' || this.namesOfficer(letters, change.becomes);
      return there.length > 0 && becomesAs;
    });
  }
}

/** Whether a move goes by the written squares. A locust's capture may be named by its victim's square. */
function goesAs({ squares, file, captures, hasParts }: WrittenMove, code: MoveCode, path: readonly Square[]): boolean {
  const [to, victim] = [toOf(code), victimOf(code)];
  // Its parts are known only once it is played.
  if (hasParts) return true;
  if (file) return makeSquare(to)[0] === file;
  const arrival = squares[squares.length - 1];
  if (arrival !== to && !(captures && arrival === victim)) return false;
  const passes = (square: Square) => square === fromOf(code) || square === victim || path.includes(square);
  return squares.length === 1 || squares.slice(0, path.length > 0 ? -1 : 1).every(passes);
}

/** Whether a move of several parts stops on just the written squares. */
export function stopsAs({ squares }: WrittenMove, { parts, from }: Move): boolean {
  const stops = parts?.map(({ to }) => to) ?? [];
  return [stops, [from, ...stops]].some((route) => route.join() === squares.join());
}

/** Whether a move captures if, and only if, it is written so. */
export const capturesAs = (written: WrittenMove, move: Move): boolean =>
  (written.captures === true) === (captureOf(move) !== undefined);
