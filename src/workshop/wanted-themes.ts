import { InputError } from '../problem/error.js';
import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { findThemes } from '../themes/find.js';
import { parseTheme } from '../themes/names.js';
import type { Verification } from '../verdict/verify.js';
import { rejudged } from './wanted-play.js';

/** Among so many instances of a theme, one is sought in the new twin. */
const MOST_INSTANCES = 1000;

export class WantedThemes {
  readonly names: readonly string[];

  /** Throws an InputError if a name is no theme's. */
  constructor(
    names: readonly string[],
    private readonly catalogue: Catalogue,
  ) {
    this.names = [...new Set(names.map((name) => parseTheme(name).name))];
  }

  /** Throws an InputError if one has no meaning in such a problem. */
  refuseIdle(problem: Problem): void {
    const { names: only, catalogue } = this;
    if (only.length === 0) return;
    const [idle] = findThemes(rejudged({ problem, searches: [] }, '', catalogue), { catalogue, only }).inapplicable;
    if (idle) throw new InputError(`the theme ${idle.name} does not apply: ${idle.reason}`, problem.location);
  }

  /** Whether the last so many settings have a part in each. Undefined if there is too much play to tell. */
  areShownBy(verification: Verification, settings = verification.searches.length): boolean | undefined {
    const { names: only, catalogue } = this;
    if (only.length === 0) return true;
    const first = verification.searches.length - settings;
    const { shown, complete } = findThemes(verification, { catalogue, only, most: first > 0 ? MOST_INSTANCES : 1 });
    const own = shown.filter(({ instances }) =>
      instances.some(({ lines }) => lines.some(({ setting }) => setting >= first)),
    );
    return own.length === only.length || (complete ? false : undefined);
  }
}
