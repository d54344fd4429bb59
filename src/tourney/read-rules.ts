import { MAX_PROBLEM_LENGTH } from '../formats/limits.js';
import { suggestion } from '../formats/near-miss.js';
import { type Node, parseYaml } from '../formats/olive/yaml.js';
import { parseConditions } from '../formats/popeye/parse.js';
import { vocabularyOf } from '../formats/popeye/vocabulary.js';
import { located, quoted, type ReadOptions, SourceText, typewritten } from '../formats/source.js';
import { InputError } from '../problem/error.js';
import { makeStipulation, parseStipulation } from '../problem/stipulation.js';
import type { Catalogue } from '../rules/rule.js';
import type { Policy, Range, Selection, TourneyRules } from './rules.js';

type Readers<Fields> = { readonly [Key in keyof Fields]-?: (node: Node) => Fields[Key] };

const POLICIES = new Map<string, Policy>([
  ...['allowed', 'yes', 'true'].map((word) => [word, 'allowed'] as const),
  ...['banned', 'no', 'false', 'none'].map((word) => [word, 'banned'] as const),
  ['required', 'required'],
]);

/** `promoted-force`, `Promoted Force` and `promotedForce` are one word. */
const folded = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');
const spelt = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** `h#2`, or `h#` for any length. */
function parseKind(text: string): string {
  if (/\d$/.test(text)) return makeStipulation(parseStipulation(text));
  return makeStipulation(parseStipulation(`${text.replace(/n$/i, '')}1`)).slice(0, -1);
}

function parseNumber(text: string): number {
  if (!/^\d{1,6}(\.5)?$/.test(text)) throw new InputError(`${quoted(text)} is not a number`);
  return Number(text);
}

class RulesReader {
  constructor(
    private readonly source: SourceText,
    private readonly catalogue: Catalogue,
  ) {}

  rules(node: Node): TourneyRules {
    const policy = (value: Node) => this.policy(value);
    const vocabulary = vocabularyOf('english', this.catalogue);
    return this.map<TourneyRules>(node, {
      name: (value) => this.text(value),
      stipulations: (value) => this.list(value, parseKind),
      moves: (value) => this.range(value),
      men: (value) => this.range(value),
      conditions: (value) => this.selection(value, (text) => parseConditions(text, vocabulary)),
      pieces: (value) => this.selection(value, (text) => [this.piece(text)]),
      neutrals: policy,
      twins: policy,
      zeropositions: policy,
      promotedForce: policy,
      obtrusiveForce: policy,
      illegalPositions: policy,
      entriesPerComposer: (value) => parseNumber(this.text(value)),
    });
  }

  private at<Value>(node: Node, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      throw located(error, this.source.locate(node.offset));
    }
  }

  private map<Fields>({ isMap, items = [] }: Node, readers: Readers<Fields>): Fields {
    const keys = Object.keys(readers) as (keyof Fields & string)[];
    const words = keys.map(spelt);
    if (!isMap) throw new InputError(`expected lines such as "${words[0]}: ..." (${words.join(', ')})`);
    const fields: Partial<Fields> = {};
    for (let index = 0; index < items.length; index += 2) {
      this.at(items[index], () => {
        const word = this.text(items[index]);
        const key = keys.find((known) => folded(known) === folded(word));
        if (!key)
          throw new InputError(
            `unknown rule ${quoted(word)}${suggestion(word, words) || ` (known: ${words.join(', ')})`}`,
          );
        if (key in fields) throw new InputError(`${spelt(key)} is given twice`);
        fields[key] = readers[key](items[index + 1]);
      });
    }
    return fields as Fields;
  }

  private text({ text }: Node): string {
    if (text === undefined) throw new InputError('expected one value, not a list');
    if (!text.trim()) throw new InputError('a value is missing (YAML takes #2 for a comment: write "#2")');
    return text.trim();
  }

  /** A YAML list, or items between commas. */
  private list<Item>(node: Node, parse: (text: string) => Item): Item[] {
    if (node.isMap) throw new InputError('expected a list');
    const texts = (node.items ?? [node]).flatMap((item) => typewritten(this.text(item)).split(','));
    return texts.map((text) => parse(text.trim()));
  }

  private policy(node: Node): Policy {
    const policy = POLICIES.get(folded(this.text(node)));
    if (!policy) throw new InputError(`expected allowed, banned or required, not ${quoted(this.text(node))}`);
    return policy;
  }

  private range(node: Node): Range {
    const number = (value: Node) => parseNumber(this.text(value));
    const ends = node.isMap ? [] : typewritten(this.text(node)).split(/-|\.\.|\bto\b/, 3);
    if (ends.length > 2) throw new InputError('expected a number, a range such as 2-4, or min and max');
    const [min, max = min] = ends.map((end) => parseNumber(end.trim()));
    const range = node.isMap ? this.map<Range>(node, { min: number, max: number }) : { min, max };
    if ((range.min ?? 0) > (range.max ?? Infinity)) throw new InputError('this range ends before it begins');
    return range;
  }

  private selection<Item>(node: Node, parse: (text: string) => Item[]): Selection<Item> {
    if (node.text !== undefined && POLICIES.has(folded(node.text))) {
      return { allowed: {}, banned: { allowed: [] }, required: { some: true } }[this.policy(node)];
    }
    const items = (value: Node) => this.list(value, parse).flat();
    return this.map<Omit<Selection<Item>, 'some'>>(node, { required: items, allowed: items, banned: items });
  }

  private piece(text: string): string {
    const { pieces } = this.catalogue;
    const piece = pieces.find(({ symbol, name }) => [symbol, name].some((word) => folded(word) === folded(text)));
    if (piece) return piece.symbol;
    const names = pieces.map(({ name }) => name);
    throw new InputError(`unknown piece ${quoted(text)}${suggestion(text, names)}`);
  }
}

/** Reads a tourney's rules from YAML. Throws a located InputError at the first word that it does not know. */
export function readRules(text: string, { file, catalogue }: ReadOptions): TourneyRules {
  // Word processors put no-break spaces, and typists tabs, where YAML allows only spaces.
  const source = new SourceText(text.replace(/[\t\u00A0]/g, ' '), file);
  try {
    if (text.length > MAX_PROBLEM_LENGTH) throw new InputError('this is too long for the rules of a tourney');
    const documents = parseYaml(source.text, (offset) => source.locate(offset)).filter((node) => node.text !== '');
    if (documents.length > 1) throw new InputError('the rules must be one YAML document');
    // Rules that were lost in saving must not make every entry eligible.
    const isEmpty = documents.length === 0 || (documents[0].isMap && !documents[0].items?.length);
    if (isEmpty)
      throw new InputError('there are no rules here; write one such as "stipulations: h#2", or give no rules file');
    return new RulesReader(source, catalogue).rules(documents[0]);
  } catch (error) {
    throw located(error, source.locate(0));
  }
}
