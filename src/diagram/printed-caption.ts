import { makeSquare, type Square } from '../board/square.js';
import { printedAttribute, printedCondition, printedKeyword } from '../formats/everyday/printed-names.js';
import { type Language, letterOf } from '../notation/letters.js';
import { InputError } from '../problem/error.js';
import type { Colour, PlacedMan } from '../problem/man.js';
import type { Change, ConditionUse, Diagram, Problem } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import { turnsOf } from '../problem/turns.js';
import { applyChange, manOn, twinLetter } from '../problem/twins.js';
import type { Catalogue } from '../rules/condition.js';
import { attributeLines, demands, fairyPiecesOf, pieceText, twinLines } from './caption.js';
import { CAPTION_WORDS, type CaptionWords } from './caption-words.js';

/** What a test of a problem has shown. */
export interface Tested {
  readonly cPlus: boolean;
  /** The program that made it, if not fairymate. */
  readonly by?: string;
  /** For each twin, and each half of a duplex. Absent unless the search has counted them all. */
  readonly solutions?: readonly number[];
  readonly hasSetPlay: boolean;
}

export interface CaptionOptions {
  readonly catalogue: Catalogue;
  /** English by default. */
  readonly language?: Language;
  /** Without it the caption has the author's number of solutions, and no C+. */
  readonly tested?: Tested;
}

/** What stands under a diagram, in the words of a magazine. */
export interface PrintedCaption {
  readonly stipulation: string;
  /** `C+`, `C+ (WinChloe)` or nothing. */
  readonly test: string;
  readonly demands: readonly string[];
  readonly conditions: readonly string[];
  readonly twins: readonly string[];
  readonly attributes: readonly string[];
  readonly legend: readonly { readonly piece: string; readonly colour: Colour; readonly text: string }[];
}

/** `Anticirce type Cheylan`. */
export function conditionCaption({ name, parameters }: ConditionUse, options: CaptionOptions): string {
  const { catalogue, language = 'english' } = options;
  const takes = catalogue.conditions.find((known) => known.name === name)?.parameters;
  const words = parameters.map((word) => {
    if (takes?.keywords?.includes(word)) return printedKeyword(word, language);
    return takes?.pieces ? letterOf(word, language) : word;
  });
  return [printedCondition(name, language), ...words].join(' ');
}

/** A problem is drawn though one of its twins cannot be made. */
function changed(diagram: Diagram, change: Change): Diagram {
  try {
    return applyChange(diagram, change);
  } catch (error) {
    if (error instanceof InputError) return diagram;
    throw error;
  }
}

class CaptionWriter {
  private readonly language: Language;
  private readonly words: CaptionWords;

  constructor(
    private readonly problem: Problem,
    private readonly options: CaptionOptions,
  ) {
    this.language = options.language ?? 'english';
    this.words = CAPTION_WORDS[this.language];
  }

  get caption(): PrintedCaption {
    const { problem, options, language } = this;
    const { tested } = options;
    const hasSetPlay = tested?.hasSetPlay ?? problem.options.setPlay;
    // The half move says who starts.
    const isShortened = this.movesOf(problem) !== problem.stipulation.moves;
    const shown = {
      ...problem,
      options: { ...problem.options, ...(isShortened && { whiteToPlay: false }) },
      intention: { count: this.count },
    };
    return {
      stipulation: this.stipulation(problem) + (hasSetPlay ? '*' : ''),
      test: tested?.cPlus ? `C+${tested.by ? ` (${tested.by})` : ''}` : '',
      demands: demands(shown, this.words, (man) => this.man(man)),
      conditions: problem.conditions.map((use) => conditionCaption(use, options)),
      twins: this.twins,
      attributes: attributeLines(problem.men, (name) => printedAttribute(name, language)),
      legend: fairyPiecesOf(problem).map((piece) => ({
        piece,
        colour: problem.men.find((man) => man.piece === piece)?.colour ?? 'white',
        text: pieceText(piece, problem, options.catalogue, language),
      })),
    };
  }

  /** A pattern such as 1.2.1.1 says more than a number does, so it stays. */
  private get count(): string | undefined {
    const { problem, options, words } = this;
    const declared = problem.intention.count?.replace(/[*()]/g, '').trim();
    const branches = /^\d+\b.*[.;,]\s*(?:[2-9]|\d\d)/.test(declared?.replace(/^0\./, '') ?? '');
    const found = options.tested?.solutions;
    if (branches || !found) return declared?.replace(/^(\d+)\s*\p{L}[\p{L}.]*$/u, '$1') || undefined;
    if (found.every((count) => count === found[0])) return String(found[0]);
    const halves = problem.options.duplex ? 2 : 1;
    const parts = found.map((count, index) => {
      const letter = problem.twins.length > 0 ? `${twinLetter(Math.floor(index / halves))}) ` : '';
      return `${index % halves ? `${words.duplex} ` : letter}${words.solutions(count)}`;
    });
    return parts.join(', ');
  }

  private movesOf(diagram: Diagram): number {
    return diagram.options.whiteToPlay ? turnsOf({ ...diagram, swapped: false }).moves : diagram.stipulation.moves;
  }

  private stipulation(diagram: Diagram): string {
    const text = makeStipulation({ ...diagram.stipulation, moves: this.movesOf(diagram) });
    return text.replace(/^dia/, `${this.words.proofGame} `);
  }

  private man({ colour, piece, square, attributes = [] }: PlacedMan): string {
    const { language, words } = this;
    const name = words.man(colour, letterOf(piece, language)) + makeSquare(square);
    return [...attributes.map((attribute) => printedAttribute(attribute, language)), name].join(' ');
  }

  private get twins(): string[] {
    const { problem, words } = this;
    let diagram: Diagram = problem;
    return twinLines(problem, words, ({ continued, changes }) => {
      if (!continued) diagram = problem;
      return changes.map((change) => {
        const text = this.change(change, diagram);
        diagram = changed(diagram, change);
        return text;
      });
    });
  }

  private change(change: Change, before: Diagram): string | undefined {
    const { language, words } = this;
    const on = (square: Square) => {
      const man = manOn(before.men, square);
      return man ? this.man({ ...man, attributes: [] }) : makeSquare(square);
    };
    switch (change.type) {
      case 'move':
        return `${on(change.from)}→${makeSquare(change.to)}`;
      case 'exchange':
        return `${on(change.from)}↔${on(change.to)}`;
      case 'remove':
        return change.squares.map((square) => `−${on(square)}`).join(' ');
      case 'add':
        return change.men.map((man) => `+${this.man(man)}`).join(' ');
      case 'substitute':
        return `${words.every} ${letterOf(change.piece, language)}→${letterOf(change.by, language)}`;
      case 'stipulation':
        return this.stipulation({ ...before, stipulation: change.stipulation });
      case 'condition':
        return change.conditions.map((use) => conditionCaption(use, this.options)).join(', ') || undefined;
      default:
        return undefined;
    }
  }
}

export const printedCaption = (problem: Problem, options: CaptionOptions): PrintedCaption =>
  new CaptionWriter(problem, options).caption;
