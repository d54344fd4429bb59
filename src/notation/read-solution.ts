import type { Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import type { Game } from '../rules/game.js';
import { openSetting } from '../rules/open.js';
import { alphabetsOf } from './alphabets.js';
import { Claims } from './claims.js';
import { withHuntersJoined } from './hunters.js';
import type { Alphabet } from './letters.js';
import { type LineShape, lineShapeOf } from './line-shape.js';
import { Matcher } from './match.js';
import { type Layout, layoutsOf, outlineOf } from './outline.js';
import { Replay, TooLong } from './replay.js';
import { spellingOf } from './spelling.js';
import { MAX_TOKENS, type Token, tokensOf } from './tokens.js';
import type { WrittenMove } from './written-move.js';
import { bestOf, isFailure, joined, playedIn, type ReplayResult, type Slip } from './written-play.js';

/** What exporters write for no solution. */
const PLACEHOLDER = /^\W*(?:none|null|unknown|n\/a)\W*$/i;

/** More than any count of moves. */
const ALL_PLAYED = Number.MAX_SAFE_INTEGER;

/** A stretch of a solution's text. */
interface Excerpt {
  readonly text: string;
  readonly at: number;
}

export interface SolutionReading {
  /** For each setting: the first moves that the author gives, his set play, and where his text does not hold. */
  readonly outcomes: readonly ReplayResult[];
  /** The letters were taken as of one language, as the moves fail in a likelier one that has them too. */
  readonly assumed?: { readonly alphabet: Alphabet; readonly insteadOf: Alphabet };
  /** The sentences, and the words that are neither moves nor keywords. */
  readonly prose: readonly Excerpt[];
  /** A first move stands in a sentence. */
  readonly namesLine?: boolean;
  /** The parts for twins that the problem lacks. */
  readonly strayTwins: readonly Excerpt[];
  /** Parts that could not be read at all, and why. */
  readonly unread: readonly (Excerpt & { readonly reason: string })[];
}

interface OpenSetting {
  readonly setting: Setting;
  readonly shape: LineShape;
  readonly game: Game;
  readonly outcomes: ReplayResult[];
}

/** The part of a solution under one twin's letter. */
interface Section {
  readonly letter?: Token & { type: 'twin' };
  readonly tokens: Token[];
}

const movesIn = (tokens: readonly Token[]): WrittenMove[] =>
  tokens.flatMap((token) => (token.type === 'move' ? token.moves : []));

let lastRead: { text: string; fairy: boolean; tokens: Token[] } | undefined;

/** A search over positions plays one text in thousands of them. */
function rememberedTokensOf(text: string, fairy: boolean): Token[] {
  if (lastRead?.text !== text || lastRead.fairy !== fairy) lastRead = { text, fairy, tokens: tokensOf(text, fairy) };
  return lastRead.tokens;
}

/** In a problem without twins, a letter that leads to no first move only counts the variations. */
export function sectionsOf(tokens: readonly Token[], hasTwins: boolean, { first }: LineShape): Section[] {
  const sections: Section[] = [{ tokens: [] }];
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    const isVariation = next?.type === 'number' && 2 * (next.from - 1) + Number(next.second) > first;
    if (token.type === 'twin' && (hasTwins || !isVariation)) sections.push({ letter: token, tokens: [] });
    else if (token.type !== 'twin') sections[sections.length - 1].tokens.push(token);
  }
  return sections;
}

function proseOf(text: string, tokens: readonly Token[]): Excerpt[] {
  const excerpts: Excerpt[] = [];
  let at = -1;
  tokens.forEach((token, index) => {
    if (token.type !== 'prose') return;
    if (at < 0) at = token.at;
    if (tokens[index + 1]?.type === 'prose') return;
    excerpts.push({ at, text: text.slice(at, token.end) });
    at = -1;
  });
  return excerpts;
}

/** Where several letters are of no language known here, one that seems known proves nothing against the author. */
function unproved(outcome: ReplayResult): ReplayResult {
  const isNamed = ({ kind, written, line, index }: Slip) =>
    kind === 'fails' && written.head !== '' && index === line.length;
  return { ...outcome, slips: outcome.slips.map((slip) => (isNamed(slip) ? { ...slip, kind: 'unread' } : slip)) };
}

class SolutionReader {
  assumed: SolutionReading['assumed'];
  private readonly moves: readonly WrittenMove[];
  private readonly caseless: boolean;
  private readonly budget = { spent: 0 };

  constructor(tokens: readonly Token[]) {
    this.moves = movesIn(tokens);
    const text = this.moves.map((move) => move.text).join(' ');
    this.caseless = text === text.toLowerCase() || !/[a-h][1-8]/.test(text);
  }

