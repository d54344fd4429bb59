import { MAX_PROBLEM_LENGTH } from '../formats/limits.js';
import { suggestion } from '../formats/near-miss.js';
import { type Node, pairsOf, parseYaml } from '../formats/olive/yaml.js';
import { located, quoted, SourceText, typewritten } from '../formats/source.js';
import { InputError, type Location } from '../problem/error.js';

export type Readers<Fields> = { readonly [Key in keyof Fields]-?: (node: Node) => Fields[Key] };

/** `promoted-force`, `Promoted Force` and `promotedForce` are one word. */
export const folded = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');
const spelt = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Reads a small file that a controller types. Every error has its place. */
export class YamlReader {
  protected readonly source: SourceText;

  /** `noun` is what a line of the file is called. */
  constructor(
    text: string,
    file: string | undefined,
    private readonly noun: string,
  ) {
    // Word processors put no-break spaces, and typists tabs, where YAML allows only spaces.
    this.source = new SourceText(text.replace(/[\t\u00A0]/g, ' '), file);
  }

  /** `read` is given no node if the file says nothing. */
  protected whole<Value>(read: (node: Node | undefined) => Value): Value {
    const { source, noun } = this;
    return this.at({ offset: 0 }, () => {
      if (source.text.length > MAX_PROBLEM_LENGTH)
        throw new InputError(`this is too long for the ${noun}s of a tourney`);
      const documents = parseYaml(source.text, (offset) => source.locate(offset)).filter((node) => node.text !== '');
      if (documents.length > 1) throw new InputError(`the ${noun}s must be one YAML document`);
      const [node] = documents;
      return read(node?.isMap && !node.items?.length ? undefined : node);
    });
  }

  protected locate({ offset }: Pick<Node, 'offset'>): Location {
    return this.source.locate(Math.max(0, offset));
  }

  protected at<Value>(node: Pick<Node, 'offset'>, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      throw located(error, this.locate(node));
    }
  }

  /** Reads each `name: value` of a map whose names are the user's own, and may be repeated. */
  protected pairs<Item>(node: Node, example: string, read: (name: string, value: Node, key: Node) => Item): Item[] {
    if (!node.isMap) throw new InputError(`expected lines such as ${example}`);
    return pairsOf(node).map(([key, value]) => this.at(key, () => read(this.text(key), value, key)));
  }

  /** `aliases` gives further words for keys. */
  protected map<Fields>(node: Node, readers: Readers<Fields>, aliases: Record<string, keyof Fields> = {}): Fields {
    const keys = Object.keys(readers) as (keyof Fields & string)[];
    const words = keys.map(spelt);
    const fields: Partial<Fields> = {};
    this.pairs(node, `"${words[0]}: ..." (${words.join(', ')})`, (word, value) => {
      const key = keys.find((known) => folded(known) === folded(word) || known === aliases[folded(word)]);
      if (!key) {
        const advice = suggestion(word, words) || ` (known: ${words.join(', ')})`;
        throw new InputError(`unknown ${this.noun} ${quoted(word)}${advice}`);
      }
      if (key in fields) throw new InputError(`${spelt(key)} is given twice`);
      fields[key] = readers[key](value);
    });
    return fields as Fields;
  }

  protected text({ text, isMap }: Node): string {
    if (text === undefined)
      throw new InputError(
        isMap ? 'expected one value; put a text with a colon in quotes' : 'expected one value, not a list',
      );
    if (!text.trim()) throw new InputError('a value is missing (YAML takes #2 for a comment: write "#2")');
    return text.trim();
  }

  /** A text of the user's own, which YAML would cut short at ` #2` without a word. */
  protected prose(node: Node): string {
    const text = this.text(node);
    const isWritten = this.source.text.startsWith(text, node.offset) && !/['"]/.test(this.source.text[node.offset - 1]);
    if (isWritten && /^ +#\S/.test(this.source.text.slice(node.offset + text.length, node.offset + text.length + 9)))
      throw new InputError('YAML takes what follows # for a comment: put the text in quotes');
    return text;
  }

  /** A YAML list, or items between commas. */
  protected list<Item>(node: Node, parse: (text: string) => Item): Item[] {
    if (node.isMap) throw new InputError('expected a list');
    const texts = (node.items ?? [node]).flatMap((item) => typewritten(this.text(item)).split(','));
    return texts.map((text) => parse(text.trim()));
  }

  /** One of some words. `expected` names them in an error. */
  protected choice<Value>(text: string, words: Readonly<Record<string, Value>>, expected: string): Value {
    if (Object.hasOwn(words, folded(text))) return words[folded(text)];
    throw new InputError(`expected ${expected}, not ${quoted(text)}`);
  }
}
