import { EVERYWHERE, type Squares } from '../board/bitboard.js';
import { BLACK, isRoyal, type ManCode, opponentOf, ownerOf, type SideCode, WHITE, withPiece } from '../board/man.js';
import {
  capturesOn,
  choiceOf,
  fromOf,
  isCastling,
  isEnPassant,
  isSpecial,
  type MoveCode,
  NO_MOVE,
  sideOf,
  toOf,
  victimOf,
} from '../board/move.js';
import { beforeOf, CASTLING_CELL, cellOf, EN_PASSANT_CELL, MAX_PLIES, Position } from '../board/position.js';
import { NO_SQUARE, rankOf, type Square } from '../board/square.js';
import type { Army } from './army.js';
import { loseCastlingRights, mayPassThrough, renewCastlingRight, rookFrom, rookTo } from './castling.js';
import { chainOfMoves, chainOfTests, chainsOfAttack } from './chains.js';
import { Choices } from './choices.js';
import { enPassantAfter } from './en-passant.js';
import { Endings } from './endings.js';
import type { FinalPosition } from './final-position.js';
import { Generator } from './generator.js';
import type { GoalRule } from './goal.js';
import { passesAll } from './man-filters.js';
import { MoveList } from './move-list.js';
import type { Origins } from './origins.js';
import { Ranking } from './ranking.js';
import type { Asks, Attacks, Generate } from './rule.js';
import type { Rulebook } from './rulebook.js';
import { anywhere, SpecialMoves, type TargetsOf } from './special-moves.js';
import { Walker } from './walker.js';

/** Room on the move stack: a generous mean for a ply, and plies for the tests that look ahead. */
const MOVES_PER_PLY = 512;
const SPARE_PLIES = 16;
const NO_DUTIES: Rulebook['duties'] = [];

/** A position under its rules: lists moves, plays them and takes them back. */
export class Game {
  readonly position = new Position();
  readonly moves: MoveList;
  readonly generator: Generator;
  readonly walker: Walker;
  readonly special: SpecialMoves;
  readonly endings: Endings;
  /** What the goal asks about, if it does. `setUp` provides them. */
  origins: Origins | undefined = undefined;
  finalPosition: FinalPosition | undefined = undefined;
  /** The number of moves played, and those moves. */
  ply = 0;
  readonly line = new Int32Array(MAX_PLIES);
  /** By ply: where the move starts in the position's journal, and the man that it captured or 0. */
  readonly starts = new Int32Array(MAX_PLIES);
  readonly victims = new Uint16Array(MAX_PLIES);
  /** By journal index: the phase of an entry that a rule's effect wrote. */
  readonly phases: Uint8Array = new Uint8Array(this.position.journal.length);
  /** By ply: where the rules' effects start in the journal, if there are any. */
  readonly effectStarts = new Int32Array(MAX_PLIES);
  private readonly moverSquares = new Int8Array(MAX_PLIES);
  /** Whether the man on `from` attacks `target` for a side, under all the rules. */
  readonly attacks: Attacks;
  /** Absent where the walks alone decide. */
  private readonly checks: Attacks | undefined;
  /** Absent where no rule has its own say. */
  private readonly checkTest: Asks | undefined;
  private readonly addBentMoves: Generate | undefined;
  private readonly choices = new Choices(this);
  private readonly rankings: readonly (Ranking | undefined)[];

  /** `plies` is the most moves whose lists will be on the stack at once. */
  constructor(
    readonly army: Army,
    readonly rules: Rulebook,
    readonly goals: readonly GoalRule[],
    plies: number,
  ) {
    const multiplies = rules.generators.length + rules.choices.length + rules.moveKinds.length > 0;
    this.moves = new MoveList((plies + SPARE_PLIES) * (multiplies ? 8 * MOVES_PER_PLY : MOVES_PER_PLY));
    this.generator = new Generator(this.position, army, this.moves, rules);
    this.walker = new Walker(this);
    this.special = new SpecialMoves(this, this.choices);
    this.addBentMoves = chainOfMoves(this);
    ({ attacks: this.attacks, checks: this.checks } = chainsOfAttack(this));
    this.checkTest = chainOfTests(this, rules.checkTests, (side) => this.checkerOf(side) !== NO_SQUARE);
    this.endings = new Endings(this);
    this.rankings = [WHITE, BLACK].map((side) => rules.ranks[side] && new Ranking(this, side, rules.ranks[side]));
  }

