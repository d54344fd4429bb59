import { tourneyOf } from './credit.js';
import { FIELDS, fieldOf, isOlivesKey, keyOf, type OliveField, valueUnder } from './keys.js';
import { itemsOf, listOf, mapOf, type Node, nodeOf, type Pair, pairsOf, proseOf } from './yaml.js';

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

type Parts = Record<string, unknown>;

const isEmpty = (value: unknown): boolean => value === undefined || (Array.isArray(value) && value.length === 0);

/** A map with the parts that have changed, and its other keys as they were. */
function revisedMap(map: Node, before: Parts, now: Parts): Node {
  const changed = Object.keys({ ...before, ...now }).filter((key) => !same(before[key], now[key]));
  const kept = pairsOf(map).filter(([key]) => !changed.includes(keyOf(key)));
  return mapOf([...changed.flatMap((key): Pair[] => (now[key] ? [[nodeOf(key), nodeOf(now[key])]] : [])), ...kept]);
}

/** A list in its old style, where the items that stay keep their types. */
function revisedList(list: Node | undefined, items: readonly string[]): Node {
  const old = new Map(itemsOf(list).map((item) => [proseOf(item), item]));
  return listOf(
    items.map((item) => old.get(item) ?? (nodeOf([item]).items as Node[])[0]),
    list,
  );
}

/** A problem's award is one text: the distinction, and then the tourney. That stays, unless another is named. */
function revisedAward(award: Node, text: string): Node {
  const tourney = tourneyOf(award);
  const isSame = tourney !== '' && text.endsWith(`, ${tourney}`);
  const [distinction, ...others] = isSame ? [text.slice(0, -tourney.length - 2)] : text.split(', ');
  if (!tourney) return revisedMap(award, {}, { distinction: text });
  return revisedMap(award, {}, { distinction, ...(others.length > 0 && { tourney: { name: others.join(', ') } }) });
}

/** A document while its fields are replaced. All its other keys stay as they are, and in their order. */
export class RevisedDocument {
  private current: Node;

  constructor(document: Node = mapOf([])) {
    this.current = document;
  }

  /** The very node that it began with, as long as nothing has changed. */
  get document(): Node {
    return this.current;
  }

  private set pairs(pairs: readonly Pair[]) {
    // A key that only served a merge key says nothing once the merge is written out.
    this.current = mapOf(pairs.filter(([key, value]) => !value.isMerged || fieldOf(keyOf(key))));
  }

  private put(field: OliveField, value: Node | undefined): void {
    const pairs = pairsOf(this.current);
    const fields = pairs.map(([key]) => fieldOf(keyOf(key)));
    const isLater = (other: OliveField | undefined) => other && FIELDS.indexOf(other) > FIELDS.indexOf(field);
    const place = fields.includes(field) ? fields.indexOf(field) : fields.findIndex(isLater);
    const others = pairs.filter((_, index) => fields[index] !== field);
    this.pairs = value ? others.toSpliced(place < 0 ? others.length : place, 0, [nodeOf(field), value]) : others;
  }

  replace(field: OliveField, value: unknown): void {
    this.put(field, isEmpty(value) ? undefined : nodeOf(value, field === 'algebraic' ? 1 : -1));
  }

  /** Writes a field anew if it has changed, or if it stands under a key that Olive passes over. */
  revise(field: OliveField, before: unknown, now: unknown): void {
    const keys = pairsOf(this.current).flatMap(([key]) => (fieldOf(keyOf(key)) === field ? key : []));
    if (same(before, now) && keys.every(isOlivesKey)) return;
    const old = valueUnder(this.current, field);
    const isWhole = old?.isMap && keys.length === 1 && !isEmpty(now);
    if (isWhole && field === 'source') this.put(field, revisedMap(old, (before ?? {}) as Parts, now as Parts));
    else if (isWhole && field === 'award') this.put(field, revisedAward(old, String((now as Parts).distinction)));
    else if (Array.isArray(now) && now.length > 0) this.put(field, revisedList(old, now));
    else this.replace(field, now);
  }

  /** Drops the keys that hold no field of a problem. */
  keepOnlyFields(): void {
    this.pairs = pairsOf(this.current).filter(([key]) => fieldOf(keyOf(key)));
  }
}