  /** Takes the first way of reading in which all holds, or else the one that plays the most moves. */
  read(tokens: readonly Token[], boards: readonly OpenSetting[]): void {
    const fits = alphabetsOf(this.moves, boards[0].game.army.pieces, this.caseless);
    let best: ReplayResult[][] = [];
    let mostPlayed = -1;
    let [taken] = fits;
    for (const layout of layoutsOf(tokens, boards[0].shape)) {
      for (const fit of fits) {
        const shares = this.share(tokens, boards, layout, fit.alphabet);
        const { steps, afterPass, slips } = joined(shares.flat());
        // A letter in a note, as in `(a8=C)`, may be all that shows the language.
        const holding = slips.some(({ kind }) => kind === 'misnote') ? ALL_PLAYED : Number.POSITIVE_INFINITY;
        const played = slips.some(isFailure) ? playedIn([...steps, ...afterPass]).size : holding;
        if (played > mostPlayed) [best, mostPlayed, taken] = [shares, played, fit];
        if (played === Number.POSITIVE_INFINITY) break;
      }
      if (mostPlayed >= ALL_PLAYED) break;
    }
    if (taken !== fits[0] && fits[0].unknown === 0) {
      this.assumed = { alphabet: taken.alphabet, insteadOf: fits[0].alphabet };
    }
    for (const [index, { outcomes }] of boards.entries()) {
      outcomes.push(taken.unknown > 1 ? unproved(joined(best[index])) : joined(best[index]));
    }
  }

  /** Where a text serves several settings, each line goes to the one in which it holds, and then to the poorest. */
  private share(
    tokens: readonly Token[],
    boards: readonly OpenSetting[],
    layout: Layout,
    alphabet: Alphabet,
  ): ReplayResult[][] {
    const byLine = new Map<number, Map<ReplayResult, number>>();
    boards.forEach(({ setting, shape, game }, board) => {
      const matcher = new Matcher(game, spellingOf(game.army.pieces, alphabet, this.caseless));
      const replay = new Replay(game, shape, matcher, new Claims(game, shape, setting), this.budget);
      for (const passage of outlineOf(tokens, shape, layout)) {
        const { at } = passage.moves[0];
        byLine.set(at, (byLine.get(at) ?? new Map()).set(replay.open(passage), board));
      }
    });
    const shares = boards.map((): ReplayResult[] => []);
    const solutions = boards.map(() => 0);
    for (const rivals of byLine.values()) {
      const boardOf = (outcome: ReplayResult) => rivals.get(outcome) as number;
      const [outcome] = bestOf([...rivals.keys()]).sort((a, b) => solutions[boardOf(a)] - solutions[boardOf(b)]);
      shares[boardOf(outcome)].push(outcome);
      if (outcome.steps.some(({ isTry, label }) => !isTry && !label)) solutions[boardOf(outcome)]++;
    }
    return shares;
  }
}

/**
 * Reads an author's solution by playing it through in each setting, in its game if that is `opened` already.
 * Where it is `inParts`, by partial retro-analysis, letters may count those parts and not twins.
 * Throws an InputError if a setting cannot be played from.
 */
export function readSolution(
  text: string,
  settings: readonly Setting[],
  catalogue: Catalogue,
  opened: readonly (Game | undefined)[] = [],
  inParts = false,
): SolutionReading {
  const boards = settings.map(
    (setting, index): OpenSetting => ({
      setting,
      shape: lineShapeOf(setting),
      game: opened[index] ?? openSetting(setting, catalogue).game,
      outcomes: [],
    }),
  );
  const strayTwins: Excerpt[] = [];
  const giveUp = (reason: string) => ({
    outcomes: boards.map(() => joined([])),
    prose: [],
    strayTwins: [],
    unread: [{ text: text.slice(0, 20), at: 0, reason }],
  });
  const fairy = boards.some(({ game }) => game.rules.effects.length > 0 || !game.followsWalks);
  const pieces = boards.flatMap(({ game }) => game.army.pieces);
  const tokens = rememberedTokensOf(withHuntersJoined(text, pieces), fairy);
  if (tokens.length > MAX_TOKENS) return giveUp(`the limit is ${MAX_TOKENS} moves, numbers and words`);
  const namesLine = tokens.some((token) => token.type === 'prose' && token.namesLine);
  const isProse = tokens.some(({ type }) => type === 'prose') && movesIn(tokens).length === 0;
  if (isProse && !PLACEHOLDER.test(text)) return giveUp(`it holds no move${namesLine ? ' outside a sentence' : ''}`);
  const hasTwins = settings[0].letter !== undefined;
  const sections: Section[] = inParts && !hasTwins ? [{ tokens }] : sectionsOf(tokens, hasTwins, boards[0].shape);
  const reader = new SolutionReader(tokens);
  try {
    for (const { letter, tokens } of sections.filter((section) => movesIn(section.tokens).length > 0)) {
      const wanted = letter?.letter ?? (sections.length > 1 ? settings[0].letter : undefined);
      const meant = boards.filter(({ setting }) => wanted === undefined || (setting.letter ?? 'a') === wanted);
      if (meant.length > 0) reader.read(tokens, meant);
      else if (letter)
        strayTwins.push({
          text: text.slice(letter.at, tokens.find(({ type }) => type === 'move')?.end),
          at: letter.at,
        });
    }
  } catch (error) {
    if (error instanceof TooLong) return giveUp('it leaves too many moves open');
    throw error;
  }
  return {
    outcomes: boards.map(({ outcomes }) => joined(outcomes)),
    prose: proseOf(text, tokens),
    namesLine,
    strayTwins,
    unread: [],
    assumed: reader.assumed,
  };
}
