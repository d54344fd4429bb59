import type { Location } from '../../problem/error.js';
import type { Draft } from '../draft.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { conditionMentioned } from '../text/conditions.js';

/** A line that stands outside a format's data. */
export interface StrayLine {
  readonly text: string;
  readonly location?: Location;
  /** A heading may be a name or a source, and `play` is a line of the solution. */
  readonly role?: 'heading' | 'play';
  /** Files the line if it changes nothing. Without this, it becomes a comment. */
  readonly keep?: () => void;
}

/** Once the whole entry is read, keeps the line if it changes nothing, and else lists it as unread. */
export function accountFor(draft: Draft, line: StrayLine, vocabulary: Vocabulary): void {
  const { text, location, keep = () => draft.note('comments', text) } = line;
  draft.whenRead(() => {
    if (draft.conditions.length === 0 && conditionMentioned(text, vocabulary)) draft.addUnread(text, location);
    else keep();
  });
}
