import type { Language } from '../notation/letters.js';
import { solutionLines } from '../notation/write-solution.js';
import { type Branch, countLines, linesOf, type Play } from '../problem/play.js';
import { turnsOf } from '../problem/turns.js';
import type { Result } from '../report/outcome.js';
import { settingName } from '../report/text.js';
import type { Catalogue } from '../rules/condition.js';
import type { SettingVerdict } from '../verdict/verdict.js';
import type { SettingSearch } from '../verdict/verify.js';
import { AWARD_WORDS } from './words.js';

/** Some lines of play under their heading, such as `b) Set play:`. The heading may be empty. */
export interface SolutionBlock {
  readonly heading: string;
  readonly lines: readonly string[];
}

export interface BlockOptions {
  readonly catalogue: Catalogue;
  readonly language?: Language;
  /** What follows a line of the author's whose next move fails. */
  readonly cut?: string;
}

/** The most lines of the program's own play that are printed as a solution. */
const MAX_LINES = { cooperative: 12, battle: 200 };
const NO_PLAY: Play = { solutions: [], tries: [], setPlay: [] };

/** The author's play, completed by what was found where he gives only a part of it; else what was found, if brief. */
export function shownPlay({ setting, play, intended }: SettingSearch, verdict: SettingVerdict): Play {
  const cooperative = turnsOf(setting).isCooperative;
  const isBrief = (branches: readonly Branch[]) =>
    countLines(branches) <= MAX_LINES[cooperative ? 'cooperative' : 'battle'];
  const withPlay = (key: Branch) => {
    const found = play.solutions.find(({ move }) => move.code === key.move.code);
    return found && key.next.length === 0 && !key.threats?.length && isBrief([found]) ? found : key;
  };
  if (intended.solutions.length === 0 || play.postKey) {
    if (isBrief(play.solutions)) return { ...play, setPlay: isBrief(play.setPlay) ? play.setPlay : [] };
    return {
      ...NO_PLAY,
      solutions: cooperative ? [] : play.solutions.map(({ move, goal }) => ({ move, goal, next: [] })),
    };
  }
  const lacksSetPlay = intended.declaresSetPlay && intended.setPlay.length === 0 && isBrief(play.setPlay);
  const own = { ...intended, ...(lacksSetPlay && { setPlay: play.setPlay }) };
  if (!cooperative) return { ...own, solutions: intended.solutions.map(withPlay) };
  const whole = [...linesOf(intended.solutions)].filter((line) => line.at(-1)?.goal).length;
  const isPartial = verdict.status === 'sound' && whole < verdict.solutions && isBrief(play.solutions);
  return isPartial ? { ...own, solutions: play.solutions } : own;
}

function blocksOf(search: SettingSearch, verdict: SettingVerdict, options: BlockOptions): SolutionBlock[] {
  const { setting } = search;
  const words = AWARD_WORDS[options.language ?? 'english'];
  const { setPlay, tries, ...main } = shownPlay(search, verdict);
  // Each call sets up a game.
  const linesIn = (part: Partial<Play>) =>
    (part.setPlay ?? part.tries)?.length === 0 ? [] : [...solutionLines({ ...NO_PLAY, ...part }, setting, options)];
  const virtual = [
    { heading: words.setPlay, lines: linesIn({ setPlay }) },
    { heading: tries.length > 1 ? words.tries : words.try, lines: linesIn({ tries }) },
  ].filter(({ lines }) => lines.length > 0);
  const blocks = [...virtual, { heading: virtual.length > 0 ? words.solution : '', lines: linesIn(main) }];
  return blocks
    .filter(({ lines }) => lines.length > 0)
    .map((block, index) =>
      index > 0 ? block : { ...block, heading: `${settingName(setting)} ${block.heading}`.trim() },
    );
}

const LETTERS = String.raw`(?:[wbsn]?[\p{Lu}♔-♟]{1,2}|[wbsn]\p{Lu}|[a-h]{1,2}|x|ep|zz)`;
/** A move, a number or a twin's letter. No word fits it, nor does an address. */
const NOTATION = new RegExp(
  String.raw`^(?=.*(?:[a-h][1-8]|0-0|O-O|~))(?:${LETTERS}{0,2}(?:[\d.…*×:=+#‡!?~()[\]/,;<>→–-]|$))+$|^\d{1,3}(?:-\d{1,3})?[.…]+$|^\+?[a-z]\)$|^(?:[+#=!?]{1,3}|e\.p\.|zz\.?|but)$`,
  'u',
);

/** The moves of a text that cannot be played through, without the words around them. */
function notationIn(text: string): string[] {
  const isNotation = (token: string) => token.length <= 40 && NOTATION.test(token);
  const lines = text.replace(/\{[^{}]*\}/g, '').split('\n');
  return lines
    .map((line) => line.split(/\s+/).filter(isNotation).join(' '))
    .filter((line) => /\d[.…]|^[a-z]\)$/.test(line));
}

/** A solution in the notation of magazines. It is written anew from the moves, so none of the author's words is in it. */
export function solutionBlocks({ problem, searches, verdict }: Result, options: BlockOptions): SolutionBlock[] {
  if (searches.length > 0)
    return searches.flatMap((search, index) => blocksOf(search, verdict.settings[index], options));
  const lines = notationIn(problem.intention.solution ?? '');
  return lines.length > 0 ? [{ heading: '', lines }] : [];
}

/** Whether a block's first line follows its heading directly, as it does if all others belong to it. */
export const isRunIn = ({ heading, lines }: SolutionBlock): boolean =>
  heading === '' || lines.slice(1).every((line) => line.startsWith(' '));

export const blocksText = (blocks: readonly SolutionBlock[]): string =>
  blocks.map((block) => (block.heading + (isRunIn(block) ? ' ' : '\n') + block.lines.join('\n')).trim()).join('\n');
