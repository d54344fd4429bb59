import { belongsTo } from '../board/man.js';
import type { MoveCode } from '../board/move.js';
import type { Square } from '../board/square.js';
import type { Move } from '../problem/move.js';
import { describeLastMove, sideCode } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import type { Claims } from './claims.js';
import { type LineShape, sideAt, type Turn } from './line-shape.js';
import { capturesAs, type Matcher, preferring, stopsAs } from './match.js';
import type { Passage } from './outline.js';
import { pathsOf } from './paths.js';
import { whyUnplayable } from './reasons.js';
import type { LineMove } from './write-line.js';
import { makeLongMove } from './write-move.js';
import type { WrittenMove } from './written-move.js';
import {
  bestOf,
  demerit,
  isFailure,
  joined,
  NOTHING,
  playedIn,
  type ReplayResult,
  type Slip,
  type SolutionPart,
} from './written-play.js';

/** The most moves tried for one solution. Random moves within random moves multiply. */
const MAX_WORK = 500_000;
/** What a move that is matched and described costs, beside one that is only tried. */
const WRITTEN_MOVE = 5;
/** A try may be followed a little past the stipulated length. */
const OVERRUN = 4;

export class TooLong extends Error {}

/** The mark after `Sa5/Sb4` speaks of both. */
const isMarked = (moves: readonly WrittenMove[], wanted: '!' | '?'): boolean =>
  moves.at(-1)?.mark === wanted && moves.every(({ mark = wanted }) => mark === wanted);

const isTry = ({ role, moves }: Passage): boolean => role === 'try' || isMarked(moves, '?');

/** A defence with `!` after a try refutes it, unless the author goes on to meet it. */
const isRefutation = ({ role, turn, moves, next, parent }: Passage): boolean =>
  role === 'refutation' ||
  (turn % 2 === 1 && parent?.turn === turn - 1 && isTry(parent) && isMarked(moves, '!') && next.every(isTry));

/** Whether a random move leaves another written move out: `Sd5` from `S~`, and `S~` from `~`. */
const isApart = (other: WrittenMove, random: WrittenMove): boolean =>
  other.form !== 'unreadable' && (other.form !== 'any' || (random.head === '' && other.head !== ''));

/** Plays through the passages of a solution. */
export class Replay {
  private readonly line: LineMove[] = [];

  constructor(
    private readonly game: Game,
    private readonly shape: LineShape,
    private readonly matcher: Matcher,
    private readonly claims: Claims,
    private readonly budget: { spent: number },
  ) {}

  /** Plays a passage and all that follows it from the diagram. Throws TooLong if the budget runs out. */
  open(passage: Passage): ReplayResult {
    const { steps, afterPass, slips, excused = [] } = this.follow(passage, this.shape.first, 'solution', false);
    const played = excused.length > 0 ? playedIn([...steps, ...afterPass]) : undefined;
    const unplayed = new Map(
      excused.filter(({ written }) => !played?.has(written)).map((slip) => [slip.written, slip]),
    );
    return { steps, afterPass, slips: [...slips, ...unplayed.values()] };
  }

  private spend(moves = 1): void {
    this.budget.spent += moves;
    if (this.budget.spent > MAX_WORK) throw new TooLong();
  }

  private slip(
    kind: Slip['kind'],
    part: SolutionPart,
    written: WrittenMove,
    turn: Turn,
    reason: string,
    played = 0,
  ): ReplayResult {
    const slip = { kind, part, written, turn, reason, line: [...this.line], index: this.line.length - played };
    return { ...NOTHING, slips: [slip] };
  }

  /** In help play a mark at the end of a line speaks of the whole line. */
  private partOf(passage: Passage): SolutionPart {
    if (isTry(passage)) return 'try';
    if (this.shape.kind === 'battle' || passage.next.length === 0) {
      return passage.label === 'doubtful' ? 'doubtful' : passage.label ? 'cook' : 'solution';
    }
    const parts = passage.next.map((next) => this.partOf(next));
    return parts.includes('solution') ? 'solution' : parts[0];
  }

