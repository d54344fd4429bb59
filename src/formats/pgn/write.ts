import { makeSquare } from '../../board/square.js';
import { readSolution } from '../../notation/read-solution.js';
import { rivalsOf } from '../../notation/rivals.js';
import { makeShortMove } from '../../notation/write-move.js';
import type { Step } from '../../notation/written-play.js';
import { InputError } from '../../problem/error.js';
import type { Side } from '../../problem/man.js';
import type { Problem, Setting } from '../../problem/problem.js';
import { turnsOf } from '../../problem/turns.js';
import type { Catalogue } from '../../rules/condition.js';
import { sideName } from '../../rules/describe.js';
import type { Game } from '../../rules/game.js';
import { openSetting } from '../../rules/open.js';
import { makeFields } from '../fen/fen.js';
import { mateIn, solutionOfTwin, twinsOf } from '../fen/write.js';
import { MAX_NESTING } from '../limits.js';
import type { PgnMove } from '../on-demand.cjs';
import { vocabularyOf } from '../popeye/vocabulary.js';
import type { WriteOptions } from '../popeye/write.js';
import { isNote, makeComments, makeComposers, makeTags } from '../tags.js';

/** Lines that transpose are written out one by one, so a short text can mean very many moves. */
const MAX_MOVES = 5000;

/** Turns the author's play into a main line with variations. */
class Movetext {
  private room = MAX_MOVES;

  constructor(private readonly game: Game) {}

  line(steps: readonly Step[], depth = 0): PgnMove[] {
    const ordered = steps.toSorted((a, b) => Number(!!(a.isTry || a.label)) - Number(!!(b.isTry || b.label)));
    if (ordered.length === 0 || this.room <= 0) return [];
    const [main, ...rest] = this.follow(ordered[0], depth);
    const variations = depth < MAX_NESTING ? ordered.slice(1).map((step) => this.follow(step, depth + 1)) : [];
    return [{ ...main, ravs: variations.map((moves) => ({ moves })) }, ...rest];
  }

  private follow({ move, goal, next, refutations = [], isTry }: Step, depth: number): PgnMove[] {
    const { game } = this;
    const short = makeShortMove(move, rivalsOf(game, move.code));
    const san = short.replaceAll('S', 'N').replaceAll('0', 'O').replace(' e.p.', '');
    const sign = goal === 'mate' ? '#' : move.check ? '+' : '';
    this.room--;
    game.make(move.code);
    const sequel = this.line([...next, ...refutations], depth);
    game.undo();
    return [{ move: san + sign + (isTry ? '?' : '') }, ...sequel];
  }
}

function makeMovetext(moves: readonly PgnMove[], first: number): string {
  return moves
    .map(({ move, ravs = [] }, index) => {
      const ply = first + index;
      const isResumed = index === 0 || moves[index - 1].ravs?.length;
      const number = ply % 2 === 0 ? `${ply / 2 + 1}. ` : isResumed ? `${(ply + 1) / 2}... ` : '';
      return [number + move, ...ravs.map((variation) => `(${makeMovetext(variation.moves, ply)})`)].join(' ');
    })
    .join(' ');
}

/** The moves of the solution that can be played. Threats, set play and series need passes, which PGN lacks. */
function movetextOf(solution: string | undefined, setting: Setting, catalogue: Catalogue): string {
  const { game, starter } = openSetting(setting, catalogue);
  // The moves of a proof game do not start from the FEN.
  if (!solution || turnsOf(setting).isSeries || game.finalPosition) return '';
  const [{ steps }] = readSolution(solution, [{ ...setting, letter: undefined }], catalogue).outcomes;
  return makeMovetext(new Movetext(game).line(steps), sideName(starter) === 'white' ? 0 : 1);
}

/** What chess programs ask of a position beyond being orthodox. */
function obstacleIn({ men }: Setting): string | undefined {
  const kings = (side: Side) => men.filter(({ piece, colour }) => piece === 'K' && colour === side).length;
  const pawn = men.find(({ piece, square }) => piece === 'P' && (square < 8 || square >= 56));
  if (pawn) return `a pawn on ${makeSquare(pawn.square)}`;
  return kings('white') === 1 && kings('black') === 1 ? undefined : 'a side without exactly one king';
}

function makeGame(problem: Problem, setting: Setting, catalogue: Catalogue): string {
  const fen = `${makeFields(setting)} 0 1`;
  const obstacle = obstacleIn(setting);
  if (obstacle) throw new InputError(`PGN cannot hold ${obstacle}`);
  const { source = {} } = problem.credit;
  const vocabulary = vocabularyOf('english', catalogue);
  const mate = mateIn(setting) ?? 0;
  const asGame = mate > 0 && !!setting.options.rightsGiven;
  const [year = '????', month = '??', day = '??'] =
    /^\d{4}(?:-\d\d){0,2}$/.exec(source.date ?? '')?.[0].split('-') ?? [];
  const tags = [
    ...Object.entries({ Event: source.name ?? '?', Site: '?', Date: `${year}.${month}.${day}`, Round: '?' }),
    ...Object.entries({ White: makeComposers(problem) || '?', Black: '?', Result: '*', SetUp: '1', FEN: fen }),
    ...(asGame ? [['Termination', `mate in ${mate}`]] : []),
    ...makeTags(problem, setting, vocabulary, asGame),
  ];
  const solution = solutionOfTwin(problem, setting);
  // A comment cannot hold braces, and chess.js takes no quotation mark in a tag, escaped or not.
  const comment = makeComments(problem, solution, vocabulary, asGame)
    .map((line) => (isNote(line) ? line : `Comment: ${line}`))
    .join('\n')
    .replaceAll('{', '｛')
    .replaceAll('}', '｝');
  const quotable = (value: string) => value.replace(/\s+/g, ' ').replaceAll('\\', '\\\\').replaceAll('"', '＂');
  const header = tags.map(([name, value]) => `[${name} "${quotable(value)}"]\n`).join('');
  const moves = `${movetextOf(solution, setting, catalogue)} *`.trimStart().replace(/(.{1,79})(?: |$)/g, '$1\n');
  return `${header}\n${comment && `{${comment}}\n`}${moves}\n`;
}

/** A game for each twin. The solution is there twice: as the author wrote it, and as moves. */
export function makeGames(problem: Problem, { catalogue }: WriteOptions): string {
  return twinsOf(problem)
    .map((setting) => makeGame(problem, setting, catalogue))
    .join('');
}
