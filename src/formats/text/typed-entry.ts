import type { Location } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import { accountFor, type StrayLine } from '../account/account.js';
import { labelOf } from '../account/labels.js';
import { Draft } from '../draft.js';
import { mentionsIn } from '../everyday/mentions.js';
import { takeAsProblem } from '../fen/fen.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import type { Reading } from '../reading.js';
import { readDemand } from './demand.js';
import { captionsAmong } from './legend.js';
import { TypedPosition } from './position.js';

/** In characters. A sentence that mail has broken into lines is joined up to this length. */
const LONGEST_SENTENCE = 1000;
const SHORTEST_BROKEN_LINE = 50;

/** What the lines of a typed entry give, in any order. The men are placed first, as all else is checked against them. */
export class TypedEntry {
  readonly draft: Draft;
  readonly position: TypedPosition;
  private readonly afterMen: [Location, () => void][] = [];
  private readonly strays: StrayLine[] = [];

  constructor(
    location: Location,
    readonly vocabulary: Vocabulary,
    reading: Reading,
  ) {
    this.draft = new Draft(location, reading);
    this.position = new TypedPosition(this.draft, vocabulary);
    this.draft.pieceOf = this.position.pieceOf;
  }

  /** Reads a part now. An error in it gets this location. */
  at(location: Location, read: () => void): void {
    if (!this.draft.isHopeless) this.draft.attempt(read, () => location);
  }

  /** Reads a part once the men are placed. */
  later(location: Location, read: () => void): void {
    this.afterMen.push([location, read]);
  }

  /** A legend among other terms, as in `h#2 Lion a1`, is needed before the men are placed. */
  noteLegendIn(text: string): void {
    this.position.captions.push(
      ...captionsAmong(mentionsIn(text.slice(0, LONGEST_SENTENCE), this.vocabulary.catalogue)),
    );
  }

  addDemand(text: string, location: Location): void {
    this.noteLegendIn(text);
    this.later(location, () => readDemand(this.draft, text, this.vocabulary, location));
  }

  /** Leaves a line to the accounting. One that `goesOn` with the sentence before it is judged with that. */
  addStray(line: StrayLine, goesOn = false): void {
    const { text, keep = () => this.draft.note('comments', text) } = line;
    const last = this.strays.at(-1);
    // A label excuses no further line, unless its own is long enough to have been broken.
    const isComment = last && last.text.length < SHORTEST_BROKEN_LINE && labelOf(last.text)?.label === 'comment';
    if (!goesOn || !last || isComment || last.text.length > LONGEST_SENTENCE) {
      this.strays.push({ ...line, keep });
      return;
    }
    const keepBoth = () => {
      last.keep?.();
      keep();
    };
    this.strays[this.strays.length - 1] = { ...last, text: `${last.text} ${text.trim()}`, keep: keepBoth };
  }

  /** `fallback` is the stipulation for an entry that has none. */
  finish(fallback: string | undefined): Entry {
    const { draft, vocabulary, position } = this;
    const board = position.place();
    // After a fault in the lists, a count of men or a twin would only echo it.
    if (draft.errors.length === 0) {
      if (board) this.at(board.location, () => readDemand(draft, board.rest, vocabulary, board.location));
      for (const [location, read] of this.afterMen) this.at(location, read);
    }
    if (draft.errors.length === 0 && !draft.stipulation && fallback)
      draft.attempt(() => readDemand(draft, fallback, vocabulary));
    if (board) takeAsProblem(draft, board);
    if (draft.intention.solution) draft.intention.solution = position.respell(draft.intention.solution);
    for (const stray of this.strays) accountFor(draft, stray, vocabulary);
    return draft.finish();
  }
}
