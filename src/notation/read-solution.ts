import type { Setting } from '../problem/problem.js';
import type { Game } from '../rules/game.js';
import type { Catalogue } from '../rules/rule.js';
import { openSetting } from '../search/open.js';
import { Claims } from './claims.js';
import { type Course, courseOf } from './course.js';
import { LANGUAGES, type Language } from './letters.js';
import { Matcher } from './match.js';
import { type Layout, layoutsOf, outlineOf } from './outline.js';
import { Replay, TooLong } from './replay.js';
import { Spelling } from './spelling.js';
import { MAX_TOKENS, type Token, tokensOf } from './tokens.js';
import { readNote, type WrittenMove } from './written-move.js';
import { bestOf, isFailure, joined, type Outcome, type Step } from './written-play.js';

/** What exporters write for no solution. */
const PLACEHOLDER = /^\W*(?:none|null|unknown|n\/a)\W*$/i;

/** A stretch of a solution's text. */
interface Excerpt {
  readonly text: string;
  readonly at: number;
}

export interface SolutionReading {
  /** For each setting: the first moves that the author gives, his set play, and where his text does not hold. */
  readonly outcomes: readonly Outcome[];
  /** The language taken for a text whose letters might be English, as only so its moves can be played. */
  readonly assumed?: Language;
  /** Words that are neither moves nor keywords. */
  readonly prose: readonly Excerpt[];
  /** Parts that could not be read at all, and why. */
  readonly unread: readonly (Excerpt & { readonly reason: string })[];
}

/** A language, and how many of a text's piece letters it lacks. */
interface Tongue {
  readonly language: Language;
  readonly unknown: number;
}

interface Board {
  readonly setting: Setting;
  readonly course: Course;
  readonly game: Game;
  readonly outcomes: Outcome[];
}

/** The part of a solution under one twin's letter. */
interface Section {
  readonly letter?: Token & { type: 'twin' };
  readonly tokens: Token[];
}

const movesIn = (tokens: readonly Token[]): WrittenMove[] =>
  tokens.flatMap((token) => (token.type === 'move' ? token.moves : []));

/** In a problem without twins, letters only count the solutions. */
function sectionsOf(tokens: readonly Token[], hasTwins: boolean): Section[] {
  const sections: Section[] = [{ tokens: [] }];
  for (const token of tokens) {
    if (token.type === 'twin' && hasTwins) sections.push({ letter: token, tokens: [] });
    else sections[sections.length - 1].tokens.push(token);
  }
  return sections;
}

function proseOf(text: string, tokens: readonly Token[]): Excerpt[] {
  const excerpts: Excerpt[] = [];
  let at = -1;
  tokens.forEach((token, index) => {
    if (token.type !== 'prose') return;
    if (at < 0) at = token.at;
    const following = tokens.slice(index + 1, index + 3).find(({ type }) => type !== 'comma');
    if (following?.type === 'prose') return;
    excerpts.push({ at, text: text.slice(at, token.end) });
    at = -1;
  });
  return excerpts;
}

/** The languages by how many of the letters they know, less those that read them as an earlier one does. */
function* languagesOf(moves: readonly WrittenMove[], game: Game, caseless: boolean): Generator<Tongue> {
  const officers = moves
    .flatMap(({ promotion = '', notes }) => [promotion, ...notes.map((note) => readNote(note).letters)])
    .map((letters) => letters.replace(/^n(?=.)/, '').toUpperCase());
  const heads = [...new Set([...moves.map(({ head }) => head), ...officers])];
  const readings = new Set<string>();
  const doubtful: Tongue[] = [];
  for (const language of LANGUAGES) {
    const spelling = new Spelling(game.army.pieces, language, caseless);
    const reading = heads.map((head) => spelling.pieceIn(head)).join();
    if (readings.has(reading)) continue;
    readings.add(reading);
    const tongue = { language, unknown: heads.filter((head) => !spelling.knows(head)).length };
    if (tongue.unknown === 0) yield tongue;
    else doubtful.push(tongue);
  }
  yield* doubtful.sort((a, b) => a.unknown - b.unknown);
}

function countPlayed(steps: readonly Step[], played = new Set<number>()): number {
  for (const { written, next, threats = [], refutations = [] } of steps) {
    if (written) played.add(written.at);
    for (const sequels of [next, threats, refutations]) countPlayed(sequels, played);
  }
  return played.size;
}

class Reader {
  assumed?: Language;
  private readonly caseless: boolean;
  private readonly budget = { spent: 0 };

  constructor(tokens: readonly Token[]) {
    const text = movesIn(tokens)
      .map((move) => move.text)
      .join(' ');
    this.caseless = !/[A-Z]/.test(text) || !/[a-h][1-8]/.test(text);
  }

