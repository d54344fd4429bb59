import { InputError } from '../../problem/error.js';
import { COLOURS, censusOf } from '../../problem/man.js';
import { makeStipulation, parseStipulation } from '../../problem/stipulation.js';
import { turnsOf } from '../../problem/turns.js';
import type { Draft } from '../draft.js';
import { COUNT, countOf } from '../everyday/counts.js';
import { keyOf } from '../everyday/fold.js';
import { mentionsIn } from '../everyday/mentions.js';
import { colourKeyed, isOrthodox } from '../everyday/piece-names.js';
import { stipulationAt } from '../everyday/shorthand.js';
import { parseMen, parseOptions } from '../popeye/parse.js';
import { refuseUnsolvable } from '../popeye/stipulation.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { isCondition, parseTypedConditions } from './conditions.js';
import { applyCaptions, captionsOf, fitsLegend } from './legend.js';

export const CENSUS = /^\(? ?(\d+) ?\+ ?(\d+)(?: ?\+ ?(\d+)n?)? ?\)?/i;
export const SOLUTIONS = new RegExp(`^\\(?${COUNT}\\)?`, 'i');
export const STARTER =
  /^(?:les |las )?(white|black|wei(?:ß|ss)|schwarz|blancs|noirs|белые|ч[её]рные|blancas|negras|wit|zwart) (?:to (?:play|move)|starts|begins|plays|moves(?! only)|beginnt|am zug|commencent|начинают|empiezan|comienzan|begint|aan zet)(?:,? (?:and|to)\b)?/i;
export const ZEROPOSITION = /^(?:zero(?:-?position)?|z[eé]ro-?position|nullstellung|зеропозиция|nulstelling)$/i;
export const POSITION_A = /^from((?:,? [wbn][a-z\d]{1,2}[a-h][1-8]){1,64})(?![^ ,;.)])/i;
const SET_PLAY = /^\(?\*+\)?/;
/** Punctuation, the ticks that announce tries, and the claim to be computer-tested. */
const IDLE =
  /^(?:[ :.()[\]/]|(?:-|v+|√+|[cс][+?](?: \(?(?:by |with |mit |par )?(?:popeye|winchloe|jacobi|fairymate)(?: v?[\d.]+)?\.?)?|(?:in )?each(?: part| twin)?|je(?:weils)?|par jumeau)(?![^ ,;*)]))/i;
const WORD = /^[^ ,;()[\]]+?(?=[:.]?(?:[ ,;()[\]]|$))/;

