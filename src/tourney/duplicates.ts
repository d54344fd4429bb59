import type { Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { linesOrKeys } from '../verdict/choices.js';
import { differences, type NormalForm, normalFormOf, placeIn, VIEWS } from './likeness.js';

/** The most duplicates that are kept for one problem, so that a thousand copies cost no more than a few. */
const MAX_DUPLICATES = 10;
/** The most lines of a cooked problem that are compared. */
const MAX_LINES = 1000;

/** One setting of a problem, in one view. */
export interface SettingView {
  readonly setting: Setting;
  readonly form: NormalForm;
}

export interface Match<Owner> {
  readonly owner: Owner;
  readonly ours: SettingView;
  readonly theirs: SettingView;
}

/** The second half of a duplex has the diagram of the first. */
const distinct = (settings: readonly Setting[]) => settings.filter(({ swapped }) => swapped === settings[0].swapped);

/** The settings of a problem, in every view. */
export function viewsOf(settings: readonly Setting[]): SettingView[] {
  return VIEWS.flatMap((view) => distinct(settings).map((setting) => ({ setting, form: normalFormOf(setting, view) })));
}

/** Picks out, from any number of problems shown to it one by one, those that are like some given ones. */
export class DuplicateFinder<Owner> {
  readonly #found = new Map<string, { owner: Owner; theirs: SettingView }[]>();

  constructor(wanted: readonly SettingView[]) {
    for (const { form } of wanted) this.#found.set(form.key, []);
  }

  show(owner: Owner, settings: readonly Setting[]): void {
    for (const setting of distinct(settings)) {
      const form = normalFormOf(setting);
      const found = this.#found.get(form.key);
      // One more than is listed, for a problem may match itself.
      if (!found || found.length > MAX_DUPLICATES || found.at(-1)?.owner === owner) continue;
      found.push({ owner, theirs: { setting, form } });
    }
  }

  /** Each other problem that is like this one, in its closest likeness, and the closest first. */
  matches(views: readonly SettingView[], self?: Owner): Match<Owner>[] {
    const distance = ({ ours, theirs }: Match<Owner>) => differences(ours.form, theirs.form).length;
    const all = views.flatMap((ours) => (this.#found.get(ours.form.key) ?? []).map((found) => ({ ...found, ours })));
    const closest = new Map<Owner, Match<Owner>>();
    for (const match of all.sort((a, b) => distance(a) - distance(b))) {
      if (match.owner !== self && !closest.has(match.owner)) closest.set(match.owner, match);
    }
    return [...closest.values()].slice(0, MAX_DUPLICATES);
  }
}

export type Agreement = 'same' | 'shared' | 'different' | 'unknown';

/** The lines of cooperative play, or else the keys. Absent beyond `MAX_LINES`. */
function solutionsIn({ setting, form }: SettingView, play: Play): { lines: Set<string>; complete: boolean } {
  const lines = new Set<string>();
  const all = linesOrKeys(play.solutions, setting);
  let count = 0;
  for (const line of all) {
    if (++count > MAX_LINES) return { lines, complete: false };
    const moves = line.map(({ move: { from, to, effects } }) => {
      const promotions = effects.map((effect) => (effect.type === 'change' ? effect.becomes.piece : ''));
      return placeIn(form, from) + placeIn(form, to) + promotions.join('');
    });
    lines.add(moves.join(' '));
  }
  return { lines, complete: !play.stopped };
}

/** How the solutions of like diagrams agree, once one is turned and shifted into the other. */
export function compareSolutions({ ours, theirs }: Match<unknown>, ourPlay?: Play, theirPlay?: Play): Agreement {
  if (!ourPlay || !theirPlay) return 'unknown';
  const [a, b] = [solutionsIn(ours, ourPlay), solutionsIn(theirs, theirPlay)];
  const shared = [...a.lines].filter((line) => b.lines.has(line)).length;
  const complete = a.complete && b.complete;
  if (complete && shared === a.lines.size && shared === b.lines.size) return 'same';
  if (shared > 0) return 'shared';
  return complete ? 'different' : 'unknown';
}