  /** Goes from `turn` to a passage, over any turns that the author leaves empty. */
  private follow(passage: Passage, turn: Turn, outer: SolutionPart, lenient: boolean): ReplayResult {
    const { kind, first, last } = this.shape;
    const part = outer === 'solution' ? this.partOf(passage) : outer;
    const gap = passage.turn - turn;
    const slip = (as: Slip['kind'], reason: string) => this.slip(as, part, passage.moves[0], passage.turn, reason);
    if (passage.turn > last + (part === 'try' ? OVERRUN : 0)) return slip('fails', 'the stipulation has fewer moves');
    if (gap === 0) return this.playAlternatives(passage, part, lenient);
    if (gap < 0) return slip('unread', 'its number does not fit the stipulation');
    if (turn === first && gap === 1) return this.pass(() => this.follow(passage, turn + 1, 'setPlay', false));
    if (kind === 'series' && turn % 2 === 1) return this.follow(passage, turn + 1, part, lenient);
    if (kind === 'series' && gap % 2 === 0) {
      return joined(passage.moves.map((written) => this.fillPath(passage, written, gap / 2, part)));
    }
    if (gap > 1) return slip('unread', 'moves are missing before it');
    if (passage.isThreat && turn % 2 === 1 && !this.line.at(-1)?.move.check) {
      return this.pass(() => this.follow(passage, turn + 1, part, lenient));
    }
    const any: WrittenMove = { text: '~', at: passage.moves[0].at, form: 'any', head: '', squares: [], notes: [] };
    return this.playAlternatives({ turn, moves: [any], next: [passage], parent: passage.parent }, part, lenient);
  }

  private pass(play: () => ReplayResult): ReplayResult {
    this.game.pass();
    const { steps, slips, excused } = play();
    this.game.undo();
    return { steps: [], afterPass: steps, slips, excused };
  }

  /** After `Sa5/Sb4`, each mate of `Qc1/Qd2` need follow only one of the two: that is being `lenient`. */
  private playAlternatives(passage: Passage, part: SolutionPart, lenient: boolean): ReplayResult {
    const outcomes = passage.moves.map((written) => this.play(passage, written, part));
    const holding = outcomes.filter(({ steps }) => steps.length > 0);
    if (!lenient || holding.length === 0) return joined(outcomes);
    const excused = outcomes.flatMap(({ steps, slips }) => (steps.length > 0 ? [] : slips));
    return joined([...holding, { ...NOTHING, excused }]);
  }

  private play(passage: Passage, written: WrittenMove, part: SolutionPart): ReplayResult {
    const { game, shape } = this;
    const { turn } = passage;
    const side = sideAt(shape, turn);
    if (written.form === 'unreadable') return this.slip('unread', part, written, turn, 'it is not a move');
    const isRandom = written.form === 'any';
    const mayPass = isRandom && written.head === '' && shape.kind === 'battle' && turn % 2 === 1;
    const threat =
      mayPass && !game.inCheck(sideCode(side))
        ? this.pass(() => joined(passage.next.map((next) => this.follow(next, turn + 1, part, false))))
        : undefined;
    if (threat && threat.afterPass.length > 0) return threat;
    const moves = isRandom ? this.randomMoves(passage, written) : this.movesFor(written, turn);
    if (moves.length === 0) {
      // A move may be marked as wrong just because it is illegal.
      const isRight = written.form !== 'move' || /e\.? ?p/.test(written.text);
      if (written.mark === '?' && (this.line.length > 0 || (isRight && !isRandom))) return NOTHING;
      // Letters of another language prove nothing against the author.
      const kind = this.matcher.spelling.pieceIn(written.head) ? 'fails' : 'unread';
      return threat ?? this.slip(kind, part, written, turn, whyUnplayable(game, this.matcher, written, side));
    }
    const outcomes = moves.map((move) => this.playMove(passage, written, move, part));
    // What is given after any defence at all, and is no threat, must meet each of them.
    const unmet = threat && part === 'solution' && outcomes.find((outcome) => demerit(outcome) > 0);
    const best = unmet ? [unmet] : bestOf(outcomes);
    if (demerit(best[0]) > 0) return threat ?? best[0];
    // In help play the other readings of an ambiguous move are duals, so they are not the author's.
    if (!isRandom && (shape.kind !== 'battle' || best.length === 1)) return best[0];
    const all = joined(best);
    return { ...all, steps: all.steps.map((step) => ({ ...step, oneOfMany: true })) };
  }