/** Reads a stipulation and what is printed with it, in any order. */
class TermReader {
  /** Those met since the last comma that are none of the other terms. */
  private words: string[] = [];
  private starter: string | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly vocabulary: Vocabulary,
  ) {}

  read(text: string): void {
    for (let rest = text; rest; ) rest = rest.slice(this.readFirst(rest));
    this.endPhrase();
    if (this.starter) this.giveTheMove(this.starter);
  }

  /** Returns the length of what it read. */
  private readFirst(text: string): number {
    const { draft } = this;
    const stipulation = stipulationAt(text, 0);
    if (stipulation) {
      this.setStipulation(stipulation.notation);
      this.endPhrase();
      return stipulation.end;
    }
    if (!draft.stipulation && this.words.length === 0) refuseUnsolvable(text);
    const start = POSITION_A.exec(text);
    if (start) {
      this.readPositionA(start[1]);
      return start[0].length;
    }
    const legend = this.readLegend(text);
    if (legend > 0) return legend;
    const terms: [RegExp, (parts: string[]) => unknown][] = [
      [CENSUS, (parts) => this.checkCensus(parts.slice(1))],
      [SOLUTIONS, ([, number, branching]) => Object.assign(draft.intention, { count: countOf(number, branching) })],
      [STARTER, ([, side]) => Object.assign(this, { starter: colourKeyed(keyOf(side)) })],
      [SET_PLAY, () => Object.assign(draft, { declaresSetPlay: true })],
      [/^(?:no|without) (white|black) king/i, ([, side]) => this.words.push(`No${side[0]}k`)],
      [/^cooked\b/i, () => draft.note('keywords', 'Cooked')],
      // A keyword may follow its condition after a comma: `Anticirce, type Cheylan`.
      [/^[,;]/, () => this.words.length > 0 && this.words.push('+')],
      [IDLE, () => undefined],
      [WORD, ([word]) => this.words.push(word)],
    ];
    const [pattern, read] = terms.find(([term]) => term.test(text)) as (typeof terms)[number];
    const parts = pattern.exec(text) as RegExpExecArray;
    read(parts);
    return parts[0].length;
  }

  private setStipulation(notation: string): void {
    const { draft } = this;
    const stipulation = parseStipulation(notation);
    const [earlier, later] = [draft.stipulation ?? stipulation, stipulation].map(makeStipulation);
    if (earlier !== later) {
      throw new InputError(`two stipulations, ${earlier} and ${later}: a twin needs its letter, as in b) ${later}`);
    }
    draft.stipulation = stipulation;
  }

  /** `wKa1 wPb2 bKh8`, in English letters. */
  private readPositionA(list: string): void {
    const words = list.replace(
      /,? ([wbn])/gi,
      (_, letter) => ` ${COLOURS.find((name) => name[0] === letter.toLowerCase())} `,
    );
    this.draft.start = { men: parseMen(words, this.vocabulary) };
  }

  private checkCensus([white, black, neutral = '0']: string[]): void {
    const found = censusOf(this.draft.men);
    const given = [white, black, neutral].map(Number);
    const [says, has] = [given, found].map((counts) => counts.slice(0, found[2] + given[2] > 0 ? 3 : 2).join('+'));
    if (says !== has) throw new InputError(`the count says ${says}, but the position has ${has} men`);
  }

  /** "White to play" takes half a move off a helpmate; "Black to play" swaps the roles in other play. */
  private giveTheMove(side: string): void {
    const { draft } = this;
    const { stipulation, options } = draft;
    if (!stipulation) throw new InputError(`say that ${side} starts with the stipulation or after it`);
    if (draft.starter === side) return;
    const { isCooperative, isSeries } = turnsOf({ stipulation, options, swapped: false });
    const isHelp = isCooperative && !isSeries && stipulation.goal.name !== 'diagram';
    if (isHelp && stipulation.play !== 'proofGame' && stipulation.moves % 1 !== 0)
      throw new InputError(`${side} does not start in ${makeStipulation(stipulation)}`);
    draft.options = { ...options, ...(isHelp ? { whiteToPlay: true } : { halfDuplex: true }) };
  }

  /** Parts the words into runs of conditions and runs of options. */
  private endPhrase(): void {
    const { draft, vocabulary } = this;
    const words = this.words
      .join(' ')
      .replace(/\b(set|no|en|half|zero)[ -](?=[a-z]{3})/gi, '$1')
      .split(' ');
    const isOption = (word: string) => !!vocabulary.options.exactly(word) && !vocabulary.conditions.exactly(word);
    this.words = [];
    const zero = words.findIndex((word) => ZEROPOSITION.test(word));
    if (zero >= 0) words.splice(zero, 1);
    draft.zeroposition ||= zero >= 0;
    while (words[0]) {
      const areOptions = isOption(words[0]);
      const end = words.findIndex((word) =>
        areOptions ? !isOption(word) && isCondition(word, vocabulary) : isOption(word),
      );
      const run = words
        .splice(0, end < 0 ? words.length : end)
        .filter((word, index, all) => word !== '+' || (!areOptions && index > 0 && index < all.length - 1));
      if (run.length === 0) continue;
      if (areOptions) draft.options = parseOptions(run.join(' '), vocabulary, draft.options);
      else this.readConditions(run.join(' '));
    }
  }

  private readConditions(text: string): void {
    const { draft } = this;
    // Throws: what looks like a stipulation, and was not read as one, is a wrong one.
    if (!draft.stipulation && /^\S*[#=\d]/.test(text)) parseStipulation(text);
    draft.addConditions(parseTypedConditions(text, this.vocabulary, draft.reading));
  }

  /** Whether the words since the last comma end in a condition that pieces or squares may follow. */
  private awaitsParameters(): boolean {
    const phrase = this.words.slice(this.words.lastIndexOf('+') + 1).join(' ');
    return /only|nur|seul|hol|loch|trou|chameleon|april|imitat|square|feld|case|vault/i.test(phrase);
  }

  /** Reads a legend such as `Grasshoppers d4, e5` or `N = nightrider`, and returns its length. */
  private readLegend(text: string): number {
    if (this.awaitsParameters() || !/^(?:\p{L}|\(?\d[,:] ?\d\)?[ -]?\p{L})/u.test(text)) return 0;
    const mentions = mentionsIn(text, this.vocabulary.catalogue);
    const end = mentions.findIndex(
      (one) => !fitsLegend(one) || one.kind === 'number' || (one.text === 'C' && text.includes('C+')),
    );
    const legend = mentions.slice(0, end < 0 ? undefined : end);
    while (legend.at(-1)?.kind === 'comma') legend.pop();
    const captions = captionsOf(legend);
    // The last word of `Transmuted Kings` or `Sentinelles Berolina` begins no legend.
    if (
      /^[^+]/.test(this.words.at(-1) ?? '') &&
      (isOrthodox(mentions[0]?.value ?? '') || this.vocabulary.keywords.exactly(text))
    )
      return 0;
    if (!captions.some(({ piece, squares }) => piece || squares.length > 0)) return 0;
    applyCaptions(this.draft, captions, this.vocabulary);
    return legend.reduce((offset, { text: words }) => text.indexOf(words, offset) + words.length, 0);
  }
}

/** Reads a stipulation with its count of men, number of solutions, conditions and options. Spaces must be single. */
export function readTerms(draft: Draft, text: string, vocabulary: Vocabulary): void {
  new TermReader(draft, vocabulary).read(text);
}
