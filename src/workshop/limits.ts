import type { Square } from '../board/square.js';
import { quoted } from '../formats/source.js';
import { InputError } from '../problem/error.js';
import type { Man } from '../problem/man.js';
import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { type Alteration, departureOf, isOfMan } from './alterations.js';
import { isNamedBy, type MenNamed, menMeant, parseMenNamed } from './typed-men.js';

/** What may be changed, as the user types it. */
export interface TypedLimits {
  /** How many changes may be made together: 1, which is the default, or 2. */
  readonly changes?: number;
  /** The only kinds of change, and the only men that a change may touch: `add remove`, `pawns`, `move wK`. */
  readonly only?: string;
  /** The only men that may be added, or replace another: `pawns`, `bP bS`, `grasshoppers`. */
  readonly add?: string;
  /** The men that stay as and where they are: `Ka1 b2`, `white`. */
  readonly keep?: string;
}

const KINDS = {
  add: /^add(?:s|ed|ing|itions?)?$/i,
  remove: /^remov(?:e[sd]?|ing|als?)$/i,
  move: /^mov(?:e[sd]?|ing)$/i,
  replace: /^replac(?:e[sd]?|ing|ements?)$/i,
  shift: /^shift(?:s|ing)?$/i,
  rotate: /^rotat(?:e|ing|ions?)$/i,
  mirror: /^mirror(?:s|ing)?$/i,
} satisfies Partial<Record<Alteration['type'], RegExp>>;

const WORD = /\p{L}+/gu;

const kindOf = (word: string) => Object.entries(KINDS).find(([, pattern]) => pattern.test(word))?.[0];
const isAmong = (man: Man, list: readonly MenNamed[]) => list.length === 0 || list.some((one) => isNamedBy(man, one));

export class Limits {
  readonly inPairs: boolean;
  private readonly kinds: readonly string[];
  private readonly touched: readonly MenNamed[];
  private readonly added: readonly MenNamed[];
  private readonly kept: readonly Square[];

  /** Throws an InputError if a limit is not understood. */
  constructor({ changes = 1, only = '', add = '', keep = '' }: TypedLimits, problem: Problem, catalogue: Catalogue) {
    if (changes !== 1 && changes !== 2) throw new InputError(`the number of changes is 1 or 2, not ${changes}`);
    const parse = (text: string) => parseMenNamed(text, problem, catalogue);
    this.inPairs = changes === 2;
    this.kinds = (only.match(WORD) ?? []).flatMap((word) => kindOf(word) ?? []);
    this.touched = parse(only.replace(WORD, (word) => (kindOf(word) ? ',' : word)));
    this.added = parse(add);
    this.kept = parse(keep).flatMap((named) => menMeant(named, problem).map(({ square }) => square));
    for (const named of this.touched) if (named.square !== undefined) menMeant(named, problem);
    const placed = this.added.find(({ square }) => square !== undefined);
    if (placed) throw new InputError(`name the men to add without squares, not as ${quoted(placed.text)}`);
  }

  /** They may bring a piece or a colour that the problem lacks. */
  get menNamed(): readonly MenNamed[] {
    return [...this.touched, ...this.added];
  }

  allows(alteration: Alteration): boolean {
    const { kinds, touched, added, kept } = this;
    const isNamed = kinds.includes(alteration.type);
    if (kinds.length > 0 && !isNamed) return false;
    if (!isOfMan(alteration)) return kept.length === 0 && (isNamed || touched.length === 0);
    if (kept.includes(departureOf(alteration)) || !isAmong(alteration.man, touched)) return false;
    if (alteration.type === 'add') return isAmong(alteration.man, added);
    if (alteration.type !== 'replace') return true;
    const by = { ...alteration.by, square: alteration.man.square };
    return isAmong(by, added) && (isAmong(by, touched) || touched.some(({ square }) => square === by.square));
  }
}