  /** Pushes a side's moves on `moves` and returns where they start. `play` tells which of them are legal. */
  generate(side: SideCode): number {
    const ranking = this.rankings[side];
    return ranking === undefined ? this.generateUnranked(side) : ranking.generate();
  }

  /** The same, heedless of a duty to play the highest ranking move. It tells as well whether a side can move at all. */
  generateUnranked(side: SideCode): number {
    return this.generateTowards(side, anywhere);
  }

  /** The same, but the moves that neither arrive nor capture on their man's targets may be left out. */
  generateTowards(side: SideCode, targetsOf: TargetsOf): number {
    const start = this.moves.length;
    const men = this.position.men[side];
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) this.addMoves(side, from, targetsOf(from));
    if (this.rules.addsBySide) this.special.add(side, true, targetsOf);
    return start;
  }

  /** Pushes one man's moves: at least those that arrive or capture on `targets`, and all castling and en passant. */
  generateFrom(side: SideCode, from: Square, targets: Squares): void {
    const start = this.moves.length;
    this.addFirstOutcomes(side, from, targets);
    this.complete(side, start);
  }

  /** Turns the first outcomes from `start` on into generated moves: adds their other outcomes, and heeds the ranks. */
  complete(side: SideCode, start: number): void {
    this.addOutcomes(start);
    this.rankings[side]?.restrict(start);
  }

  /** Adds the other outcomes of the moves from `start` on. */
  addOutcomes(start: number): void {
    if (this.rules.choices.length > 0) this.choices.addOutcomes(start);
  }

  /** As `generateFrom`, heedless of ranks. */
  addMoves(side: SideCode, from: Square, targets: Squares): void {
    const start = this.moves.length;
    this.addFirstOutcomes(side, from, targets);
    this.addOutcomes(start);
  }

  /** The same, but of a move whose effects offer a choice only the first outcome. */
  addFirstOutcomes(side: SideCode, from: Square, targets: Squares): void {
    const { rules, position, moves } = this;
    const start = moves.length;
    if (this.addBentMoves === undefined) this.generator.addWalk(side, from, targets);
    else this.addBentMoves(side, from, targets);
    if (position.cells[CASTLING_CELL] !== 0 && from === position.kings[side]) this.generator.addCastlings(side, from);
    if (rules.manFilters.length > 0 && moves.length > start && !passesAll(rules.manFilters, this, side, from))
      moves.length = start;
    for (let index = 0; index < rules.moveFilters.length; index++) moves.keep(start, rules.moveFilters[index], this);
  }

  /** Pushes a man's captures on one square, which `targets` holds, as a rule whatever `allowsMove` would say. */
  addCaptures(side: SideCode, from: Square, targets: Squares, victim: Square): void {
    const start = this.moves.length;
    if (this.rules.replacesCaptures) this.addFirstOutcomes(side, from, targets);
    else if (this.walker.bends(from)) this.walker.addMoves(side, from);
    else this.generator.addCapture(side, from, targets, victim);
    this.moves.keep(start, capturesOn, victim);
    this.addOutcomes(start);
  }

  /** Plays a generated move if it is legal, and says whether it did. */
  play(move: MoveCode, mayExposeKing = false, duties = this.rules.duties): boolean {
    if (isCastling(move) && !mayPassThrough(this, move)) return false;
    if (this.make(move) && this.wasLegal(move, mayExposeKing, duties)) return true;
    this.undo();
    return false;
  }

  /** The same question of the move just made, unless it castles. */
  wasLegal(move: MoveCode, mayExposeKing = false, duties = this.rules.duties): boolean {
    return (mayExposeKing || !this.inCheck(sideOf(move))) && this.allowsPosition(move) && this.passes(duties, move);
  }

  /** Carries out a move, legal or not, and says whether its effects were possible. It must be undone either way. */
  make(move: MoveCode): boolean {
    if (isSpecial(move)) return this.special.make(move);
    const { position, army, rules } = this;
    const { cells } = position;
    const from = fromOf(move);
    const to = toOf(move);
    const victim = victimOf(move);
    const man = cells[from];
    const start = position.journalLength;
    const stepsAsPawn = army.stepsAsPawn(man);
    const stance = stepsAsPawn && rules.stances.length > 0 ? this.choices.stanceOf(move) : 0;
    this.line[this.ply] = move;
    this.victims[this.ply] = victim === from ? 0 : cells[victim];
    this.starts[this.ply++] = start;
    this.choices.unread[this.ply] = choiceOf(move);
    position.put(from, 0);
    if (victim !== to) position.put(victim, 0);
    position.put(to, man);
    let enPassant = 0;
    if (stepsAsPawn) {
      const promotes = this.promotes(man, sideOf(move), to);
      if (!promotes || rankOf(to) % 7 !== 0) enPassant = enPassantAfter(this, move, man, stance);
      if (promotes && !rules.defersPromotion) position.put(to, this.promoted(man));
    } else if (isCastling(move)) this.shift(rookFrom(move), rookTo(move));
    position.remember(EN_PASSANT_CELL, enPassant);
    if (cells[CASTLING_CELL] !== 0) loseCastlingRights(position, start);
    return rules.effects.length === 0 || this.applyEffects(move);
  }

  /** Lets the other side move again, as for a threat. It must be undone. */
  pass(): void {
    this.line[this.ply] = NO_MOVE;
    this.victims[this.ply] = 0;
    this.effectStarts[this.ply] = this.position.journalLength;
    this.starts[this.ply++] = this.position.journalLength;
    this.position.remember(EN_PASSANT_CELL, 0);
    for (const forget of this.rules.passes) forget(this);
  }

  undo(): void {
    this.position.rewind(this.starts[--this.ply]);
  }

  /**
   * Puts everything back as it was before the move last played, so that a rule can ask what held then. Returns the
   * length to which the rule must rewind the position afterwards.
   */
  lookBack(): number {
    const { position } = this;
    const now = position.journalLength;
    for (let index = now - 1; index >= this.starts[this.ply - 1]; index--) {
      const entry = position.journal[index];
      if (cellOf(entry) < 64) position.put(cellOf(entry), beforeOf(entry));
      else position.remember(cellOf(entry), beforeOf(entry));
    }
    return now;
  }

  inCheck(side: SideCode): boolean {
    return this.checkTest === undefined ? this.checkerOf(side) !== NO_SQUARE : this.checkTest(side);
  }

  /** The square of a man who checks a side's king, unless a rule's `inCheck` says otherwise. */
  checkerOf(side: SideCode): Square {
    const king = this.position.kings[side];
    return king === NO_SQUARE || this.kingWouldReturn(side) ? NO_SQUARE : this.attackerOf(king, opponentOf(side));
  }

  /** Whether a side's king would be reborn whoever took him, which is quicker to see than that nobody could. */
  kingWouldReturn(side: SideCode): boolean {
    const { rules, position } = this;
    const king = position.kings[side];
    if (!rules.kingsReturn || this.army.overleaps || king === NO_SQUARE) return false;
    return position.cells[rules.rebirthSquare?.(position.cells[king], king, opponentOf(side)) ?? king] === 0;
  }

  /** The square of a man of `side` that would check a king on `target`. */
  attackerOf(target: Square, side: SideCode): Square {
    const { men, cells, occupied } = this.position;
    const { army, checks, rules } = this;
    const needsAttack = checks === undefined || rules.promises.checkNeedsAttack;
    const own = men[side];
    const near = needsAttack || rules.checksAreWalks ? army.origins[side][target] : EVERYWHERE;
    for (let from = own.firstAmong(near); from !== NO_SQUARE; from = own.afterAmong(from, near)) {
      const mayCheck =
        !needsAttack ||
        army.walkOf(cells[from], side).captures.openRoute(from, target, occupied) !== undefined ||
        (rules.exceptsKings && isRoyal(cells[from]));
      if (mayCheck && (checks === undefined || checks(side, from, target))) return from;
    }
    return NO_SQUARE;
  }

  /** Whether that one man would. */
  givesCheck(side: SideCode, from: Square, target: Square): boolean {
    return this.checks === undefined ? this.walksTo(side, from, target) : this.checks(side, from, target);
  }

  /** Whether the walk of the man on `from`, or of another in its place, could capture on `target`. */
  walksTo(side: SideCode, from: Square, target: Square, as = this.position.cells[from]): boolean {
    return this.army.walkOf(as, side).captures.openRoute(from, target, this.position.occupied) !== undefined;
  }

  /** For code off the hot path. */
  legalMoves(side: SideCode): MoveCode[] {
    return this.moves.take(this.generate(side)).filter((move) => this.isLegal(move));
  }

  isLegal(move: MoveCode): boolean {
    if (!this.play(move)) return false;
    this.undo();
    return true;
  }

  /** Whether a generated move is a way out of mate: it is legal, or fails only in a duty. */
  isEscape(move: MoveCode): boolean {
    if (!this.play(move, false, NO_DUTIES)) return false;
    this.undo();
    return true;
  }

  /** Whether no rule bends the walks or adds moves to theirs. */
  get followsWalks(): boolean {
    return this.addBentMoves === undefined;
  }

  get lastMove(): MoveCode {
    return this.line[this.ply - 1];
  }

  /** Where the man that made that move has come to rest, if anywhere. */
  get arrival(): Square {
    return this.rules.effects.length > 0 || isSpecial(this.lastMove) ? this.moverSquare : toOf(this.lastMove);
  }

  /** The man that the move last played captured, or 0. */
  get victim(): ManCode {
    return this.victims[this.ply - 1];
  }

  /** The man that made the move last played, as it was before. */
  get mover(): ManCode {
    return beforeOf(this.position.journal[this.starts[this.ply - 1]]);
  }

  /** Where rules have effects: where that man stands now, if anywhere. A rule that takes it elsewhere says so here. */
  get moverSquare(): Square {
    return this.moverSquares[this.ply - 1];
  }

  set moverSquare(square: Square) {
    this.moverSquares[this.ply - 1] = square;
  }

  /** Whether the move last played captured en passant. */
  isEnPassant(): boolean {
    return isEnPassant(isSpecial(this.lastMove) ? this.special.firstParts[this.ply - 1] : this.lastMove);
  }

  /** For effects: lets the player choose one of `count` outcomes. Each makes a move of its own. */
  choose(count: number): number {
    return this.choices.choose(count);
  }

  promotes(man: ManCode, side: SideCode, square: Square): boolean {
    return this.army.walkOf(man, ownerOf(man, side)).promotionSquares.has(square);
  }

  /** For effects: promotes the man on a square, as the player chooses, if a side's pawn promotes there. */
  promoteIfDue(square: Square, side: SideCode): void {
    const man = this.position.cells[square];
    if (!this.promotes(man, side, square)) return;
    for (const allows of this.rules.promotionFilters) if (!allows(this, square)) return;
    this.position.put(square, this.promoted(man));
    for (const follow of this.rules.afterPromotion) follow(this, square);
  }

  /** For effects: whether the rules let a captured man return on a square. */
  allowsRebirth(square: Square): boolean {
    const filters = this.rules.rebirthFilters;
    for (let index = 0; index < filters.length; index++) if (!filters[index](this, square)) return false;
    return true;
  }

  /** For effects: takes a man to another square. */
  shift(from: Square, to: Square): void {
    const man = this.position.cells[from];
    this.position.put(from, 0);
    this.position.put(to, man);
  }

  /** For effects: a king or rook that stands here by rebirth may castle. */
  renewCastlingRight(square: Square): void {
    renewCastlingRight(this.position, square);
  }

  /** Whether every rule allows the position after a move. */
  allowsPosition(move: MoveCode): boolean {
    return this.passes(this.rules.positionFilters, move);
  }

  private passes(filters: Rulebook['duties'], move: MoveCode): boolean {
    for (let index = 0; index < filters.length; index++) if (!filters[index](this, move)) return false;
    return true;
  }

  private promoted(pawn: ManCode): ManCode {
    const officers = this.army.promotionsOf(pawn);
    return withPiece(pawn, officers[this.choose(officers.length)]);
  }

  /** Follows the movement of the men. */
  applyEffects(move: MoveCode): boolean {
    const { position, phases } = this;
    const { effects } = this.rules;
    this.moverSquare = toOf(move);
    this.effectStarts[this.ply - 1] = position.journalLength;
    if (this.victim === 0 && this.rules.onlyCapturesHaveEffects) return true;
    for (let index = 0; index < effects.length; index++) {
      const start = position.journalLength;
      if (!effects[index].apply(this, move)) return false;
      for (let entry = start; entry < position.journalLength; entry++) phases[entry] = effects[index].phase;
      if (position.journalLength !== start && position.cells[CASTLING_CELL] !== 0) loseCastlingRights(position, start);
    }
    return true;
  }
}
