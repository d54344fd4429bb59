import { InputError, type Location } from '../../problem/error.js';
import { manOn } from '../../problem/twins.js';
import type { Draft } from '../draft.js';
import { refuseUnsolvable } from '../popeye/stipulation.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { quoted } from '../source.js';
import { opensDemand, withTwinLetter } from './demand.js';
import { type List, parseList, type TypedMan } from './men.js';
import { readTermsAndPlay } from './solution-lines.js';
import type { TypedEntry } from './typed-entry.js';

const LIST_COUNT = /^(?:\((\d+)\)|= ?(\d+)$)[\s,;./]*/;

function checkCount({ men }: Draft, list: List, [first]: readonly TypedMan[], count: number): void {
  const colour = manOn(men, first?.square)?.colour ?? list.colour;
  const { length } = men.filter((man) => man.colour === colour);
  if (length !== count) throw new InputError(`the count says ${count}, but the list has ${length} ${colour} men`);
}

/** Reads the lists of a line and the terms after them. Returns the list that the next line may carry on. */
export function readLists(entry: TypedEntry, lists: readonly List[], location: Location): List | undefined {
  let open: List | undefined;
  for (const list of lists) {
    const { men, rest } = parseList(list, entry.vocabulary);
    entry.position.addMen(men, location);
    const [counted = '', count = list.count] = LIST_COUNT.exec(rest)?.filter(Boolean) ?? [];
    if (count) entry.later(location, () => checkCount(entry.draft, list, men, Number(count)));
    const left = rest.slice(counted.length);
    open = left ? undefined : { ...list, count: undefined };
    if (opensDemand(left, entry.vocabulary)) readTermsAndPlay(entry, left, location);
    else if (left) {
      refuseUnsolvable(left);
      throw new InputError(`expected a man, such as Sb1 or a2, not ${quoted(left.split(' ', 1)[0])}`);
    }
  }
  return open;
}

/** Whether a line carries on a list. After a list that is complete, men called by their names are a legend. */
export function carriesOnList(list: List, text: string, vocabulary: Vocabulary): boolean {
  const { men, rest } = parseList({ ...list, text: withTwinLetter(text) }, vocabulary);
  const isNamed = men.some(({ piece, attributes }) => piece || attributes.length > 0);
  const isLegend = isNamed && /[^\s,;]\s*$/.test(list.text.slice(-9));
  return men.length > 0 && !isLegend && (!rest || LIST_COUNT.test(rest) || opensDemand(rest, vocabulary));
}