  /** Takes the first way of reading in which all holds, or else the one that plays the most moves. */
  read(tokens: readonly Token[], boards: readonly Board[]): void {
    let best: Outcome[][] = [];
    let mostPlayed = -1;
    let isEnglish = false;
    reading: for (const layout of layoutsOf(tokens, boards[0].course)) {
      for (const { language, unknown } of languagesOf(movesIn(tokens), boards[0].game, this.caseless)) {
        isEnglish ||= language === 'english' && unknown === 0;
        const shares = this.share(tokens, boards, layout, language);
        const { steps, afterPass, slips } = joined(shares.flat());
        const played = slips.some(isFailure) ? countPlayed([...steps, ...afterPass]) : Number.POSITIVE_INFINITY;
        if (played <= mostPlayed) continue;
        [best, mostPlayed] = [shares, played];
        this.assumed = isEnglish && language !== 'english' ? language : this.assumed;
        if (played === Number.POSITIVE_INFINITY) break reading;
      }
    }
    for (const [index, { outcomes }] of boards.entries()) outcomes.push(joined(best[index]));
  }

  /** Where a text serves several settings, each line goes to the one in which it holds, and then to the poorest. */
  private share(tokens: readonly Token[], boards: readonly Board[], layout: Layout, language: Language): Outcome[][] {
    const byLine = new Map<number, Map<Outcome, number>>();
    boards.forEach(({ setting, course, game }, board) => {
      const matcher = new Matcher(game, new Spelling(game.army.pieces, language, this.caseless));
      const replay = new Replay(game, course, matcher, new Claims(game, course, setting), this.budget);
      for (const passage of outlineOf(tokens, course, layout)) {
        const { at } = passage.moves[0];
        byLine.set(at, (byLine.get(at) ?? new Map()).set(replay.open(passage), board));
      }
    });
    const shares = boards.map((): Outcome[] => []);
    const solutions = boards.map(() => 0);
    for (const rivals of byLine.values()) {
      const boardOf = (outcome: Outcome) => rivals.get(outcome) as number;
      const [outcome] = bestOf([...rivals.keys()]).sort((a, b) => solutions[boardOf(a)] - solutions[boardOf(b)]);
      shares[boardOf(outcome)].push(outcome);
      if (outcome.steps.some(({ isTry, label }) => !isTry && !label)) solutions[boardOf(outcome)]++;
    }
    return shares;
  }
}

/**
 * Reads an author's solution by playing it through in each setting, in its game if that is `opened` already.
 * Throws an InputError if a setting cannot be played from.
 */
export function readSolution(
  text: string,
  settings: readonly Setting[],
  catalogue: Catalogue,
  opened: readonly (Game | undefined)[] = [],
): SolutionReading {
  const boards = settings.map(
    (setting, index): Board => ({
      setting,
      course: courseOf(setting),
      game: opened[index] ?? openSetting(setting, catalogue).game,
      outcomes: [],
    }),
  );
  const unread: SolutionReading['unread'][number][] = [];
  const giveUp = (reason: string) => ({
    outcomes: boards.map(() => joined([])),
    prose: [],
    unread: [{ text: text.slice(0, 20), at: 0, reason }],
  });
  const fairy = boards.some(({ game }) => game.rules.effects.length > 0);
  const tokens = tokensOf(text.replace(/\r(?!\n)/g, '\n').replace(/[^\S\n ]/g, ' '), fairy);
  if (tokens.length > MAX_TOKENS) return giveUp(`the limit is ${MAX_TOKENS} moves, numbers and words`);
  const isProse = tokens.some(({ type }) => type === 'prose') && movesIn(tokens).length === 0;
  if (isProse && !PLACEHOLDER.test(text)) return giveUp('it holds no move');
  const sections = sectionsOf(tokens, settings[0].letter !== undefined);
  const reader = new Reader(tokens);
  try {
    for (const { letter, tokens } of sections.filter((section) => movesIn(section.tokens).length > 0)) {
      const wanted = letter?.letter ?? (sections.length > 1 ? settings[0].letter : undefined);
      const meant = boards.filter(({ setting }) => wanted === undefined || setting.letter === wanted);
      if (meant.length > 0) reader.read(tokens, meant);
      else if (letter) unread.push({ text: `${wanted})`, at: letter.at, reason: 'the problem has no such twin' });
    }
  } catch (error) {
    if (error instanceof TooLong) return giveUp('it leaves too many moves open');
    throw error;
  }
  return {
    outcomes: boards.map(({ outcomes }) => joined(outcomes)),
    prose: proseOf(text, tokens),
    unread,
    assumed: reader.assumed,
  };
}
