import { computed, signal } from '@preact/signals';
import { bySequel, eachAlone } from './alike.js';
import { isCompact } from './notation.js';
import { groupsOf, type Row, type RowGroup } from './rows.js';
import { isCurrent, known } from './test.js';

const PAGE = 40;

/** The rows of a group, as far as the user has asked for them. */
export class Listing {
  readonly title: string | undefined;
  readonly #source: Iterator<Row>;
  readonly #made: Row[] = [];
  readonly #wanted = signal(PAGE);

  constructor({ title, rows }: RowGroup) {
    this.title = title;
    this.#source = rows;
  }

  get rows(): Row[] {
    while (this.#made.length <= this.#wanted.value) {
      const { done, value } = this.#source.next();
      if (done) break;
      this.#made.push(value);
    }
    return this.#made.slice(0, this.#wanted.value);
  }

  get hasMore(): boolean {
    return this.rows.length < this.#made.length;
  }

  showMore(): void {
    this.#wanted.value *= 3;
  }
}

/** What the test has found, setting by setting. */
export const listings = computed(() => {
  const last = known.value;
  if (!last?.verdict) return [];
  const grouped = isCompact.value ? bySequel() : eachAlone;
  return last.searches.map(({ setting, play, intended }, index) => {
    const verdict = last.verdict.settings[index];
    const lists = groupsOf(setting, play, intended, verdict, grouped).map((group) => new Listing(group));
    return { setting, verdict, lists };
  });
});

/** None while those on the page are of an earlier position. */
export const listedRows = (): Row[] =>
  (isCurrent.value ? listings.value : []).flatMap(({ lists }) => lists.flatMap(({ rows }) => rows));
