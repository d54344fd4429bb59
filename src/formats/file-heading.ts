import { accountFor } from './account/account.js';
import type { Draft } from './draft.js';
import { stipulationAt } from './everyday/shorthand.js';
import type { Vocabulary } from './popeye/vocabulary.js';
import type { SourceText, Span } from './source.js';

/** Each line is judged anew for each problem. */
const MAX_LINES = 100;

export const isStipulation = ({ text }: Span): boolean => stipulationAt(text.trim().slice(0, 200), 0) !== undefined;

/** The lines above the problems of a collection, and above a section of it. They may speak for each, as `Circe` would. */
export class Heading {
  private top: readonly Span[] = [];
  private section: readonly Span[] = [];

  constructor(
    private readonly source: SourceText,
    private readonly vocabulary: Vocabulary,
  ) {}

  begin(lines: readonly Span[]): void {
    this.top = lines;
  }

  /** No lines leave the section as it is. A stipulation at the top was that of the first section only. */
  beginSection(lines: readonly Span[]): void {
    if (lines.length === 0) return;
    if (lines.some(isStipulation)) this.top = this.top.filter((line) => !isStipulation(line));
    this.section = lines;
  }

  /** The nearest line that opens with a stipulation. */
  get demand(): Span | undefined {
    return this.section.slice(-MAX_LINES).findLast(isStipulation) ?? this.top.slice(-MAX_LINES).findLast(isStipulation);
  }

  /** Accounts for every line but the one that was `read`. */
  apply(draft: Draft, read?: Span): void {
    for (const lines of [this.top, this.section]) {
      for (const line of lines.slice(0, MAX_LINES)) {
        const stray = { text: line.text.trim(), location: this.source.locate(line.offset), keep: () => {} };
        if (line !== read) accountFor(draft, { ...stray, role: 'heading' }, this.vocabulary);
      }
      const excess = lines.at(MAX_LINES);
      if (excess) draft.addUnread(`A heading goes on past ${MAX_LINES} lines.`, this.source.locate(excess.offset));
    }
  }
}
