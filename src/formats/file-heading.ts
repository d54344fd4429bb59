import type { Location } from '../problem/error.js';
import { accountFor } from './account/account.js';
import type { Draft } from './draft.js';
import type { Vocabulary } from './popeye/vocabulary.js';
import type { Source, Span } from './source.js';

/** The lines above the problems of a collection. They may speak for each of them, as `Circe` would. */
export class Heading {
  private readonly source: Source;
  private readonly vocabulary: Vocabulary;
  private readonly lines: { readonly text: string; readonly location: Location }[] = [];

  constructor(source: Source, vocabulary: Vocabulary) {
    this.source = source;
    this.vocabulary = vocabulary;
  }

  add({ text, offset }: Span): void {
    this.lines.push({ text: text.trim(), location: this.source.locate(offset) });
  }

  apply(draft: Draft): void {
    for (const line of this.lines) accountFor(draft, { ...line, role: 'heading', keep: () => {} }, this.vocabulary);
  }
}