  /** The moves that a random one stands for: not those that the author lists apart, unless they are all. */
  private randomMoves({ turn, parent }: Passage, random: WrittenMove): Move[] {
    const listed = (parent?.next ?? []).flatMap((other) => (other.turn === turn ? other.moves : []));
    this.spend(listed.length);
    const apart = listed.filter((other) => isApart(other, random)).flatMap((other) => this.movesFor(other, turn));
    return preferring(this.movesFor(random, turn), ({ code }) => !apart.some((move) => move.code === code));
  }

  /** The legal moves that fit a written one best. */
  private movesFor(written: WrittenMove, turn: Turn, path?: readonly Square[]): Move[] {
    const { game, matcher } = this;
    this.spend(WRITTEN_MOVE);
    const moves = matcher.candidates(written, sideAt(this.shape, turn), path).flatMap((code) => {
      if (!this.claims.play(code, turn)) return [];
      const move = describeLastMove(game);
      game.undo();
      return matcher.promotesAs(written, move) && (!written.hasParts || stopsAs(written, move)) ? [move] : [];
    });
    if (written.form === 'any') return moves;
    const spelt = preferring(moves, (move) => matcher.isSpeltOut(written, move));
    const capturing = preferring(spelt, (move) => capturesAs(written, move));
    const promoting = preferring(capturing, (move) => matcher.promotesJustAs(written, move));
    const agreeing = preferring(promoting, (move) => matcher.agrees(written, move));
    return preferring(agreeing, (move) => matcher.changesAs(written, move));
  }

  private playMove(passage: Passage, written: WrittenMove, move: Move, part: SolutionPart): ReplayResult {
    const { game, claims, line } = this;
    const { turn, next, label, zugzwang } = passage;
    this.spend(WRITTEN_MOVE);
    game.make(move.code);
    const goal = next.length === 0 || written.claim ? claims.goalAt(turn) : undefined;
    line.push({ move, goal });
    const reason = goal ? undefined : this.whyFails(passage, written, move, part);
    const lenient = passage.moves.length > 1 || written.form === 'any';
    const sequels = reason ? [] : next.map((sequel) => this.follow(sequel, turn + 1, part, lenient));
    const failure = reason && this.slip('fails', part, written, turn, reason, 1);
    const misnote = this.matcher.agrees(written, move)
      ? []
      : this.slip('misnote', part, written, turn, `the move is ${makeLongMove(move)}`, 1).slips;
    line.pop();
    game.undo();
    if (failure) return failure;
    const refutes = (index: number) => this.shape.kind === 'battle' && isRefutation(next[index]);
    const { steps, afterPass, slips, excused } = joined(sequels.filter((_, index) => !refutes(index)));
    const refuting = joined(sequels.filter((_, index) => refutes(index)));
    const isBattle = this.shape.kind === 'battle';
    const [threats, tries] = [afterPass.filter((one) => !one.isTry), isBattle ? steps.filter((one) => one.isTry) : []];
    const step = {
      move,
      written,
      next: isBattle ? steps.filter(({ isTry }) => !isTry) : steps,
      ...(goal && { goal }),
      ...(threats.length > 0 && { threats }),
      ...(tries.length > 0 && { tries }),
      ...(refuting.steps.length > 0 && { refutations: refuting.steps }),
      ...((isTry(passage) || written.mark === '?') && { isTry: true }),
      ...(label && { label }),
      ...(zugzwang && isBattle && turn % 2 === 0 && { zugzwang }),
      ...(steps.length === 0 && slips.some(isFailure) && { broken: true }),
    };
    // A line of help play that ends in a try is a try as a whole.
    const failsAsTry = !isBattle && steps.length === 0 && part !== 'solution' && part !== 'doubtful' && next.length > 0;
    return {
      steps: failsAsTry ? [] : [step],
      afterPass: [],
      slips: [...misnote, ...slips, ...refuting.slips],
      excused,
    };
  }

