import { type Mention, type MentionKind, says } from '../everyday/mentions.js';
import { isOrthodox } from '../everyday/piece-names.js';
import type { Sense } from '../everyday/senses.js';

/**
 * Where a line stands. A `heading` may be a name or a source, and a `signature` a name or an address. `play` is a line
 * of the solution, and a `definition` explains a rule that the entry has.
 */
export type Role = 'heading' | 'signature' | 'play' | 'definition';

/** Whether it is all terms of a problem, as the lines under a diagram are. */
export const isAllTerms = (mentions: readonly Mention[]): boolean =>
  mentions.every(
    ({ kind, senses, text }) => kind !== 'word' || senses.has('link') || senses.has('also') || text.length < 3,
  );

/** Words of the play that rules and corrections use too. */
const OF_ANY_PLAY: readonly Sense[] = ['mate', 'going', 'need'];
export const THEMATIC: readonly Sense[] = ['theme', 'phase', 'setPlay', ...OF_ANY_PLAY];

/** The mentions of one sentence, with what they say as a whole. */
export class Sentence {
  readonly isAllTerms: boolean;
  readonly speaksOfMen: boolean;
  private readonly kinds: Set<MentionKind>;
  private readonly senses: Set<Sense>;

  constructor(readonly mentions: readonly Mention[]) {
    this.kinds = new Set(mentions.map(({ kind }) => kind));
    this.senses = new Set(mentions.flatMap(({ senses }) => [...senses]));
    this.isAllTerms = isAllTerms(mentions) && !this.has('play');
    this.speaksOfMen =
      this.has('square', 'change') ||
      this.says('unit') ||
      mentions.some(({ kind, value }) => kind === 'piece' && isOrthodox(value));
  }

  get text(): string {
    return this.mentions.map(({ text }) => text).join(' ');
  }

  has(...kinds: MentionKind[]): boolean {
    return kinds.some((kind) => this.kinds.has(kind));
  }

  says(...senses: Sense[]): boolean {
    return senses.some((sense) => this.senses.has(sense));
  }

  /** It speaks of the play, and asks for nothing. */
  get isThematic(): boolean {
    return (this.isSurelyThematic || this.says(...OF_ANY_PLAY)) && !this.says('please');
  }

  /** It speaks of the play in words that can mean nothing else. */
  get isSurelyThematic(): boolean {
    return this.says('theme', 'phase', 'setPlay', 'hypothesis') || this.has('play');
  }

  /** It speaks of everyday matters, and has no term of chess. */
  get isSmallTalk(): boolean {
    const isChess = this.speaksOfMen || this.has('condition', 'piece', 'colour', 'stipulation', 'part', 'count');
    return this.says('life') && !isChess && !this.says('action');
  }

  /** Its mentions without the commas and brackets. */
  get terms(): Mention[] {
    return this.mentions.filter(({ kind }) => kind !== 'comma');
  }

  opensWith(...senses: Sense[]): boolean {
    return says([this.terms.find((one) => !says([one], 'also'))], ...senses);
  }

  /** It opens with one of these senses, or asks for it. */
  demands(...senses: Sense[]): boolean {
    return this.opensWith(...senses) || (this.says('please') && this.says(...senses));
  }
}
