import type { Mention, MentionKind } from '../everyday/mentions.js';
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

/** The mentions of one sentence, with what they say as a whole. */
export class Sentence {
  readonly mentions: readonly Mention[];
  readonly isAllTerms: boolean;
  readonly speaksOfMen: boolean;
  private readonly kinds: Set<MentionKind>;
  private readonly senses: Set<Sense>;

  constructor(mentions: readonly Mention[]) {
    this.mentions = mentions;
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
    return (this.says('theme', 'hypothesis') || this.has('play')) && !this.says('please');
  }

  /** It opens with one of these senses, or asks for it. */
  demands(...senses: Sense[]): boolean {
    const opening = this.mentions.find(({ kind, senses }) => kind !== 'comma' && !senses.has('also'));
    return senses.some((sense) => opening?.senses.has(sense) || (this.says('please') && this.says(sense)));
  }
}