  /** Why a legal move that does not reach the goal is not what the author says. */
  private whyFails({ turn, next }: Passage, written: WrittenMove, move: Move, part: SolutionPart): string | undefined {
    const { kind, last, ending, parried } = this.shape;
    const isMeant = part !== 'try';
    // In a try, `Qf7#?` and a mate that gets an answer are the mates that fail.
    if (!isMeant && this.line.length > 1 && (written.mark === '?' || next.length > 0) && written.claim)
      return undefined;
    const short = this.claims.whyShort(written, turn, isMeant && this.line.length > 0);
    if (short) return short;
    if (kind === 'series' && move.check && turn % 2 === 0 && next.some((sequel) => sequel.turn > turn + 1)) {
      const endsIntroduction = turn + 2 === this.shape.seriesStart;
      if (!endsIntroduction) return parried ? 'its check is not parried' : 'it checks before the end of the series';
    }
    const closes = turn === last - 1 || next.some((sequel) => sequel.turn === turn + 1 && sequel.moves[0].claim);
    const isForcing = ending === 'forced' && isMeant && closes && (last - turn) % 2 === 1;
    // Short of the last move of battle or parry play, the mate that the author gives may be one defence among others.
    return isForcing && ((kind !== 'battle' && !parried) || turn === last - 1)
      ? this.claims.whyNotForced(turn)
      : undefined;
  }

  /** Finds the moves that `4-7.e8=B` leaves out. The author would have written a capture, so those come last. */
  private fillPath(passage: Passage, written: WrittenMove, length: number, part: SolutionPart): ReplayResult {
    const { game, shape } = this;
    const side = sideCode(sideAt(shape, passage.turn));
    if (written.form === 'unreadable') return this.play(passage, written, part);
    const { cells } = game.position;
    const piece = this.matcher.spelling.pieceIn(written.head);
    const starts = [...cells.subarray(0, 64).keys()].filter((square) => {
      const mayBecome = game.army.isPawn(cells[square]) || game.rules.effects.length > 0 || written.head === '';
      return belongsTo(cells[square], side) && (mayBecome || game.army.decode(cells[square]).piece === piece);
    });
    const arrivals = (path: readonly Square[]) => this.movesFor(written, passage.turn, path).map(({ code }) => code);
    const outcomes: ReplayResult[] = [];
    for (const mayCapture of [false, true]) {
      for (const paths of pathsOf(game, starts, { side, length, mayCapture, arrivals, spend: () => this.spend() })) {
        const outcome = this.playPath(passage, written, paths[0], part);
        outcomes.push(outcome);
        if (paths.length > 1 && demerit(outcome) === 0) outcomes.push(this.playPath(passage, written, paths[1], part));
      }
      if (outcomes.some((outcome) => demerit(outcome) === 0)) break;
    }
    if (outcomes.length === 0) {
      return this.slip('fails', part, written, passage.turn, `no man gets there in ${length + 1} moves`);
    }
    const [best, second] = bestOf(outcomes);
    return second && demerit(best) === 0 ? joined([best, this.secondPath(best, second, written, passage, part)]) : best;
  }

  private secondPath(
    first: ReplayResult,
    second: ReplayResult,
    written: WrittenMove,
    { turn }: Passage,
    part: SolutionPart,
  ): ReplayResult {
    const line = [...this.line];
    let index = line.length;
    for (let [step] = second.steps, [own] = first.steps; step; [step] = step.next, [own] = own?.next ?? []) {
      if (index === line.length && own?.move.code === step.move.code) index++;
      line.push(step);
    }
    const slip: Slip = { kind: 'secondPath', part, written, turn, line, index, reason: 'it has a second path' };
    return { ...NOTHING, slips: [slip] };
  }

  private playPath(
    passage: Passage,
    written: WrittenMove,
    [code, ...rest]: readonly MoveCode[],
    part: SolutionPart,
  ): ReplayResult {
    const { game, line } = this;
    game.make(code);
    const move = describeLastMove(game);
    if (rest.length === 0) {
      game.undo();
      return this.playMove(passage, written, move, part);
    }
    line.push({ move });
    const { steps, slips } = this.playPath(passage, written, rest, part);
    line.pop();
    game.undo();
    return { steps: steps.length > 0 ? [{ move, next: steps }] : [], afterPass: [], slips };
  }
}
